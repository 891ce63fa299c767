"""Crystallization: a feature map's nuclei, from its covariance in place of an SVD."""

import math

import torch
from torch import Tensor, nn

from .statistics import Moments

# Rounding in bfloat16 can push eigenvalues this far below zero. A shift moves no eigenvector.
SHIFT = 1 / 256
# Enough to part the last nucleus from the next where they differ by a thousandth.
BASE_STEPS, STEPS_PER_DOUBLING = 28, 8


class Crystallization(nn.Module):
    def forward(self, moments: Moments, cursor: int) -> Tensor:
        """The projector [B, C, C] on nuclei `[:cursor]`, largest first, sliced as in Python."""
        covariance = moments.covariance.detach()
        channels = covariance.shape[-1]
        count = len(range(min(channels, moments.count))[:cursor])
        if count in (0, channels):
            identity = torch.eye(channels, device=covariance.device)
            return (identity * bool(count)).expand_as(covariance)
        return self.leading(covariance, count)

    def leading(self, covariance: Tensor, count: int) -> Tensor:
        """The projector on the `count` leading eigenvectors, by a fixed number of products.

        With its eigenvalues within 0..1, X² pushes them all towards 0 and 2X - X² towards 1, and
        neither changes their order. Each step takes whichever brings the trace nearer to `count`,
        so that many end at 1 and the rest at 0 (Niklasson's trace-correcting purification).
        """
        ranks = torch.arange(1, covariance.shape[-1] + 1, device=covariance.device)
        x = covariance + (1e-12 / ranks).diag_embed()  # This breaks the ties of a flat frame.
        x = x / x.square().sum((1, 2), keepdim=True).sqrt()
        x = (x + SHIFT * torch.eye(len(ranks), device=x.device)) / (1 + 2 * SHIFT)
        for _ in range(BASE_STEPS + math.ceil(STEPS_PER_DOUBLING * math.log2(count))):
            step = torch.baddbmm(x, x, x.mT, alpha=-1)
            direction = ((count - _trace(x)) * _trace(step)).sign()
            x = torch.addcmul(x, step, direction)
        return x


def _trace(matrices: Tensor) -> Tensor:
    return matrices.diagonal(dim1=1, dim2=2).sum(1)[:, None, None]
