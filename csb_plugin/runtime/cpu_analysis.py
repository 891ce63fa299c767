"""The network's global steps, arranged for a CPU's cache and for LAPACK."""

from collections.abc import Iterator
from functools import cache

import torch
from torch import Tensor

from ..memory import row_bands
from ..network.crystallization import Crystallization
from ..network.statistics import Moments, Statistics

BAND_VALUES = 2**20
SPARE_VECTORS = 12
MOST_ROUNDS, TOLERANCE = 6, 1e-6


class BandedStatistics(Statistics):
    """Measures bands of rows that stay in the cache, and pools them."""

    def forward(self, features: Tensor, weight: Tensor | None = None) -> Moments:
        if features[0].numel() <= BAND_VALUES:
            return super().forward(features, weight)
        bands, weights, shares = _split(features, weight)
        parts = list(map(super().forward, bands, weights))
        mean, offsets = _pooled([part.mean for part in parts], shares)
        covariance = (offsets * shares).mT @ offsets
        for part, share in zip(parts, shares.split(1, 1), strict=True):
            covariance.addcmul_(part.covariance, share)
        return Moments(mean, covariance, features[0, 0].numel())

    def spread(self, features: Tensor, weight: Tensor | None = None) -> tuple[Tensor, Tensor]:
        bands, weights, shares = _split(features, weight)
        is_plain = weight is None and len(features) == 1
        parts = map(_by_batch_norm, bands) if is_plain else map(super().spread, bands, weights)
        means, variances = zip(*parts, strict=True)
        mean, offsets = _pooled(list(means), shares)
        return mean, ((torch.stack(variances, 1) + offsets.square()) * shares).sum(1)


def _split(
    features: Tensor, weight: Tensor | None
) -> tuple[Iterator[Tensor], list[Tensor | None], Tensor]:
    """Bands, their weights, and the share [B, bands, 1] that each has in the whole."""
    rows = list(row_bands(features, max(BAND_VALUES // features.shape[1], 4096)))
    if weight is None:
        sizes = torch.tensor([[each.stop - each.start for each in rows]])
    else:
        sizes = torch.stack([(weight[:, :, each] + 1e-8).sum((1, 2, 3)) for each in rows], 1)
    weights = [None if weight is None else weight[:, :, each] for each in rows]
    shares = (sizes / sizes.sum(1, keepdim=True))[..., None]
    return (features[:, :, each] for each in rows), weights, shares


def _pooled(means: list[Tensor], shares: Tensor) -> tuple[Tensor, Tensor]:
    """The mean of the whole, and each band's offset from it."""
    stacked = torch.stack(means, 1)
    mean = (stacked * shares).sum(1)
    return mean, stacked - mean[:, None]


def _by_batch_norm(band: Tensor) -> tuple[Tensor, Tensor]:
    """Its kernel is four times as fast. With float32 running values it gives float32 results."""
    running = torch.zeros(2, band.shape[1])
    mean, variance = torch.batch_norm_update_stats(band, running[0], running[1], 0)
    return mean[None], variance[None]


class SubspaceCrystallization(Crystallization):
    """A few nuclei lie within a small subspace, which is cheap to find and to solve."""

    def leading(self, covariance: Tensor, count: int) -> Tensor:
        channels = covariance.shape[-1]
        if 8 * (count + SPARE_VECTORS) > channels:
            return super().leading(covariance, count)
        # The shift keeps the basis whole on dead channels and flat frames.
        shift = 1e-9 * covariance.amax((1, 2), keepdim=True) + 1e-12
        matrix = covariance.double() + shift * torch.eye(channels)
        moved = matrix @ _first_basis(channels, count + SPARE_VECTORS)
        for _ in range(MOST_ROUNDS):
            for _ in range(2):
                basis = torch.linalg.qr(matrix @ (matrix @ moved)).Q
                moved = matrix @ basis
            values, turn = (each[..., -count:] for each in torch.linalg.eigh(basis.mT @ moved))
            vectors = basis @ turn
            if (moved @ turn).div_(values[:, None]).sub_(vectors).abs().max() < TOLERANCE:
                break
        return vectors.float() @ vectors.float().mT


@cache
def _first_basis(*shape: int) -> Tensor:
    return torch.randn(shape, generator=torch.Generator().manual_seed(0), dtype=torch.float64)
