"""Per-pixel work on a frame, a few rows at a time, so that it stays in the CPU's cache."""

from collections.abc import Iterator

import torch
from torch import Tensor

from .colour import ColourSpace
from .colour.named import OcioTransfer

CACHED_PIXELS = 2**15
LARGE_PIXELS = 2**21  # where each call is costly: GPU kernels, and OCIO


def bands(pixels: Tensor, *spaces: ColourSpace) -> Iterator[slice]:
    costly = not pixels.is_cpu or any(isinstance(space.transfer, OcioTransfer) for space in spaces)
    rows = max(1, (LARGE_PIXELS if costly else CACHED_PIXELS) // pixels.shape[1])
    return (slice(top, top + rows) for top in range(0, len(pixels), rows))


def to_planes(pixels: Tensor) -> Tensor:
    """A copy of [H, W, 3] as [3, H, W]."""
    return pixels.permute(2, 0, 1).clone(memory_format=torch.contiguous_format)


def store(planes: Tensor, pixels: Tensor) -> None:
    # One channel at a time: a single permuted copy would loop over an axis of 3.
    for channel, plane in enumerate(planes):
        pixels[..., channel].copy_(plane)
