"""Averaging a painting with the ones just before it, moved along with the source.

Colour is averaged at half size. Then light and dark take a share of the last frame's at full size,
which calms the shimmer of fine hatching. The last frame's is kept from before that step, so
nothing is fed back.
"""

from collections import deque
from typing import NamedTuple

import torch
from torch import Tensor

from ..filters import BAND_PIXELS, dilate, double, halve, laplacian, luma, resize, ringed
from ..memory import empty, row_bands
from .motion import at_size, sample, to_origins_, warp

AVERAGED_FRAMES = 2
PAINTED_FRAMES = AVERAGED_FRAMES + 1
FINE_SHARE = 1 / 3
# Of a band, which repeats two rows of its neighbours.
LEAST_ROWS = 16
# A place whose source changed by this much, beyond its motion, takes nothing from the past.
CHANGED = 10 / 255


class _Frame(NamedTuple):
    guide: Tensor
    half: Tensor
    weights: list[float]


class Afterimages:
    """The last paintings, newest first, and a flow to each."""

    def __init__(self) -> None:
        self._pasts: deque[_Frame] = deque(maxlen=AVERAGED_FRAMES)
        self._flows: Tensor | None = None
        self._grey: Tensor | None = None

    def __len__(self) -> int:
        return len(self._pasts)

    def clear(self) -> None:
        self._pasts.clear()
        self._flows = self._grey = None

    def follow(self, flow: Tensor) -> None:
        """Take in the flow from the next frame to the last one."""
        flows = [flow]
        if self._flows is not None:
            older = self._flows[: AVERAGED_FRAMES - 1]
            flows.append(warp(older, flow.expand_as(older)).add_(flow))
        self._flows = torch.cat(flows)

    def averaged_into(self, painting: Tensor, guide: Tensor, weights: list[float]) -> Tensor:
        """`painting`, changed in place wherever the source still shows the same thing."""
        now, last = _Frame(guide, halve(painting), weights), self._grey
        if self._flows is None or last is None or last.shape[2:] != painting.shape[2:]:
            self.clear()
            self._grey = luma(painting)
        else:
            self._grey = empty(last.shape, last)
            plan = self._plan(now, at_size(self._flows, guide))
            for rows in row_bands(plan, max(BAND_PIXELS // 8, LEAST_ROWS * plan.shape[3])):
                band = ..., slice(4 * rows.start, 4 * rows.stop), slice(None)
                correction, fine = self._correction(now.half, plan, rows)
                self._grey[band] = _finish(painting[band], correction, fine, last, 4 * rows.start)
        self._pasts.appendleft(now)
        return painting

    def _plan(self, now: _Frame, flows: Tensor) -> Tensor:
        """Planes at a quarter of the size: the fine share, K flows, K + 1 shares, and a blur."""
        guides = torch.cat([past.guide for past in self._pasts])
        change = warp(guides, flows).sub_(now.guide).abs_().amax(1, keepdim=True)
        # Paint reaches beyond the thing that moved.
        trusts = (2 - dilate(change) * (2 / CHANGED)).clamp_(0, 1)
        for trust, past in zip(trusts, self._pasts, strict=True):
            if past.weights != now.weights:
                trust.mul_(_same_style(past.weights, now.weights))
        fine, shares = trusts[0] * FINE_SHARE, trusts / trusts.sum(0).add_(1)
        # Sampling at a phase p between pixels blurs with a variance of p(1 - p), along each axis.
        height, width = now.half.shape[2:]
        pixels = torch.cat([flows[:, :1] * (width / 2), flows[:, 1:] * (height / 2)], 1)
        phases = pixels.frac_().abs_()
        blur = phases.sub_(phases.square()).mul_(shares).sum((0, 1))[None] / 4
        planes = torch.cat([fine, flows.flatten(0, 1), shares[:, 0], 1 - shares.sum(0), blur])
        return resize(planes[None], (-(-height // 2), -(-width // 2)))

    def _correction(self, half: Tensor, plan: Tensor, rows: slice) -> tuple[Tensor, Tensor]:
        """For these rows of the plan, at full size: what to add, and the fine share and flow."""
        (height, width), count = half.shape[2:], len(self._pasts)
        # One more row on each side, for the filters to reach.
        first, last = max(rows.start - 1, 0), min(rows.stop + 1, plan.shape[2])
        top, bottom = 2 * first, min(2 * last, height)
        core = 2 * rows.start - top, min(2 * rows.stop, height) - top
        planes = double(ringed(plan, first, last))[:, :, : bottom - top, :width]
        fine = double(ringed(planes[:, :3], *core))
        _, flows, shares, own_share, blur = planes[0].split([1, 2 * count, count, 1, 1])
        origins = to_origins_(flows.unflatten(0, (count, 2)), height, top)
        average = half[:, :, top:bottom] * own_share
        for past, origin, share in zip(self._pasts, origins, shares, strict=True):
            average.addcmul_(sample(past.half, origin[None]), share)
        average.addcmul_(laplacian(average), blur, value=-1)
        return double(ringed(average.sub_(half[:, :, top:bottom]), *core)), fine


def _finish(band: Tensor, correction: Tensor, fine: Tensor, last_grey: Tensor, top: int) -> Tensor:
    """Correct a band of the painting in place, and return its grey from before the fine step."""
    inside = ..., slice(band.shape[2]), slice(band.shape[3])
    planes, (share, flow) = correction[inside].add_(band), fine[inside].split([1, 2], 1)
    grey = luma(planes)
    earlier = sample(last_grey, to_origins_(flow, last_grey.shape[2], top))
    planes.add_(earlier.sub_(grey).mul_(share)).clamp_(0, 1)
    # One channel at a time: a single copy would loop over an axis of 3.
    for channel in range(3):
        band[:, channel] = planes[:, channel]
    return grey


def _same_style(before: list[float], now: list[float]) -> float:
    restyled = sum(abs(a - b) for a, b in zip(before, now, strict=True))
    return max(1 - 4 * restyled / (sum(now) + 1e-9), 0)
