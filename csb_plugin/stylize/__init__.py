from .clip import Clip, Frame, Shown
from .painter import Painter, Step, frames_needed
from .steady import REACH
from .stylizer import Stylizer
from .tensors import TensorClip

__all__ = [
    "REACH",
    "Clip",
    "Frame",
    "Painter",
    "Shown",
    "Step",
    "Stylizer",
    "TensorClip",
    "frames_needed",
]
