"""Removing flicker with a bounded window of the frames before.

Nothing is fed back, so a frame depends on at most `REACH` earlier source frames.
"""

from collections import deque
from dataclasses import dataclass

import torch
from torch import Tensor

from ..filters import dilate, halve, resize
from ..network import Content
from .motion import estimate_flow, pyramid, warp
from .shots import Thumbnail

STATISTICS_FRAMES = 6
PAINTED_FRAMES = 3
REACH = STATISTICS_FRAMES + PAINTED_FRAMES
# A place whose source changed by this much, beyond its motion, takes nothing from the past.
CHANGED = 10 / 255
BAND_PIXELS = 2**16


@dataclass
class _Past:
    guide: Tensor
    painting: Tensor
    weights: list[float]
    flow: Tensor | None = None


class Shot:
    """What is remembered of the frames since the last cut."""

    def __init__(self) -> None:
        self._contents: deque[list[Tensor]] = deque(maxlen=STATISTICS_FRAMES + 1)
        self._paintings: deque[_Past] = deque(maxlen=PAINTED_FRAMES)
        self._last: tuple[int, Thumbnail, list[Tensor]] | None = None

    def forget(self) -> None:
        self._contents.clear()
        self._paintings.clear()
        self._last = None

    def advance(self, number: int, guide: Tensor, display: Tensor, content: Content) -> None:
        """Take in the next frame. `display` is the part of `guide` in the display window."""
        thumbnail, levels, shift = Thumbnail(display), pyramid(guide), None
        if self._last and self._last[0] == number - 1:
            shift = thumbnail.shift_to(self._last[1])
        if shift is None or self._last is None:
            self.forget()
        elif self._paintings and self._last[2][-1].shape == levels[-1].shape:
            self._follow(estimate_flow(levels, self._last[2], shift))
        else:
            self._paintings.clear()
        self._contents.append(content.tensors())
        self._last = number, thumbnail, levels

    def content(self) -> Content:
        """The maps themselves are averaged, so nuclei that swap places fade and do not jump."""
        return Content.of([torch.stack(each).mean(0) for each in zip(*self._contents, strict=True)])

    def skip_painting(self) -> None:
        self._paintings.clear()

    def steadied(self, painting: Tensor, guide: Tensor, weights: list[float]) -> Tensor:
        """Average with the earlier paintings wherever the source still shows the same thing.

        It works at half size, which holds most of the flicker and leaves fine detail sharp.
        """
        half = halve(painting).contiguous()
        alike = (past for past in self._paintings if past.painting.shape == half.shape)
        earlier = [(past, past.flow) for past in alike if past.flow is not None]
        self._paintings.append(_Past(guide, half, weights))
        if not earlier:
            return painting
        trusts = [_trust(past, flow, guide, weights) for past, flow in earlier]
        total = 1 + torch.stack(trusts).sum(0)
        size, correction = (half.shape[2], half.shape[3]), torch.zeros_like(half)
        for (past, flow), trust in zip(earlier, trusts, strict=True):
            change = warp(past.painting, flow).sub_(half)
            correction.addcmul_(change, resize(trust / total, size))
        return _corrected(painting, correction)

    def _follow(self, flow: Tensor) -> None:
        for past in self._paintings:
            past.flow = flow if past.flow is None else flow + warp(past.flow, flow)


def _corrected(painting: Tensor, correction: Tensor) -> Tensor:
    """Add the half-size correction in place, on a CPU in bands that stay in its cache."""
    height, width = correction.shape[2:]
    step = max(BAND_PIXELS // width, 8) if painting.is_cpu else height
    for top in range(0, height, step):
        above, band = min(top, 1), painting[:, :, 2 * top : 2 * (top + step)]
        rows = correction[:, :, top - above : top + step + 1]
        doubled = resize(rows, (2 * rows.shape[2], 2 * width))[:, :, 2 * above :]
        band.add_(doubled[:, :, : band.shape[2], : band.shape[3]]).clamp_(0, 1)
    return painting


def _trust(past: _Past, flow: Tensor, guide: Tensor, weights: list[float]) -> Tensor:
    change = warp(past.guide, flow).sub_(guide).abs_().amax(1, keepdim=True)
    # Paint reaches beyond the thing that moved.
    change = dilate(change)
    restyled = sum(abs(a - b) for a, b in zip(past.weights, weights, strict=True))
    same_style = max(1 - 4 * restyled / (sum(weights) + 1e-9), 0)
    return (2 - change * (2 / CHANGED)).clamp_(0, 1).mul_(same_style)
