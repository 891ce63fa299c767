"""The published model: VGG-19 up to relu4_1 and its mirror, named as in the authors' files."""

from collections.abc import Mapping, Sequence
from typing import Self

import torch.nn.functional as F
from torch import Tensor, nn

from . import regions
from .base import Content, Network, by_region
from .layers import Conv, Reach, fit, pad_to, stage

Widths = tuple[int, int, int, int]

WIDTHS = (64, 128, 256, 512)
# Reflection needs two positions at the bottleneck.
SMALLEST_SIDE = 9


class UpConv(Conv):
    def forward(self, x: Tensor) -> Tensor:
        return super().forward(F.interpolate(x, scale_factor=2, mode="nearest"))


class Numbered(nn.ModuleDict):
    """Layers under their indices in the authors' files."""

    def add(self, index: int, inputs: int, outputs: int, kind: type[Conv] = Conv) -> None:
        self[str(index)] = kind(inputs, outputs, border="reflect", activation=F.relu)

    def through(self, x: Tensor, *indices: int) -> Tensor:
        for index in indices:
            x = self[str(index)](x)
        return x


class PaperEncoder(Numbered):
    def __init__(self, widths: Widths) -> None:
        super().__init__()
        self["0"] = Conv(3, 3, 1)
        blocks, before = ((2, 5), (9, 12), (16, 19, 22, 25), (29,)), 3
        for block, width in zip(blocks, widths, strict=True):
            for index in block:
                self.add(index, before, width)
                before = width

    def forward(self, image: Tensor) -> Tensor:
        return self.deepest(self.coarse(self.fine(pad_to(image, SMALLEST_SIDE, SMALLEST_SIDE))))

    @stage(Reach((1, 4), margin=1))
    def fine(self, image: Tensor) -> Tensor:
        return _pool(self.through(_pool(self.through(image, 0, 2, 5)), 9, 12))

    @stage(Reach((4, 8), margin=2, scale=2))
    def coarse(self, x: Tensor) -> Tensor:
        return _pool(self.through(x, 16, 19, 22, 25))

    @stage(Reach((8, 8), margin=1, scale=3))
    def deepest(self, x: Tensor) -> Tensor:
        return self.through(x, 29)


class PaperDecoder(Numbered):
    def __init__(self, widths: Widths) -> None:
        super().__init__()
        first, second, third, fourth = widths
        self.add(1, fourth, third)
        self.add(5, third, third, UpConv)
        self.add(8, third, third)
        self.add(11, third, third)
        self.add(14, third, second)
        self.add(18, second, second, UpConv)
        self.add(21, second, first)
        self.add(25, first, first, UpConv)
        self["28"] = Conv(first, 3, border="reflect")

    def forward(self, x: Tensor) -> Tensor:
        return self.fine(self.coarse(self.deepest(x)))

    @stage(Reach((8, 8), margin=1, scale=3))
    def deepest(self, x: Tensor) -> Tensor:
        return self.through(x, 1)

    @stage(Reach((8, 4), margin=2, scale=2))
    def coarse(self, x: Tensor) -> Tensor:
        return self.through(x, 5, 8, 11, 14)

    @stage(Reach((4, 1), margin=1))
    def fine(self, x: Tensor) -> Tensor:
        return self.through(x, 18, 21, 25, 28).float()


class PaperNetwork(Network):
    input_layers = "encoder.0", "encoder.2"
    # The authors' program raises no picture, so only a plainly dim one departs from its result.
    normal_highlights = 0.5

    def __init__(self, widths: Widths = WIDTHS) -> None:
        super().__init__(channels=widths[-1], variance_floor=1e-5)
        self.encoder, self.decoder = PaperEncoder(widths), PaperDecoder(widths)
        self.code_size, self.working_values = self.channels, 25 * widths[0] // 8

    @classmethod
    def shaped_like(cls, state: Mapping[str, Tensor]) -> Self:
        first, second, third, fourth = (len(state[f"encoder.{i}.bias"]) for i in (2, 9, 16, 29))
        return cls((first, second, third, fourth))

    def encode(self, image: Tensor) -> list[Tensor]:
        return [self.encoder(image)]

    def decode(
        self,
        levels: list[Tensor],
        content: Content,
        code: Tensor,
        shares: Tensor | None = None,
        grain: Sequence[Tensor] = (),
    ) -> Tensor:
        blend = self.blending_module(content.enhanced, by_region(code))
        return self.decoder(regions.apply(blend, levels[-1], fit(shares, levels[-1])))


def _pool(x: Tensor) -> Tensor:
    return F.max_pool2d(x, 2, ceil_mode=True)
