"""Averaging a painting with the ones just before it, moved along with the source.

It works at half size, which holds most of the flicker and leaves fine detail sharp.
"""

from collections import deque
from typing import NamedTuple

import torch
from torch import Tensor

from ..filters import BAND_PIXELS, dilate, double, halve, resize, ringed
from ..memory import row_bands
from .motion import at_size, places, sample, warp

PAINTED_FRAMES = 3
# A place whose source changed by this much, beyond its motion, takes nothing from the past.
CHANGED = 10 / 255


class _Past(NamedTuple):
    guide: Tensor
    painting: Tensor
    weights: list[float]


class Afterimages:
    """The last paintings, newest first, and a flow to each."""

    def __init__(self) -> None:
        self._pasts: deque[_Past] = deque(maxlen=PAINTED_FRAMES)
        self._flows: Tensor | None = None

    def __len__(self) -> int:
        return len(self._pasts)

    def clear(self) -> None:
        self._pasts.clear()
        self._flows = None

    def follow(self, flow: Tensor) -> None:
        """Take in the flow from the next frame to the last one."""
        flows = [flow]
        if self._flows is not None and len(older := self._flows[: PAINTED_FRAMES - 1]):
            flows.append(warp(older, flow.expand_as(older)).add_(flow))
        self._flows = torch.cat(flows)

    def averaged_into(self, painting: Tensor, guide: Tensor, weights: list[float]) -> Tensor:
        """`painting`, changed in place wherever the source still shows the same thing."""
        now = _Past(guide, halve(painting), weights)
        if self._pasts and self._pasts[0].painting.shape != now.painting.shape:
            self.clear()
        if self._flows is not None:
            plan = _plan(now, self._pasts, at_size(self._flows, guide))
            for rows in row_bands(plan, BAND_PIXELS // 4):
                _correct(painting, now.painting, self._pasts, plan, rows)
        self._pasts.appendleft(now)
        return painting


def _plan(now: _Past, pasts: deque[_Past], flows: Tensor) -> Tensor:
    """Planes at a quarter of the size: K flows, K + 1 shares, and the blur to undo."""
    change = warp(torch.cat([past.guide for past in pasts]), flows).sub_(now.guide).abs_()
    # Paint reaches beyond the thing that moved.
    trusts = (2 - dilate(change.amax(1, keepdim=True)) * (2 / CHANGED)).clamp_(0, 1)
    for trust, past in zip(trusts, pasts, strict=True):
        if past.weights != now.weights:
            trust.mul_(_same_style(past.weights, now.weights))
    shares = trusts.div_(trusts.sum(0).add_(1))
    # Sampling at a phase p between pixels blurs with a variance of p(1 - p), along each axis.
    height, width = now.painting.shape[2:]
    phases = torch.cat([flows[:, :1] * (width / 2), flows[:, 1:] * (height / 2)], 1).frac_().abs_()
    blur = phases.sub_(phases.square()).mul_(shares).sum((0, 1))[None] / 4
    planes = torch.cat([flows.flatten(0, 1), shares[:, 0], 1 - shares.sum(0), blur])
    return resize(planes[None], (-(-height // 2), -(-width // 2)))


def _same_style(before: list[float], now: list[float]) -> float:
    restyled = sum(abs(a - b) for a, b in zip(before, now, strict=True))
    return max(1 - 4 * restyled / (sum(now) + 1e-9), 0)


def _correct(
    painting: Tensor, half: Tensor, pasts: deque[_Past], plan: Tensor, rows: slice
) -> None:
    """Carry out some rows of the plan, with one more on each side for the filters to reach."""
    (height, width), count = half.shape[2:], len(pasts)
    first, last = max(rows.start - 1, 0), min(rows.stop + 1, plan.shape[2])
    top, bottom = 2 * first, min(2 * last, height)
    planes = double(ringed(plan, first, last))[0, :, : bottom - top, :width]
    flows, shares, own_share, blur = planes.split([2 * count, count, 1, 1])
    origins = flows.unflatten(0, (count, 2)).add_(places(height, width, half.device)[:, top:bottom])
    average = half[:, :, top:bottom] * own_share
    for past, origin, share in zip(pasts, origins, shares, strict=True):
        average.addcmul_(sample(past.painting, origin[None]), share)
    correction = average.addcmul_(_laplacian(average), blur, value=-1).sub_(half[:, :, top:bottom])
    correction = ringed(correction, 2 * rows.start - top, min(2 * rows.stop, height) - top)
    band = painting[:, :, 4 * rows.start : 4 * rows.stop]
    doubled = double(correction, torch.channels_last)
    band.add_(doubled[:, :, : band.shape[2], : band.shape[3]]).clamp_(0, 1)


def _laplacian(image: Tensor) -> Tensor:
    x = ringed(image, 0, image.shape[2])
    beside = (x[..., 1:-1, 2:] + x[..., 1:-1, :-2]).add_(x[..., 2:, 1:-1]).add_(x[..., :-2, 1:-1])
    return beside.sub_(image, alpha=4)
