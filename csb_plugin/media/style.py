"""Style pictures, as an sRGB display shows them."""

from pathlib import Path

import numpy as np

from ..errors import CsbError
from .colour import SRGB
from .display import flatten
from .images import ImageSource
from .options import ReadOptions
from .plate import Plate
from .still import UnknownSpaceError


def read_style(path: str | Path) -> np.ndarray:
    """uint8 [H, W, 3], upright and at full size, with any transparency over white."""
    pixels, alpha = flatten(_read(Path(path)), SRGB)
    if alpha is not None:
        pixels = pixels.sub_(1).mul_(alpha[..., None]).add_(1)
    return pixels.clamp_(0, 1).mul_(255).round_().byte().numpy()


def _read(path: Path) -> Plate:
    try:
        return ImageSource("still", [1], lambda _: path, ReadOptions()).read(1)
    except UnknownSpaceError as error:
        raise CsbError(f"{error.cause}. Save the style as a PNG, JPEG or EXR.") from error
