"""The bundled model's decoder: residual blocks and skips, all modulated by the style."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from . import regions
from .layers import Affine, Conv, Reach, fit, stage


class Modulation(NamedTuple):
    """What the style does to one layer. Each is [B, K, C], as `regions` describes."""

    gain: Tensor
    bias: Tensor

    def __call__(self, x: Tensor, shares: Tensor | None) -> Tensor:
        gain, bias = (regions.spread(values, shares, x.dtype) for values in self)
        return torch.addcmul(bias, x, gain)


class StyledConv(Conv):
    def forward(self, x: Tensor, style: Modulation, shares: Tensor | None) -> Tensor:  # type: ignore[override]
        return F.silu(style(self.convolve(x), shares))


class Entry(StyledConv):
    """The paper's blending, and the decoder's first layer."""

    def forward(self, x: Tensor, blend: Affine, style: Modulation, shares: Tensor | None) -> Tensor:  # type: ignore[override]
        return super().forward(regions.apply(blend, x, shares), style, shares)


class Pixels(Conv):
    """Four pixels for each position, in the style's palette."""

    def __init__(self, inputs: int) -> None:
        super().__init__(inputs, 12)
        with torch.no_grad():
            # The four start equal, so there is no checkerboard.
            self.weight.copy_(self.weight[::4].repeat_interleave(4, 0))
            self.bias.zero_()

    def forward(self, x: Tensor, palette: Affine, shares: Tensor | None) -> Tensor:  # type: ignore[override]
        x = F.pixel_shuffle(self.convolve(x), 2).float()
        return regions.apply(palette, x, fit(shares, x))


class Join(nn.Module):
    """A map at twice its size, plus a skip."""

    def forward(self, x: Tensor, skip: Tensor, gain: Tensor) -> Tensor:
        return F.interpolate(x, scale_factor=2, mode="bilinear").addcmul_(skip, gain)


class SlimDecoder(nn.Module):
    def __init__(self, channels: int, widths: tuple[int, int, int]) -> None:
        super().__init__()
        fine, middle, coarse = widths
        self.enter = Entry(channels, coarse)
        self.narrow = nn.ModuleList([Conv(coarse, middle, 1), Conv(middle, fine, 1)])
        self.join = Join()
        self.blocks = nn.ModuleList(
            StyledConv(width, width) for width in (coarse, coarse, middle, middle, fine)
        )
        self.out = Pixels(fine)
        # Channels of each gain and bias: entry, two blocks; skip, two blocks; skip, one block.
        self.modulated = [coarse] * 3 + [middle] * 3 + [fine] * 2

    def forward(
        self,
        levels: Sequence[Tensor],
        norms: Sequence[Tensor],
        blend: Affine,
        modulation: Tensor,
        palette: Affine,
        shares: Tensor | None,
        grain: Sequence[Tensor],
    ) -> Tensor:
        gains, biases = (half.split(self.modulated, 2) for half in modulation.chunk(2, 2))
        styles = [Modulation(*pair) for pair in zip(gains, biases, strict=True)]
        fine, middle, x = levels
        fine_grain, middle_grain = grain[:2] or (None, None)
        x = self.coarse(x + grain[2] if grain else x, fit(shares, x), blend, styles[:3])
        x = self.middle(x, middle, fit(shares, middle), middle_grain, norms[1], styles[3:6])
        return self.fine(x, fine, fit(shares, fine), fine_grain, norms[0], styles[6:], palette)

    @stage(Reach((8, 8), margin=3, scale=3))
    def coarse(
        self, x: Tensor, shares: Tensor | None, blend: Affine, styles: list[Modulation]
    ) -> Tensor:
        x = self.enter(x, blend, styles[0], shares)
        x = self.blocks[0](x, styles[1], shares).add_(x)
        x = self.blocks[1](x, styles[2], shares).add_(x)
        return self.narrow[0](x)

    @stage(Reach((8, 4), margin=2))
    def middle(
        self,
        x: Tensor,
        skip: Tensor,
        shares: Tensor | None,
        grain: Tensor | None,
        norm: Tensor,
        styles: list[Modulation],
    ) -> Tensor:
        x = self._with_skip(x, skip, shares, grain, norm, styles[0])
        x = self.blocks[2](x, styles[1], shares).add_(x)
        x = self.blocks[3](x, styles[2], shares).add_(x)
        return self.narrow[1](x)

    @stage(Reach((4, 1), margin=1))
    def fine(
        self,
        x: Tensor,
        skip: Tensor,
        shares: Tensor | None,
        grain: Tensor | None,
        norm: Tensor,
        styles: list[Modulation],
        palette: Affine,
    ) -> Tensor:
        x = self._with_skip(x, skip, shares, grain, norm, styles[0])
        x = self.blocks[4](x, styles[1], shares).add_(x)
        return self.out(x, palette, shares)

    def _with_skip(
        self,
        x: Tensor,
        skip: Tensor,
        shares: Tensor | None,
        grain: Tensor | None,
        norm: Tensor,
        style: Modulation,
    ) -> Tensor:
        """Adds style(norm(skip) + grain). What is smooth goes in before the size doubles."""
        (scale, shift), small_shares = norm.split(1, 1), fit(shares, x)
        x = x + regions.spread(style.bias + style.gain * shift, small_shares, x.dtype)
        if grain is not None:
            x = x.addcmul_(grain, regions.spread(style.gain, small_shares, x.dtype))
        return self.join(x, skip, regions.spread(style.gain * scale, shares, x.dtype))
