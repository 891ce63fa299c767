"""Colour spaces, and the maths between them. Pixels are planes [3, ...] throughout."""

from .named import named_space
from .space import ColourSpace
from .standard import ACESCG, LINEAR, REC709, SRGB, cicp_space

__all__ = ["ACESCG", "LINEAR", "REC709", "SRGB", "ColourSpace", "cicp_space", "named_space"]
