"""Removing flicker with a bounded window of the frames before.

Nothing is fed back, so a frame depends on at most `REACH` earlier source frames.
"""

from collections import deque
from functools import reduce

from torch import Tensor

from ..network import Content
from .afterimages import PAINTED_FRAMES, Afterimages
from .motion import estimate_flow, pyramid
from .shots import Thumbnail

STATISTICS_FRAMES = 6
REACH = STATISTICS_FRAMES + PAINTED_FRAMES


class Shot:
    """What is remembered of the frames since the last cut."""

    def __init__(self) -> None:
        self._contents: deque[list[Tensor]] = deque(maxlen=STATISTICS_FRAMES + 1)
        self.afterimages = Afterimages()
        self._last: tuple[int, Thumbnail, list[Tensor]] | None = None

    def forget(self) -> None:
        self._contents.clear()
        self.afterimages.clear()
        self._last = None

    def advance(self, number: int, guide: Tensor, display: Tensor) -> None:
        """Take in the next frame. `display` is the part of `guide` in the display window."""
        thumbnail, levels, shift = Thumbnail(display), pyramid(guide), None
        if self._last and self._last[0] == number - 1:
            shift = thumbnail.shift_to(self._last[1])
        if shift is None or self._last is None:
            self.forget()
        elif self.afterimages and self._last[2][-1].shape == levels[-1].shape:
            self.afterimages.follow(estimate_flow(levels, self._last[2], shift))
        else:
            self.afterimages.clear()
        self._last = number, thumbnail, levels

    def averaged(self, content: Content) -> Content:
        """The maps themselves are averaged, so nuclei that swap places fade and do not jump."""
        self._contents.append(content.tensors())
        return Content.of([_mean(each) for each in zip(*self._contents, strict=True)])


def _mean(tensors: tuple[Tensor, ...]) -> Tensor:
    return reduce(Tensor.add_, tensors[1:], tensors[0].clone()).div_(len(tensors))
