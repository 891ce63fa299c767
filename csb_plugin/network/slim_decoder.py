"""The bundled model's decoder: residual blocks and skips, all modulated by the style."""

from collections.abc import Callable

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ..filters import double
from . import regions
from .base import Content, Decode, fit
from .convolution import convolution, silu
from .layers import Affine, Op, weight_and_bias
from .tiling import Tiles

# A feature map and the styles' shares at its size.
Step = Callable[[Tensor, Tensor | None], Tensor]


def _plain(layer: nn.Module, dtype: torch.dtype) -> Op:
    return convolution(*weight_and_bias(layer), dtype, "replicate", None)


def _modulated(layer: nn.Module, gain: Tensor, bias: Tensor, dtype: torch.dtype) -> Step:
    """silu(gain * layer(x) + bias). For a single style, all of it is one convolution."""
    if len(gain) == 1:
        return _folded(*_with_gain(layer, gain, bias), dtype)
    convolve = _plain(layer, dtype)

    def step(x: Tensor, shares: Tensor | None) -> Tensor:
        shift, scale = (regions.spread(values, shares, dtype) for values in (bias, gain))
        return silu(torch.addcmul(shift, convolve(x), scale))

    return step


def _entry(
    layer: nn.Module, gain: Tensor, bias: Tensor, dtype: torch.dtype
) -> Callable[[Affine], Step]:
    """`_modulated` after a map that changes with every frame."""
    if len(gain) > 1:
        step = _modulated(layer, gain, bias, dtype)
        return lambda first: lambda x, shares: step(regions.apply(first, x, shares), shares)
    weight, bias = _with_gain(layer, gain, bias)
    taps, sums = weight.movedim(1, 3).contiguous(), weight.sum((2, 3))
    return lambda first: _folded(
        (taps @ first.matrix[0]).movedim(3, 1), bias + sums @ first.offset[0], dtype
    )


def _with_gain(layer: nn.Module, gain: Tensor, bias: Tensor) -> tuple[Tensor, Tensor]:
    weight, own_bias = weight_and_bias(layer)
    return weight * gain[0, :, None, None, None], own_bias * gain[0] + bias[0]


def _folded(weight: Tensor, bias: Tensor, dtype: torch.dtype) -> Step:
    convolve = convolution(weight, bias, dtype, "replicate", silu)
    return lambda x, _: convolve(x)


def _pixels(layer: nn.Module, palette: Affine, dtype: torch.dtype) -> Step:
    """A pixel shuffle, then the palette. For a single style, the palette folds into the weights."""
    single = len(palette.matrix) == 1
    # Colour goes last among the channels, so that the shuffle copies runs of whole pixels.
    weight, bias = (each.unflatten(0, (3, 4)).movedim(0, -1) for each in weight_and_bias(layer))
    if single:
        weight, bias = weight @ palette.matrix[0].T, bias @ palette.matrix[0].T + palette.offset
    weight = weight.movedim(-1, 1).flatten(0, 1)
    convolve = convolution(weight, bias.flatten(), dtype, "replicate", None)

    def step(x: Tensor, shares: Tensor | None) -> Tensor:
        batch, _, height, width = x.shape
        rows = convolve(x).permute(0, 2, 3, 1).unflatten(3, (2, 6)).transpose(2, 3)
        x = rows.reshape(batch, 2 * height, 2 * width, 3).float().permute(0, 3, 1, 2)
        return x if single else regions.apply(palette, x, fit(shares, x))

    return step


def _join(norm: Tensor, gain: Tensor, bias: Tensor) -> Callable[..., Tensor]:
    """Double a map's size and add a skip, normalised and then modulated."""
    scale, offset = gain * norm[:, 0], bias + gain * norm[:, 1]

    def join(x: Tensor, skip: Tensor, shares: Tensor | None) -> Tensor:
        x = x + regions.spread(offset, fit(shares, x), x.dtype)
        gains = regions.spread(scale, shares, x.dtype)
        if x.requires_grad or not x.is_cpu:
            return F.interpolate(x, scale_factor=2, mode="bilinear").addcmul_(skip, gains)
        # Gains for a whole row let the CPU's inner loop run along it.
        gains = gains.expand(-1, -1, -1, skip.shape[3]).contiguous(
            memory_format=torch.channels_last
        )
        return double(F.pad(x, (1, 1, 1, 1), mode="replicate")).addcmul_(skip, gains)

    return join


def _residual(step: Step) -> Step:
    return lambda x, shares: step(x, shares).add_(x)


class SlimDecoder(nn.Module):
    def __init__(self, channels: int, widths: tuple[int, int, int]) -> None:
        super().__init__()
        fine, middle, coarse = widths
        self.enter = nn.Conv2d(channels, coarse, 3)
        self.narrow = nn.ModuleList([nn.Conv2d(coarse, middle, 1), nn.Conv2d(middle, fine, 1)])
        self.blocks = nn.ModuleList(
            nn.Conv2d(width, width, 3) for width in (coarse, coarse, middle, middle, fine)
        )
        self.out = nn.Conv2d(fine, 12, 3)
        # Channels of each gain and bias: entry, two blocks; skip, two blocks; skip, one block.
        self.modulated = [coarse] * 3 + [middle] * 3 + [fine] * 2
        with torch.no_grad():
            # The four phases of the pixel shuffle start equal, so there is no checkerboard.
            weight, bias = weight_and_bias(self.out)
            weight.copy_(weight[::4].repeat_interleave(4, 0))
            bias.zero_()

    def bound(
        self,
        blend: Callable[[Content], Affine],
        modulation: Tensor,
        palette: Affine,
        dtype: torch.dtype,
    ) -> Decode:
        gains, biases = (half.split(self.modulated, 1) for half in modulation.chunk(2, 1))
        entry = _entry(self.enter, gains[0], biases[0], dtype)
        blocks = [
            _residual(_modulated(block, gains[i], biases[i], dtype))
            for block, i in zip(self.blocks, (1, 2, 4, 5, 7), strict=True)
        ]
        to_middle, to_fine = (_plain(layer, dtype) for layer in self.narrow)
        out = _pixels(self.out, palette, dtype)

        def decode(
            levels: list[Tensor], content: Content, shares: Tensor | None, tiles: Tiles
        ) -> Tensor:
            enter = entry(blend(content))
            join_fine = _join(content.skip_norms[0], gains[6], biases[6])
            join_middle = _join(content.skip_norms[1], gains[3], biases[3])

            def coarse(x: Tensor, shares: Tensor | None = None) -> Tensor:
                x = enter(x, shares)
                return to_middle(blocks[1](blocks[0](x, shares), shares))

            def middle(x: Tensor, skip: Tensor, shares: Tensor | None = None) -> Tensor:
                return to_fine(blocks[3](blocks[2](join_middle(x, skip, shares), shares), shares))

            def fine(x: Tensor, skip: Tensor, shares: Tensor | None = None) -> Tensor:
                return out(blocks[4](join_fine(x, skip, shares), shares), shares)

            def inputs(*maps: Tensor) -> list[Tensor]:
                return [each for each in (*maps, fit(shares, maps[-1])) if each is not None]

            x = tiles.run(coarse, inputs(levels[2]), strides=(8, 8), margin=3, scale=3)
            x = tiles.run(middle, inputs(x, levels[1]), strides=(8, 4), margin=2)
            return tiles.run(fine, inputs(x, levels[0]), strides=(4, 1), margin=1)

        return decode
