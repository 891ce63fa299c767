"""Different styles in different places.

`shares` is [1, K, H, W] and sums to 1 over K styles. Without it, row b of a style's values goes
with picture b of the batch.
"""

from functools import reduce

import torch
from torch import Tensor

from .layers import Affine


def spread(values: Tensor, shares: Tensor | None, dtype: torch.dtype) -> Tensor:
    """Per-channel values [K, C] as a tensor that broadcasts over a feature map."""
    if shares is None:
        return values[..., None, None].to(dtype)
    return (shares.permute(0, 2, 3, 1).to(dtype) @ values.to(dtype)).permute(0, 3, 1, 2)


def apply(affine: Affine, x: Tensor, shares: Tensor | None = None) -> Tensor:
    if shares is None:
        return affine(x)
    parts = (
        Affine(affine.matrix[k, None], affine.offset[k, None])(x).mul_(share)
        for k, share in enumerate(shares.to(x.dtype).split(1, 1))
    )
    return reduce(Tensor.add_, parts)
