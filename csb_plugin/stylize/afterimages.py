"""Averaging a painting with the ones just before it, moved along with the source.

Colour is averaged at half size. Then light and dark take a share of the last frame's at full size,
which calms the shimmer of fine hatching. The last frame's is kept from before that step, so
nothing is fed back.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from ..filters import BAND_PIXELS, dilate, double, halve, joined, laplacian, luma, resize, ringed
from ..memory import empty, row_bands
from .motion import at_size, estimate_flow, pyramid, sample, to_origins_, warp
from .shots import Steps

AVERAGED_FRAMES = 2
PAINTED_FRAMES = AVERAGED_FRAMES + 1
FINE_SHARE = 1 / 3
# Of a band, which repeats two rows of its neighbours.
LEAST_ROWS = 16
# A place whose source changed by this much, beyond its motion, takes nothing from the past.
CHANGED = 10 / 255


class Afterimages(NamedTuple):
    """What the next frame needs of those up to `number`, oldest first, as batches of one.

    The rest is of the last frame alone. It `is_complete` if that had all the history it needs.
    """

    guides: list[Tensor]
    halves: list[Tensor]
    pyramid: list[Tensor]
    grey: Tensor
    flow: Tensor | None
    follows: Tensor
    number: int = 0
    is_complete: bool = False


def averaged_with(
    past: Afterimages | None, painting: Tensor, guide: Tensor, steps: Steps, likeness: Tensor | None
) -> Afterimages:
    """Changes consecutive paintings in place, wherever the source still shows the same thing.

    `likeness` [ages, B] scales the share of each earlier frame.
    """
    half, levels, follows = halve(painting), pyramid(guide), steps.follows
    is_cut = follows.is_cpu and not follows[0]  # Elsewhere, asking costs more than the work.
    if past is None or is_cut or past.grey.shape[2:] != painting.shape[2:]:
        follows = torch.cat([follows.new_zeros(1), follows[1:]])
        guides, halves = [guide[:1]] * AVERAGED_FRAMES, [half[:1]] * AVERAGED_FRAMES
        firsts = [level[:1] for level in levels]
        past = Afterimages(guides, halves, firsts, luma(painting[:1]), None, follows[:1])
        if len(painting) == 1:
            return past
    earlier = [_before(*each) for each in zip(past.pyramid, levels, strict=True)]
    flow = estimate_flow(levels, earlier, steps.shift)
    older = warp(_before(flow[:1] if past.flow is None else past.flow, flow), flow).add_(flow)
    counts = torch.stack([follows, follows * _before(past.follows, follows)])
    guides, halves = [*past.guides, *guide.split(1)], [*past.halves, *half.split(1)]
    flows = at_size(torch.cat([flow, older]), guide)
    counts = counts if likeness is None else counts * likeness
    plan = _plan(guide, torch.cat(_by_age(guides)), flows, counts, half.shape[2:])
    grey = _average(painting, half, _by_age(halves), plan, past.grey)
    kept = guides[-AVERAGED_FRAMES:], halves[-AVERAGED_FRAMES:], [level[-1:] for level in levels]
    return Afterimages(*kept, grey[-1:], flow[-1:], follows[-1:])


def _before(last: Tensor, batch: Tensor) -> Tensor:
    """For each frame of a batch, the one before it."""
    return last if len(batch) == 1 else torch.cat([last, batch[:-1]])


def _by_age(frames: Sequence[Tensor]) -> list[Tensor]:
    """For the frames after the past ones: a batch of those one before, and of those two before."""
    return [joined(frames[AVERAGED_FRAMES - age : -age]) for age in range(1, AVERAGED_FRAMES + 1)]


def _plan(guide: Tensor, guides: Tensor, flows: Tensor, counts: Tensor, size: torch.Size) -> Tensor:
    """Planes at a quarter of the size: the fine share, K flows, K + 1 shares, and a blur.

    `guides` and `flows` hold K batches, one for each age. `size` is that of the half.
    """
    ages, (height, width) = counts.shape, size
    change = warp(guides, flows).unflatten(0, ages).sub_(guide).abs_().amax(2)
    # Paint reaches beyond the thing that moved.
    trusts = (2 - dilate(change) * (2 / CHANGED)).clamp_(0, 1).mul_(counts[..., None, None])
    fine, shares = trusts[:1] * FINE_SHARE, trusts / trusts.sum(0).add_(1)
    # Sampling at a phase p between pixels blurs with a variance of p(1 - p), along each axis.
    flows = flows.unflatten(0, ages).transpose(1, 2)
    phases = torch.stack([flows[:, 0] * (width / 2), flows[:, 1] * (height / 2)]).frac_().abs_()
    blur = phases.sub_(phases.square()).mul_(shares).sum((0, 1))[None] / 4
    planes = torch.cat([fine, flows.flatten(0, 1), shares, 1 - shares.sum(0, keepdim=True), blur])
    return resize(planes.transpose(0, 1), (-(-height // 2), -(-width // 2)))


def _average(
    painting: Tensor, half: Tensor, pasts: list[Tensor], plan: Tensor, last_grey: Tensor
) -> Tensor:
    """Returns the paintings' grey from before the fine step."""
    grey = empty((len(painting), *last_grey.shape[1:]), last_grey)
    # In a batch, a frame needs the whole grey of the one before, so it cannot go in bands.
    pixels = max(BAND_PIXELS // 8, LEAST_ROWS * plan.shape[3]) if len(plan) == 1 else plan.numel()
    for rows in row_bands(plan, pixels):
        top, band = 4 * rows.start, painting[:, :, 4 * rows.start : 4 * rows.stop]
        inside = ..., slice(band.shape[2]), slice(band.shape[3])
        correction, fine = _correction(half, pasts, plan, rows)
        planes, (share, flow) = correction[inside].add_(band), fine[inside].split([1, 2], 1)
        grey[:, :, top : 4 * rows.stop] = own = luma(planes)
        earlier = sample(_before(last_grey, grey), to_origins_(flow, grey.shape[2], top))
        planes.add_(earlier.sub_(own).mul_(share)).clamp_(0, 1)
        # One channel at a time: a single copy would loop over an axis of 3.
        for channel in range(3):
            band[:, channel] = planes[:, channel]
    return grey


def _correction(
    half: Tensor, pasts: list[Tensor], plan: Tensor, rows: slice
) -> tuple[Tensor, Tensor]:
    """For these rows of the plan, at full size: what to add, and the fine share and flow."""
    (height, width), count = half.shape[2:], len(pasts)
    # One more row on each side, for the filters to reach.
    first, last = max(rows.start - 1, 0), min(rows.stop + 1, plan.shape[2])
    top, bottom = 2 * first, min(2 * last, height)
    core = 2 * rows.start - top, min(2 * rows.stop, height) - top
    planes = double(ringed(plan, first, last))[:, :, : bottom - top, :width]
    fine = double(ringed(planes[:, :3], *core))
    _, flows, shares, own_share, blur = planes.split([1, 2 * count, count, 1, 1], 1)
    average = half[:, :, top:bottom] * own_share
    for past, flow, share in zip(pasts, flows.split(2, 1), shares.split(1, 1), strict=True):
        average.addcmul_(sample(past, to_origins_(flow, height, top)), share)
    average.addcmul_(laplacian(average), blur, value=-1)
    return double(ringed(average.sub_(half[:, :, top:bottom]), *core)), fine
