"""What `media` hands to `stylize`: a frame as a display would show it."""

from dataclasses import dataclass
from typing import NamedTuple

from torch import Tensor


class Box(NamedTuple):
    top: int
    left: int
    height: int
    width: int

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.top + self.height), slice(self.left, self.left + self.width)


@dataclass(frozen=True)
class Picture:
    """`rgb` is float32 [H, W, 3], finite, sRGB in 0..1 and not premultiplied; `alpha` is [H, W].

    `window` is where the display window lies in a picture that has overscan.
    """

    rgb: Tensor
    alpha: Tensor | None = None
    window: Box | None = None

    @property
    def display(self) -> Box:
        return self.window or Box(0, 0, *self.rgb.shape[:2])
