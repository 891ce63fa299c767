"""The bundled model's decoder: residual blocks and skips, all modulated by the style."""

from collections.abc import Callable

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from . import regions
from .base import fit
from .layers import Affine, Convolution, silu, weight_and_bias
from .tiling import Tiles

# A feature map and the styles' shares at its size.
Step = Callable[[Tensor, Tensor | None], Tensor]


def _plain(layer: nn.Module, dtype: torch.dtype) -> Convolution:
    return Convolution(*weight_and_bias(layer), "replicate", activation=None).to(dtype)


def _modulated(
    layer: nn.Module, gain: Tensor, bias: Tensor, dtype: torch.dtype, first: Affine | None = None
) -> Step:
    """silu(gain * layer(first(x)) + bias). For a single style, all of it is one convolution."""
    if len(gain) == 1:
        weight, own_bias = weight_and_bias(layer)
        if first:
            own_bias = own_bias + weight.sum((2, 3)) @ first.offset[0]
            weight = (weight.permute(0, 2, 3, 1).contiguous() @ first.matrix[0]).permute(0, 3, 1, 2)
        weight, bias = weight * gain[0, :, None, None, None], own_bias * gain[0] + bias[0]
        folded = Convolution(weight, bias, "replicate", activation=silu).to(dtype)
        return lambda x, _: folded(x)
    convolve = _plain(layer, dtype)

    def step(x: Tensor, shares: Tensor | None) -> Tensor:
        x = regions.apply(first, x, shares) if first else x
        shift, scale = (regions.spread(values, shares, dtype) for values in (bias, gain))
        return silu(torch.addcmul(shift, convolve(x), scale))

    return step


def _pixels(layer: nn.Module, palette: Affine, dtype: torch.dtype) -> Step:
    """A pixel shuffle, then the palette. For a single style, the palette folds into the weights."""
    single = len(palette.matrix) == 1
    # Colour goes last among the channels, so that the shuffle copies runs of whole pixels.
    weight, bias = (each.unflatten(0, (3, 4)).movedim(0, -1) for each in weight_and_bias(layer))
    if single:
        weight, bias = weight @ palette.matrix[0].T, bias @ palette.matrix[0].T + palette.offset
    weight = weight.movedim(-1, 1).flatten(0, 1)
    convolve = Convolution(weight, bias.flatten(), "replicate", activation=None).to(dtype)

    def step(x: Tensor, shares: Tensor | None) -> Tensor:
        batch, _, height, width = x.shape
        rows = convolve(x).permute(0, 2, 3, 1).unflatten(3, (2, 6)).transpose(2, 3)
        x = rows.reshape(batch, 2 * height, 2 * width, 3).float().permute(0, 3, 1, 2)
        return x if single else regions.apply(palette, x, fit(shares, x))

    return step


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

    def forward(
        self,
        levels: list[Tensor],
        blend: Affine,
        skip_norms: tuple[Tensor, ...],
        modulation: Tensor,
        palette: Affine,
        shares: Tensor | None,
        tiles: Tiles,
    ) -> Tensor:
        *skips, x = levels
        dtype = x.dtype
        gains, biases = (half.split(self.modulated, 1) for half in modulation.chunk(2, 1))
        enter = _modulated(self.enter, gains[0], biases[0], dtype, blend)
        blocks = [
            _residual(_modulated(block, gains[i], biases[i], dtype))
            for block, i in zip(self.blocks, (1, 2, 4, 5, 7), strict=True)
        ]
        to_middle, to_fine = (_plain(layer, dtype) for layer in self.narrow)
        out = _pixels(self.out, palette, dtype)

        def coarse(x: Tensor, shares: Tensor | None = None) -> Tensor:
            x = enter(x, shares)
            return to_middle(blocks[1](blocks[0](x, shares), shares))

        def join(level: int, x: Tensor, skip: Tensor, shares: Tensor | None) -> Tensor:
            gain, bias = gains[6 - 3 * level], biases[6 - 3 * level]
            scale, shift = skip_norms[level].unbind(1)
            x = x + regions.spread(bias + gain * shift, fit(shares, x), dtype)
            x = F.interpolate(x, scale_factor=2, mode="bilinear")
            return x.addcmul_(skip, regions.spread(gain * scale, shares, dtype))

        def middle(x: Tensor, skip: Tensor, shares: Tensor | None = None) -> Tensor:
            return to_fine(blocks[3](blocks[2](join(1, x, skip, shares), shares), shares))

        def fine(x: Tensor, skip: Tensor, shares: Tensor | None = None) -> Tensor:
            return out(blocks[4](join(0, x, skip, shares), shares), shares)

        def inputs(*maps: Tensor) -> list[Tensor]:
            return [each for each in (*maps, fit(shares, maps[-1])) if each is not None]

        x = tiles.run(coarse, inputs(x), strides=(8, 8), margin=3, scale=3)
        x = tiles.run(middle, inputs(x, skips[1]), strides=(8, 4), margin=2)
        return tiles.run(fine, inputs(x, skips[0]), strides=(4, 1), margin=1)
