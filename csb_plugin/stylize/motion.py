"""Optical flow by pyramidal Lucas-Kanade.

A flow is [1, 2, h, w] at any resolution: for each place, the (x, y) offset to where it was in the
earlier frame, in grid_sample's units (2 is the whole frame).
"""

import math
from functools import lru_cache

import torch
import torch.nn.functional as F
from torch import Tensor

from ..filters import luma, resize

COARSEST_SIDE = 20
WINDOW = 4
# Damping: a flat area keeps the flow that the coarser level found.
STIFFNESS = 2e-5


def pyramid(guide: Tensor) -> list[Tensor]:
    """Grey levels from coarse to fine."""
    levels = [luma(guide).contiguous()]
    while min(levels[0].shape[2:]) >= 2 * COARSEST_SIDE:
        size = [side // 2 for side in levels[0].shape[2:]]
        levels.insert(0, F.interpolate(levels[0], size, mode="bilinear"))
    return levels


def estimate_flow(now: list[Tensor], earlier: list[Tensor], shift: tuple[float, float]) -> Tensor:
    flow = now[0].new_tensor(shift).view(1, 2, 1, 1) * 2
    for current, past in zip(now, earlier, strict=True):
        flow = _refine(flow, current, past, 1 if current is now[-1] and len(now) > 1 else 2)
    return flow


def _refine(flow: Tensor, current: Tensor, past: Tensor, iterations: int) -> Tensor:
    height, width = current.shape[2:]
    padded = F.pad(current, (1, 1, 1, 1), mode="replicate")
    dx = padded[..., 1:-1, 2:] - padded[..., 1:-1, :-2]
    dy = padded[..., 2:, 1:-1] - padded[..., :-2, 1:-1]
    slopes = torch.cat([dx, dy], 1).mul_(0.5)
    xx, xy, yy = _windows(torch.cat([slopes * slopes[:, :1], slopes[:, 1:].square()], 1)).unbind(1)
    xx, yy = xx + STIFFNESS, yy + STIFFNESS
    inverse = torch.stack([yy, -xy, -xy, xx], 1).unflatten(1, (2, 2)) / (xx * yy - xy * xy)
    flow = F.interpolate(flow, xx.shape[1:], mode="bilinear")
    units = flow.new_tensor([2 / width, 2 / height]).view(1, 2, 1, 1)
    for _ in range(iterations):
        mismatch = _windows(slopes * (current - warp(past, flow)))
        step = (inverse * mismatch[:, None]).sum(2).clamp_(-1.5, 1.5)
        flow = torch.addcmul(flow, step, units)
    return flow


def _windows(planes: Tensor) -> Tensor:
    cells = F.avg_pool2d(planes, WINDOW, ceil_mode=True)
    return F.avg_pool2d(cells, 3, 1, 1, count_include_pad=False)


def warp(image: Tensor, flow: Tensor) -> Tensor:
    """The earlier `image` moved to where its content is now."""
    height, width = image.shape[2:]
    grid = resize(flow, (height, width)).permute(0, 2, 3, 1) + _identity(height, width, flow.device)
    # A CPU gives each picture of a batch one thread, so the rows go as several pictures.
    parts = math.gcd(height, 4)
    images, grids = image.expand(parts, -1, -1, -1), grid.view(parts, -1, width, 2)
    moved = F.grid_sample(images, grids, padding_mode="reflection", align_corners=False)
    return moved.transpose(0, 1).reshape(image.shape)


@lru_cache(16)
def _identity(height: int, width: int, device: torch.device) -> Tensor:
    y, x = (torch.linspace(1 / n - 1, 1 - 1 / n, n, device=device) for n in (height, width))
    return torch.stack(torch.meshgrid(x, y, indexing="xy"), 2)
