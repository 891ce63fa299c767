"""Faster ways to compute single layers. Those that bind weights have no gradient for them."""

from functools import cache, cached_property
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ..filters import double, ringed
from ..network.layers import Activation, Conv
from ..network.slim_decoder import Join

ONEDNN_NAMES: dict[Activation | None, str] = {None: "none", F.relu: "relu", F.silu: "swish"}


class Kernel(nn.Module):
    """What a Conv with these weights computes, in `dtype`. `border` may also be "zeros"."""

    def __init__(
        self,
        weight: Tensor,
        bias: Tensor,
        dtype: torch.dtype,
        border: str,
        activation: Activation | None,
        stride: int = 1,
    ) -> None:
        super().__init__()
        self.weight, self.dtype = laid_out(weight.detach(), dtype), dtype
        # oneDNN takes the bias in float32. A folded one is large, and its rounding shows.
        self.bias, self.rounded_bias = bias.detach(), bias.detach().to(dtype)
        self.activation, self.stride = activation, [stride] * 2
        pads = weight.shape[-1] > 1
        self.border = border if pads and border != "zeros" else None
        self.padding = [int(pads and not self.border)] * 2

    @classmethod
    def of(cls, layer: Conv, dtype: torch.dtype, **changed: Any) -> "Kernel":
        """For `layer`, with any of its weight, bias and activation changed."""
        own = {name: getattr(layer, name) for name in ("weight", "bias", "border", "activation")}
        return cls(dtype=dtype, stride=layer.stride[0], **own | changed)

    def forward(self, x: Tensor) -> Tensor:
        x = (_padded(x, self.border) if self.border else x).to(self.dtype)
        if self._is_fusable and not torch.is_grad_enabled():
            # The operator that torch.compile would choose on a CPU.
            name, geometry = ONEDNN_NAMES[self.activation], (self.padding, self.stride, [1, 1], 1)
            fused = torch.ops.mkldnn._convolution_pointwise
            return fused(x, self._packed, self.bias, *geometry, name, [], "")
        x = convolve(x, self.weight, self.rounded_bias, self.stride, self.padding)
        return self.activation(x, inplace=True) if self.activation else x  # type: ignore[call-arg]

    @property
    def _is_fusable(self) -> bool:
        """In float32, fusing gains nothing."""
        return self.dtype == torch.bfloat16 and self.weight.is_cpu and _onednn_takes_bfloat16()

    @cached_property
    def _packed(self) -> Tensor:
        geometry, shape = (self.padding, self.stride, [1, 1], 1), [1, self.weight.shape[1], 64, 64]
        return torch.ops.mkldnn._reorder_convolution_weight(self.weight, *geometry, shape)


def convolve(
    x: Tensor,
    weight: Tensor,
    bias: Tensor,
    stride: list[int],
    padding: list[int],
    transposed: bool = False,
) -> Tensor:
    """Whatever the host program has set for cuDNN, float32 is not TF32 and results repeat."""
    geometry = stride, padding, [1, 1], transposed, [0, 0], 1
    return torch._convolution(
        *(x, weight, bias, *geometry),
        benchmark=False,
        deterministic=True,
        cudnn_enabled=torch.backends.cudnn.enabled,
        allow_tf32=False,
    )


def laid_out(weight: Tensor, dtype: torch.dtype) -> Tensor:
    """Some releases of torch convolve wrongly on MPS with weights that are not contiguous."""
    layout = torch.contiguous_format if weight.is_mps else torch.channels_last
    return weight.to(dtype).contiguous(memory_format=layout)


@cache
def _onednn_takes_bfloat16() -> bool:
    return torch.backends.mkldnn.is_available() and torch.ops.mkldnn._is_mkldnn_bf16_supported()


def _padded(x: Tensor, border: str) -> Tensor:
    """On a CPU, F.pad copies a tile twice, and is slow with few channels."""
    whole = x.is_contiguous(memory_format=torch.channels_last) and x.shape[1] > 3
    if whole or x.requires_grad:
        return F.pad(x, (1, 1, 1, 1), mode=border)
    return ringed(x, inward=2 if border == "reflect" else 1)


class CpuJoin(Join):
    def forward(self, x: Tensor, skip: Tensor, gain: Tensor) -> Tensor:
        # Gains for a whole row let the inner loop run along it.
        gain = gain.expand(-1, -1, -1, skip.shape[3]).contiguous(memory_format=torch.channels_last)
        return double(F.pad(x, (1, 1, 1, 1), mode="replicate")).addcmul_(skip, gain)
