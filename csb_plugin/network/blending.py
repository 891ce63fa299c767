"""Blending: a style's weights sigma, and the affine map that applies them to content."""

import torch
from torch import Tensor, nn

from .layers import Affine
from .separation import Enhanced
from .statistics import Moments


def _linear(layer: nn.Conv2d) -> tuple[Tensor, Tensor]:
    return layer.weight.flatten(1), layer.get_parameter("bias")


class Blending(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.J, self.K, self.W, self.R = (nn.Conv2d(channels, channels, 1) for _ in range(4))
        nn.init.ones_(self.W.get_parameter("bias"))
        # sigma divides by this bias, so training leaves it alone.
        nn.init.ones_(self.K.get_parameter("bias")).requires_grad_(False)

    def sigma(self, moments: Moments, style: Enhanced) -> Tensor:
        """[B, C]. Row i of T sums to n * k_bias[i], because norm(Es) has zero mean."""
        (k, k_bias), (w, w_bias) = _linear(self.K), _linear(self.W)
        projection = k @ style.normalised.matrix
        gram = projection @ moments.covariance @ projection.mT + torch.outer(k_bias, k_bias)
        return (w.T * gram / k_bias[:, None]).sum(-2) + w_bias

    def forward(self, content: Enhanced, sigma: Tensor) -> Affine:
        """R(sigma * J(norm(Ec)) + Ec) as affine maps of the encoder's features.

        `sigma` is [B, K, C], and there is a map for each picture and each of its K styles.
        """
        (j, j_bias), (r, r_bias) = _linear(self.J), _linear(self.R)
        plain, normalised = (Affine(m[:, None], offset[:, None]) for m, offset in content)
        matrix = sigma[..., None] * (j @ normalised.matrix) + plain.matrix
        offset = sigma * (normalised.offset @ j.T + j_bias) + plain.offset
        return Affine(r @ matrix, offset @ r.T + r_bias)
