"""What `media` hands to `stylize`: a frame as a display would show it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from torch import Tensor

STRIP_SAMPLES = 128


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
    """`rgb` is float32 [H, W, 3], finite, sRGB in 0..1 and not premultiplied.

    `alpha` is [H, W], or None if the picture is opaque. `window` is where the display window lies
    in a picture that has overscan. If its source holds light above white, `over_white` has the
    values that white and twice white show as. A picture on a GPU has `strip_on_host`, so that
    `strip` need not wait for it.
    """

    rgb: Tensor
    alpha: Tensor | None = None
    window: Box | None = None
    over_white: tuple[float, float] | None = None
    strip_on_host: Callable[[int, slice], Tensor] | None = None

    @property
    def display(self) -> Box:
        return self.window or Box(0, 0, *self.rgb.shape[:2])

    def strip(self, axis: int, lines: slice) -> Tensor:
        """`strip_of` its colours, on the host."""
        if self.strip_on_host:
            return self.strip_on_host(axis, lines)
        return strip_of(self.rgb, axis, lines)


def strip_of(pixels: Tensor, axis: int, lines: slice = slice(None)) -> Tensor:
    """[lines, samples, C]: evenly spaced pixels of those rows (axis 0) or columns (axis 1)."""
    pixels = pixels.transpose(0, axis)
    return pixels[lines, :: max(pixels.shape[1] // STRIP_SAMPLES, 1)]
