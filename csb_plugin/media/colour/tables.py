"""Transforms sampled into tables, so that torch can run them on any device."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Self

import numpy as np
import torch
from torch import Tensor

from ...filters import sample_within
from .transfers import Transfer

TABLE_SIZE = 8192


def compress(light: Tensor, toe: float) -> Tensor:
    """A signed logarithm that is linear below `toe`."""
    return light.abs().div_(toe).add_(1).log_().copysign_(light)


def expand(compressed: Tensor, toe: float) -> Tensor:
    return compressed.abs().expm1_().mul_(toe).copysign_(compressed)


class Table:
    """Evenly spaced samples from `low` to `high`, extended along the end slopes."""

    def __init__(self, samples: np.ndarray, low: float, high: float) -> None:
        self.values = torch.tensor(samples[:-1], dtype=torch.float32)
        self.slopes = torch.tensor(np.diff(samples), dtype=torch.float32)
        self._on = cache(lambda device: (self.values.to(device), self.slopes.to(device)))
        self.low, self.scale = low, len(self.values) / (high - low)

    def __call__(self, x: Tensor) -> Tensor:
        position = (x - self.low).mul_(self.scale).reshape(-1)
        cell = position.clamp(0, len(self.values) - 1).floor_()
        index = cell.int()
        values, slopes = (each.index_select(0, index) for each in self._on(x.device))
        return values.addcmul_(slopes, position.sub_(cell)).view(x.shape)


@dataclass(frozen=True)
class Sampled(Transfer):
    """A rising curve, from its light at evenly spaced codes."""

    light: bytes = field(repr=False)
    forward: Table = field(compare=False, repr=False)
    backward: Table = field(compare=False, repr=False)

    TOE = 1e-6

    @classmethod
    def of(cls, light: np.ndarray, low: float = 0.0, high: float = 1.0) -> Self:
        compressed = compress(torch.tensor(light), cls.TOE).numpy()
        ends = float(compressed[0]), float(compressed[-1])
        wanted = expand(torch.linspace(*ends, TABLE_SIZE, dtype=torch.float64), cls.TOE).numpy()
        codes = np.interp(wanted, light, np.linspace(low, high, len(light)))
        return cls(light.tobytes(), Table(light, low, high), Table(codes, *ends))

    def decode(self, code: Tensor) -> Tensor:
        return self.forward(code)

    def encode(self, light: Tensor) -> Tensor:
        return self.backward(compress(light, self.TOE))


class Cube:
    """A function of planes in 0..1, sampled on a 3D grid."""

    def __init__(self, function: Callable[[Tensor], Tensor], size: int) -> None:
        axis = torch.linspace(0, 1, size)
        blue, green, red = torch.meshgrid(axis, axis, axis, indexing="ij")
        samples = function(torch.stack([red, green, blue]).view(3, -1))
        samples = samples.reshape(1, 3, size, size, size)
        self._on = cache(samples.contiguous(memory_format=torch.channels_last_3d).to)

    def __call__(self, planes: Tensor) -> Tensor:
        # A CPU gives each picture of a batch one thread, so the pixels go as several pictures.
        parts = math.gcd(planes[0].numel(), 16) if planes.is_cpu else 1
        grid = (planes * 2).sub_(1).reshape(3, parts, 1, 1, -1).movedim(0, 4)
        samples = self._on(planes.device).expand(parts, -1, -1, -1, -1)
        result = sample_within(samples, grid, align_corners=True)
        return result.transpose(0, 1).reshape(planes.shape)
