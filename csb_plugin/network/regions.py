"""Different styles in different places.

Values have an axis of K styles after the batch's. `shares` [B, K, H, W] sum to 1 over it, and
without them K is 1. A batch of one serves every picture.
"""

from functools import reduce

import torch
from torch import Tensor

from .layers import Affine, as_rows


def spread(values: Tensor, shares: Tensor | None, dtype: torch.dtype) -> Tensor:
    """Per-channel values [B, K, C] as a tensor that broadcasts over a feature map."""
    if shares is None:
        return values[:, 0, :, None, None].to(dtype)
    rows = as_rows(shares).to(dtype) @ values.to(dtype)
    return rows.unflatten(1, shares.shape[2:]).permute(0, 3, 1, 2)


def apply(affine: Affine, x: Tensor, shares: Tensor | None) -> Tensor:
    styles = [Affine(*each) for each in zip(*(part.unbind(1) for part in affine), strict=True)]
    if shares is None:
        return styles[0](x)
    pairs = zip(styles, shares.to(x.dtype).split(1, 1), strict=True)
    return reduce(Tensor.add_, (style(x) * share for style, share in pairs))
