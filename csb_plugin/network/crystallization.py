"""Crystallization: a feature map's nuclei, from its covariance in place of an SVD."""

from dataclasses import dataclass

import torch
from torch import Tensor

from .layers import Affine, as_rows

# Rows are taken in runs that stay in cache, and the runs are added up in float32.
RUN_VALUES = 2**20
SPARE_VECTORS = 12
ITERATIONS = 12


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
    """Moments of [B, C, H, W], each position counting by `weight` [B, 1, H, W] if given."""
    rows = as_rows(features)
    count, channels = rows.shape[1:]
    length = max(RUN_VALUES // channels, 4096) if rows.is_cpu else count
    runs = rows.split(length, 1)
    # Few CPUs multiply float16 quickly.
    dtype = torch.float32 if rows.is_cpu and rows.dtype == torch.float16 else rows.dtype
    if weight is None:
        roots: list[Tensor | None] = [None] * len(runs)
        mean = sum(run.mean(1, dtype=torch.float32) * (run.shape[1] / count) for run in runs)
    else:
        shares = as_rows(weight) + 1e-8
        shares = (shares / shares.mean(1, keepdim=True)).split(length, 1)
        roots = [share.sqrt().to(dtype) for share in shares]
        mean = sum((s.mT @ run.float())[:, 0] for s, run in zip(shares, runs, strict=True)) / count
    assert isinstance(mean, Tensor)
    centre = mean[:, None].to(dtype)
    covariance = mean.new_zeros(len(mean), channels, channels)
    for run, root in zip(runs, roots, strict=True):
        centred = run - centre if root is None else (run - centre) * root
        # alpha scales before rounding, so that float16 cannot overflow.
        product = torch.baddbmm(centre, centred.mT, centred, beta=0, alpha=1 / count)
        covariance = covariance + product
    return Moments(mean, covariance, count)


def leading_projector(moments: Moments, cursor: int) -> Tensor:
    """The projector [B, C, C] on nuclei `[:cursor]`, largest first, sliced as in Python."""
    covariance = moments.covariance.detach()
    channels = covariance.shape[-1]
    count = len(range(min(channels, moments.count))[:cursor])
    if count in (0, channels):
        return (torch.eye(channels, device=covariance.device) * bool(count)).expand_as(covariance)
    # On the CPU: GPUs are slow at small eigenproblems, and MPS has no float64.
    vectors = _leading_vectors(covariance.cpu().double(), count).float().to(covariance.device)
    return vectors @ vectors.mT


def _leading_vectors(covariance: Tensor, count: int) -> Tensor:
    channels = covariance.shape[-1]
    # The jitter lets eigh converge on dead channels and on flat frames.
    jitter = 1e-9 * covariance.amax((1, 2), keepdim=True) + 1e-12
    covariance = covariance + jitter * torch.eye(channels)
    if 8 * (count + SPARE_VECTORS) > channels:
        return torch.linalg.eigh(covariance).eigenvectors[..., -count:]
    seeded = torch.Generator().manual_seed(0)
    basis = torch.randn(channels, count + SPARE_VECTORS, generator=seeded, dtype=torch.float64)
    for _ in range(ITERATIONS):
        basis = torch.linalg.qr(covariance @ (covariance @ basis)).Q
    return basis @ torch.linalg.eigh(basis.mT @ covariance @ basis).eigenvectors[..., -count:]
