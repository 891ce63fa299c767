"""Layers with the linear maps before and after them multiplied into their weights.

A map folds only if it is the same for the whole batch and every place. Otherwise the layer's own
parts are applied one after another.
"""

from collections.abc import Callable
from typing import Generic, TypeVar

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ..network import regions
from ..network.layers import Affine, Conv, fit
from ..network.slim_decoder import Modulation
from .kernels import Kernel, convolve, laid_out

# Centred on 128 and counted in 8-bit steps, an 8-bit picture is exact in 16 bits.
STEPS, CENTRE = 255, 128

Folded = TypeVar("Folded")


class _Refolded(Generic[Folded]):
    """The result for the latest values. A CPU can compare them for less than folding costs."""

    def __init__(self, fold: Callable[..., Folded]) -> None:
        self._fold = fold
        self._last: tuple[tuple[Tensor, ...], Folded] | None = None

    def __call__(self, *values: Tensor) -> Folded:
        if not values[0].is_cpu:
            return self._fold(*values)
        if not (self._last and all(map(torch.equal, values, self._last[0]))):
            self._last = values, self._fold(*values)
        return self._last[1]


def _is_single(*values: Tensor) -> bool:
    return all(each.shape[:2] == (1, 1) for each in values)


def _after(taps: Tensor, bias: Tensor, matrix: Tensor, offset: Tensor) -> tuple[Tensor, Tensor]:
    """The weight and bias of a kernel that first applies a map. `taps` is [O, h, w, I]."""
    return (taps @ matrix).movedim(3, 1), bias + (taps @ offset).sum((1, 2))


def _modulated(layer: Conv, gain: Tensor, bias: Tensor) -> tuple[Tensor, Tensor]:
    return layer.weight * gain.view(-1, 1, 1, 1), torch.addcmul(bias[0, 0], layer.bias, gain[0, 0])


class InSteps(nn.Module):
    """Takes a float32 image to the network's precision."""

    def __init__(self, dtype: torch.dtype) -> None:
        super().__init__()
        self.dtype = dtype

    def forward(self, image: Tensor) -> Tensor:
        return (image * STEPS).sub_(CENTRE).to(self.dtype, memory_format=torch.channels_last)


def folded_input(scaling: nn.Module, first: Conv, dtype: torch.dtype) -> tuple[InSteps, Kernel]:
    """In place of an affine layer that takes the image, and the convolution after it."""
    black_and_primaries = F.pad(torch.eye(3, device=first.weight.device), (0, 0, 1, 0))
    mapped = scaling(black_and_primaries[..., None, None]).flatten(1)
    matrix = (mapped[1:] - mapped[0]).T / STEPS
    weight, bias = _after(
        first.weight.movedim(1, 3), first.bias, matrix, mapped[0] + CENTRE * matrix.sum(1)
    )
    return InSteps(dtype), Kernel.of(first, dtype, weight=weight, bias=bias)


class FoldedStyledConv(nn.Module):
    def __init__(self, layer: Conv, dtype: torch.dtype) -> None:
        super().__init__()
        self.unfolded = Kernel.of(layer, dtype)

        def fold(*style: Tensor) -> Kernel:
            weight, bias = _modulated(layer, *style)
            return Kernel.of(layer, dtype, weight=weight, bias=bias, activation=F.silu)

        self.folded = _Refolded(fold)

    def forward(self, x: Tensor, style: Modulation, shares: Tensor | None) -> Tensor:
        if _is_single(*style):
            return self.folded(*style)(x)
        return F.silu(style(self.unfolded(x), shares), inplace=True)


class FoldedEntry(nn.Module):
    def __init__(self, layer: Conv, dtype: torch.dtype) -> None:
        super().__init__()
        self.unfolded = FoldedStyledConv(layer, dtype)

        def modulate(*style: Tensor) -> tuple[Tensor, Tensor]:
            weight, bias = _modulated(layer, *style)
            return weight.movedim(1, 3).contiguous(), bias

        # The blend changes with every frame, and the style seldom does.
        modulated = _Refolded(modulate)

        def fold(matrix: Tensor, offset: Tensor, *style: Tensor) -> Kernel:
            weight, bias = _after(*modulated(*style), matrix[0, 0], offset[0, 0])
            return Kernel.of(layer, dtype, weight=weight, bias=bias, activation=F.silu)

        self.folded = _Refolded(fold)

    def forward(self, x: Tensor, blend: Affine, style: Modulation, shares: Tensor | None) -> Tensor:
        if _is_single(*blend, *style):
            return self.folded(*blend, *style)(x)
        return self.unfolded(regions.apply(blend, x, shares), style, shares)


class FoldedPixels(nn.Module):
    """Colour goes last among the channels, so that the shuffle copies runs of whole pixels."""

    def __init__(self, layer: Conv, dtype: torch.dtype) -> None:
        super().__init__()
        weight, bias = (x.unflatten(0, (3, 4)).movedim(0, -1) for x in (layer.weight, layer.bias))

        def kernel(weight: Tensor, bias: Tensor) -> Kernel:
            weight = weight.movedim(-1, 1).flatten(0, 1)
            return Kernel.of(layer, dtype, weight=weight, bias=bias.flatten())

        def fold(matrix: Tensor, offset: Tensor) -> Kernel:
            return kernel(weight @ matrix[0, 0].T, bias @ matrix[0, 0].T + offset[0])

        self.unfolded, self.folded = kernel(weight, bias), _Refolded(fold)

    def forward(self, x: Tensor, palette: Affine, shares: Tensor | None) -> Tensor:
        is_single, (batch, _, height, width) = _is_single(*palette), x.shape
        x = self.folded(*palette)(x) if is_single else self.unfolded(x)
        rows = x.permute(0, 2, 3, 1).unflatten(3, (2, 6)).transpose(2, 3)
        x = rows.reshape(batch, 2 * height, 2 * width, 3).float().permute(0, 3, 1, 2)
        return x if is_single else regions.apply(palette, x, fit(shares, x))


class FoldedUpConv(nn.Module):
    """Nearest x2 and a 3x3 convolution as one transposed convolution: 4/9 of the work."""

    def __init__(self, layer: Conv, dtype: torch.dtype) -> None:
        super().__init__()
        x = F.pad(layer.weight.detach(), (1, 1, 1, 1))
        x = x[..., 1:] + x[..., :-1]
        self.weight = laid_out((x[:, :, 1:] + x[:, :, :-1]).flip(2, 3).transpose(0, 1), dtype)
        self.bias = layer.bias.detach().to(dtype)

    def forward(self, x: Tensor) -> Tensor:
        x = F.pad(x, (1, 1, 1, 1), mode="replicate")
        return convolve(x, self.weight, self.bias, [2, 2], [3, 3], transposed=True).relu_()
