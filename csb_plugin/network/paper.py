"""The published model: VGG-19 up to relu4_1 and its mirror, named as in the authors' files."""

from functools import partial

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from . import regions
from .base import Content, Decode, Encode, Network, fit, pad_to
from .convolution import convolution, relu
from .layers import Op, chain, weight_and_bias
from .tiling import Tiles

# Index in the checkpoint: channels in and out.
ENCODER = {
    2: (3, 64), 5: (64, 64), 9: (64, 128), 12: (128, 128), 16: (128, 256), 19: (256, 256),
    22: (256, 256), 25: (256, 256), 29: (256, 512),
}  # fmt: skip
DECODER = {
    1: (512, 256), 5: (256, 256), 8: (256, 256), 11: (256, 256), 14: (256, 128), 18: (128, 128),
    21: (128, 64), 25: (64, 64), 28: (64, 3),
}  # fmt: skip
# Reflection needs two positions at the bottleneck.
SMALLEST_SIDE = 9

_pool = partial(F.max_pool2d, kernel_size=2, ceil_mode=True)


def _layers(shapes: dict[int, tuple[int, int]]) -> nn.ModuleDict:
    return nn.ModuleDict({str(index): nn.Conv2d(*shape, 3) for index, shape in shapes.items()})


def _bind(layers: nn.ModuleDict, dtype: torch.dtype, *indices: int) -> Op:
    return chain(
        *(convolution(*weight_and_bias(layers[str(i)]), dtype, "reflect", relu) for i in indices)
    )


def _bind_upsampling(layer: nn.Module, dtype: torch.dtype) -> Op:
    """Nearest x2 and a 3x3 convolution as one transposed convolution: 4/9 of the work."""
    weight, bias = weight_and_bias(layer)
    spread = F.pad(weight.to(memory_format=torch.channels_last), (1, 1, 1, 1))
    kernel = F.avg_pool2d(spread, 2, 1, divisor_override=1).to(dtype).flip(2, 3).transpose(0, 1)
    kernel, bias = kernel.contiguous(memory_format=torch.channels_last), bias.to(dtype)

    def upsample(x: Tensor) -> Tensor:
        x = F.pad(x, (1, 1, 1, 1), mode="replicate")
        return F.conv_transpose2d(x, kernel, bias, stride=2, padding=3).relu_()

    return upsample


class PaperNetwork(Network):
    code_size = 512
    tile_values = 200

    def __init__(self) -> None:
        super().__init__(channels=512, variance_floor=1e-5)
        self.encoder = _layers(ENCODER)
        self.encoder["0"] = nn.Conv2d(3, 3, 1)
        self.decoder = _layers(DECODER)

    def encoding(self, dtype: torch.dtype) -> Encode:
        bind = partial(_bind, self.encoder, dtype)
        fine = chain(self._bind_input(dtype), bind(5), _pool, bind(9, 12), _pool)
        coarse, last = chain(bind(16, 19, 22, 25), _pool), bind(29)

        def encode(image: Tensor, tiles: Tiles) -> list[Tensor]:
            image = pad_to(image, SMALLEST_SIDE, SMALLEST_SIDE)
            x = tiles.run(fine, [image], strides=(1, 4), margin=1)
            x = tiles.run(coarse, [x], strides=(4, 8), margin=2, scale=2)
            return [tiles.run(last, [x], strides=(8, 8), margin=1, scale=3)]

        return encode

    def decoding(self, code: Tensor, dtype: torch.dtype) -> Decode:
        layers = self.decoder
        bind = partial(_bind, layers, dtype)
        up = {index: _bind_upsampling(layers[str(index)], dtype) for index in (5, 18, 25)}
        out = convolution(*weight_and_bias(layers["28"]), dtype, "reflect", None)
        first, coarse = bind(1), chain(up[5], bind(8, 11, 14))
        fine = chain(up[18], bind(21), up[25], out, Tensor.float)

        def decode(
            levels: list[Tensor], content: Content, shares: Tensor | None, tiles: Tiles
        ) -> Tensor:
            x = regions.apply(self._blend(content, code), levels[-1], fit(shares, levels[-1]))
            x = tiles.run(first, [x], strides=(8, 8), margin=1, scale=3)
            x = tiles.run(coarse, [x], strides=(8, 4), margin=2, scale=2)
            return tiles.run(fine, [x], strides=(4, 1), margin=1)

        return decode

    def _bind_input(self, dtype: torch.dtype) -> Op:
        """The 1x1 input scaling folded into the first 3x3, on pixels centred for precision."""
        scaling, shift = weight_and_bias(self.encoder["0"])
        weight, bias = weight_and_bias(self.encoder["2"])
        scaling = scaling.flatten(1)
        bias = bias + weight.sum((2, 3)) @ (shift + 0.5 * scaling.sum(1))
        weight = torch.einsum("oiyx,ij->ojyx", weight, scaling)
        first = convolution(weight, bias, dtype, "reflect", relu)
        layout = torch.channels_last
        return chain(lambda x: (x - 0.5).to(dtype, memory_format=layout), first)
