"""Noise as an input to the decoder, from which it draws marks where the picture is flat."""

import math
from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from .layers import CELL, Conv

# Pixels per position of each field of noise.
STRIDES = (4, 8, 16)


def grain_sizes(height: int, width: int) -> list[tuple[int, int]]:
    """Of the fields that go with a picture. Each is white noise of deviation 1."""
    rows, columns = (math.ceil(side / CELL) * CELL for side in (height, width))
    return [(math.ceil(rows / stride), math.ceil(columns / stride)) for stride in STRIDES]


def still_grain(channels: int, height: int, width: int) -> list[Tensor]:
    """The same fields every time, each [1, channels, h, w]; none if `channels` is 0."""
    seeded, sizes = torch.Generator().manual_seed(0), grain_sizes(height, width) if channels else ()
    return [torch.randn(1, *size, channels, generator=seeded).permute(0, 3, 1, 2) for size in sizes]


class Grain(nn.ModuleList):
    """It starts at zero, so it can join a trained network without changing its paintings."""

    def __init__(self, channels: int, widths: Sequence[int]) -> None:
        super().__init__(Conv(channels, width) for width in widths)
        for parameter in self.parameters():
            nn.init.zeros_(parameter)

    def forward(self, fields: Sequence[Tensor]) -> list[Tensor]:
        """What to add to the two joins and to the bottleneck."""
        fine, middle, coarse = (layer(field) for layer, field in zip(self, fields, strict=True))
        coarse = F.interpolate(coarse, scale_factor=2, mode="bilinear")
        return [fine, middle, coarse[..., : middle.shape[2], : middle.shape[3]]]
