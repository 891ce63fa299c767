"""The bundled model: the paper's bottleneck between a slim encoder and a modulated decoder."""

import math
from functools import partial

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from .base import Content, Decode, Encode, Network, fit, pad_to
from .convolution import convolution, silu
from .crystallization import Moments, measure, measure_spread
from .layers import Affine, Op, chain, weight_and_bias
from .slim_decoder import SlimDecoder
from .slim_style import COLOUR_FEATURES, PALETTE_SIZE, Modulator, describe_colours, describe_level
from .tiling import CELL, WHOLE, Tiles

WIDTHS = (32, 64, 128)
CHANNELS = 192
INPUT_GAIN = 4
# Far above the paper's 1e-5, so that normalising a flat frame does not amplify its noise.
VARIANCE_FLOOR = 1e-2
# Past this many pixels the skips, most of a frame's memory, wait for the decoder in 16 bits.
LARGE_FRAME = 2**22


class SlimEncoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        shapes = zip((3, *WIDTHS), WIDTHS, strict=False)
        self.down = nn.ModuleList(nn.Conv2d(*shape, 4, 2) for shape in shapes)
        self.mix = nn.Conv2d(WIDTHS[-1], WIDTHS[-1], 3)
        self.out = nn.Conv2d(WIDTHS[-1], CHANNELS, 1)

    def bound(self, dtype: torch.dtype) -> Encode:
        def bind(layer: nn.Module, stride: int) -> Op:
            return convolution(*weight_and_bias(layer), dtype, "replicate", silu, stride)

        weight, bias = weight_and_bias(self.down[0])
        # Centred on 128 and counted in 8-bit steps, an 8-bit picture is exact in 16 bits.
        step = weight * (INPUT_GAIN / 255)
        first = convolution(step, bias + 0.5 * step.sum((1, 2, 3)), dtype, "replicate", silu, 2)
        second, third, mix = bind(self.down[1], 2), bind(self.down[2], 2), bind(self.mix, 1)

        def enter(x: Tensor) -> Tensor:
            return first((x * 255).sub_(128).to(dtype, memory_format=torch.channels_last))

        def leave(x: Tensor) -> Tensor:
            # The norm and the linear last layer keep the bottleneck's scale from running away.
            x = mix(x).add_(x).permute(0, 2, 3, 1)
            return F.rms_norm(x, x.shape[-1:], eps=1e-2).permute(0, 3, 1, 2)

        def encode(image: Tensor, tiles: Tiles) -> list[Tensor]:
            large = dtype == torch.float32 and image[0, 0].numel() > LARGE_FRAME
            store = partial(Tensor.to, dtype=torch.float16 if large else dtype)
            levels = [pad_to(image, *(math.ceil(side / CELL) * CELL for side in image.shape[2:]))]
            for stage, strides, scale in (
                (chain(enter, store), (1, 2), 1),
                (chain(second, store), (2, 4), 1),
                (third, (4, 8), 2),
                (leave, (8, 8), 1),
            ):
                levels.append(tiles.run(stage, levels[-1:], strides=strides, margin=1, scale=scale))
            return levels[1:]

        return encode

    def widening(self) -> Affine:
        """The last layer. It is linear, so it is applied to moments and maps, not to a frame."""
        weight, bias = weight_and_bias(self.out)
        return Affine(weight.flatten(1)[None], bias[None])


class SlimNetwork(Network):
    tile_values = 48

    def __init__(self) -> None:
        super().__init__(CHANNELS, VARIANCE_FLOOR)
        self.encoder = SlimEncoder()
        self.decoder = SlimDecoder(CHANNELS, WIDTHS)
        modulated = sum(self.decoder.modulated)
        self.modulator = Modulator(2 * (sum(WIDTHS) + CHANNELS) + COLOUR_FEATURES, modulated)
        self.code_size = CHANNELS + 2 * modulated + PALETTE_SIZE

    def encoding(self, dtype: torch.dtype) -> Encode:
        every_level = self.encoder.bound(dtype)

        def encode(image: Tensor, tiles: Tiles) -> list[Tensor]:
            fine, middle, _, bottleneck = every_level(image, tiles)
            return [fine, middle, bottleneck]

        return encode

    def style_code(
        self, image: Tensor, ks: int, dtype: torch.dtype = torch.float32, tiles: Tiles = WHOLE
    ) -> Tensor:
        levels = self.encoder.bound(dtype)(image, tiles)
        moments = [*map(measure, levels[:-1]), self._moments(levels[-1])]
        palette, colours = describe_colours(image)
        modulation = self.modulator(torch.cat([colours, *map(describe_level, moments)], 1))
        return torch.cat([self._sigma(moments[-1], ks), modulation, palette], 1)

    def analyse(self, levels: list[Tensor], kc: int, weight: Tensor | None = None) -> Content:
        norms = tuple(_skip_norm(level, fit(weight, level)) for level in levels[:2])
        return super().analyse(levels, kc, weight)._replace(skip_norms=norms)

    def decoding(self, code: Tensor, dtype: torch.dtype) -> Decode:
        modulation, colours = code[:, CHANNELS:-PALETTE_SIZE], code[:, -PALETTE_SIZE:]
        palette = Affine(colours[:, :9].unflatten(1, (3, 3)), colours[:, 9:])

        def blend(content: Content) -> Affine:
            return self._blend(content, code).after(self.encoder.widening())

        return self.decoder.bound(blend, modulation, palette, dtype)

    def _moments(self, bottleneck: Tensor, weight: Tensor | None = None) -> Moments:
        return measure(bottleneck, weight).mapped(self.encoder.widening())


def _skip_norm(skip: Tensor, weight: Tensor | None) -> Tensor:
    """Scale and shift [B, 2, C] that even out the content's contrast before the style sets it."""
    mean, variance = measure_spread(skip, weight)
    # The floor follows the mean variance, so that a nearly silent channel is not blown up.
    floor = 0.25 * variance.mean(1, keepdim=True) + VARIANCE_FLOOR
    scale = 0.5 * (variance + floor).rsqrt()
    return torch.stack([scale, -mean * scale], 1)
