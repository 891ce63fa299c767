"""The moments of a feature map: all that the network knows of a picture as a whole."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from .layers import Affine, as_rows


@dataclass(frozen=True)
class Moments:
    """Per picture: channel means [B, C] and the biased covariance [B, C, C] of `count` places."""

    mean: Tensor
    covariance: Tensor
    count: int

    @property
    def variance(self) -> Tensor:
        return self.covariance.diagonal(dim1=1, dim2=2)

    def mapped(self, affine: Affine) -> "Moments":
        """The moments that the features would have after `affine`."""
        mean = (affine.matrix @ self.mean[..., None])[..., 0] + affine.offset
        return Moments(mean, affine.matrix @ self.covariance @ affine.matrix.mT, self.count)


def measure(features: Tensor, weight: Tensor | None = None) -> Moments:
    """In float32, of [B, C, H, W], each position counting by `weight` [B, 1, H, W] if given."""
    mean, error, rows = _centred(features, weight)
    covariance = (rows.mT @ rows).float() / rows.shape[1] - error[..., None] * error[:, None]
    return Moments(mean, covariance, rows.shape[1])


def measure_spread(features: Tensor, weight: Tensor | None = None) -> tuple[Tensor, Tensor]:
    """Only the means and variances of `measure`, for much less work."""
    mean, error, rows = _centred(features, weight)
    return mean, (_mean(rows * rows) - error.square()).clamp(min=0)


def _centred(features: Tensor, weight: Tensor | None) -> tuple[Tensor, Tensor, Tensor]:
    """The mean, the error of its rounding, and the weighted rows less the rounded mean."""
    rows = as_rows(features)
    # Sums of squares overflow float16. bfloat16 has the range, and is much faster than float32.
    rows = rows.float() if rows.dtype == torch.float16 else rows
    if weight is None:
        centre = rows.detach().mean(1, keepdim=True)
        rows = rows - centre
        error = _mean(rows)
    else:
        shares = as_rows(weight) + 1e-8
        roots = (shares / shares.mean(1, keepdim=True)).sqrt().to(rows.dtype)
        centre = (rows.detach() * roots.square()).mean(1, keepdim=True)
        rows = (rows - centre) * roots
        error = _mean(rows * roots)
    return centre[:, 0] + error, error, rows


def _mean(rows: Tensor) -> Tensor:
    return rows.mean(1, dtype=torch.float32)


class Statistics(nn.Module):
    """The two measures as a module, so that a runtime can exchange them."""

    def forward(self, features: Tensor, weight: Tensor | None = None) -> Moments:
        return measure(features, weight)

    def spread(self, features: Tensor, weight: Tensor | None = None) -> tuple[Tensor, Tensor]:
        return measure_spread(features, weight)
