"""A convolution with its border and activation, bound to a precision."""

from functools import cache, partial

import torch
import torch.nn.functional as F
from torch import Tensor

from ..filters import ringed
from .layers import Op


def convolution(
    weight: Tensor,
    bias: Tensor,
    dtype: torch.dtype,
    border: str,
    activation: Op | None,
    stride: int = 1,
) -> Op:
    """A convolution whose border is padded by one pixel in `border` mode, unless it is 1x1."""
    weight, rounded_bias = weight.to(dtype, memory_format=torch.channels_last), bias.to(dtype)
    pads = weight.shape[-1] > 1
    padding = int(pads and border == "zeros")
    fusable = weight.is_cpu and dtype == torch.bfloat16 and _onednn_takes_bfloat16()
    # oneDNN takes the bias in float32. A folded one is large, and its rounding shows.
    fused = cache(partial(_fused, weight, bias, [stride] * 2, [padding] * 2, activation))

    def run(x: Tensor) -> Tensor:
        x = (_padded(x, border) if pads and not padding else x).to(dtype)
        if fusable and not torch.is_grad_enabled():
            return fused()(x)
        x = F.conv2d(x, weight, rounded_bias, stride, padding)
        return activation(x) if activation else x

    return run


def _fused(
    weight: Tensor, bias: Tensor, stride: list[int], padding: list[int], activation: Op | None
) -> Op:
    """The operators that torch.compile would choose on a CPU. They have no gradient."""
    geometry, onednn = (padding, stride, [1, 1], 1), torch.ops.mkldnn
    packed = onednn._reorder_convolution_weight(weight, *geometry, [1, weight.shape[1], 64, 64])
    names: dict[Op | None, str] = {None: "none", relu: "relu", silu: "swish"}
    name = names[activation]
    return lambda x: onednn._convolution_pointwise(x, packed, bias, *geometry, name, [], "")


@cache
def _onednn_takes_bfloat16() -> bool:
    return torch.backends.mkldnn.is_available() and torch.ops.mkldnn._is_mkldnn_bf16_supported()


def _padded(x: Tensor, border: str) -> Tensor:
    """F.pad copies a tile twice, and is slow with few channels."""
    whole = x.is_contiguous(memory_format=torch.channels_last) and x.shape[1] > 3
    if whole or x.requires_grad or not x.is_cpu:
        return F.pad(x, (1, 1, 1, 1), mode=border)
    return ringed(x, inward=2 if border == "reflect" else 1)


def relu(x: Tensor) -> Tensor:
    return x.relu_()


def silu(x: Tensor) -> Tensor:
    return F.silu(x, inplace=not x.requires_grad)
