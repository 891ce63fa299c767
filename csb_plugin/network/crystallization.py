"""Crystallization: a feature map's nuclei, from its covariance in place of an SVD."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, reduce

import torch
from torch import Tensor

from ..memory import row_bands
from .layers import Affine, Op

BAND_VALUES = 2**20
# Along each side, for the rough mean.
SAMPLES = 16
SPARE_VECTORS = 12
MOST_ROUNDS, TOLERANCE = 6, 1e-6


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
    count = features.shape[2] * features.shape[3]

    def products(band: Tensor) -> Tensor:
        rows = band.flatten(1, 2)
        # alpha scales before rounding, so that float16 cannot overflow.
        return torch.baddbmm(rows[:, :1], rows.mT, rows, beta=0, alpha=1 / count).float()

    centre, offset, second = _about_centre(features, weight, products)
    return Moments(centre + offset, second - offset[..., None] * offset[:, None], count)


def measure_spread(features: Tensor, weight: Tensor | None = None) -> tuple[Tensor, Tensor]:
    """Only the means and variances of `measure`, for much less work."""
    if features.is_cpu and weight is None and len(features) == 1 and not features.requires_grad:
        return _spread_by_batch_norm(features)
    count = features.shape[2] * features.shape[3]
    centre, offset, second = _about_centre(features, weight, lambda x: _total(x * x) / count)
    return centre + offset, (second - offset.square()).clamp(min=0)


def _spread_by_batch_norm(features: Tensor) -> tuple[Tensor, Tensor]:
    """Its kernel is four times as fast. It adds up in float32, so it is given a band at a time."""
    bands = [features[:, :, rows] for rows in _rows(features)]
    # With float32 running statistics, 16-bit features get float32 results.
    running = torch.zeros(2, features.shape[1])
    spreads = [torch.batch_norm_update_stats(band, running[0], running[1], 0) for band in bands]
    means, variances = map(torch.stack, zip(*spreads, strict=True))
    shares = torch.tensor([[band.shape[2] / features.shape[2] for band in bands]])
    mean = shares @ means
    return mean, shares @ (variances + (means - mean).square())


def _rows(features: Tensor) -> list[slice]:
    return list(row_bands(features, max(BAND_VALUES // features.shape[1], 4096)))


def _about_centre(
    features: Tensor, weight: Tensor | None, product: Op
) -> tuple[Tensor, Tensor, Tensor]:
    """A rough mean, the true mean's offset from it, and the sum of `product` around it.

    Sums around a rough mean take one pass, and are precise enough in 16 bits.
    """
    height, width = features.shape[2:]
    # Few CPUs multiply float16 quickly, and the weights of a small element would overflow it.
    widens = features.dtype == torch.float16 and (features.is_cpu or weight is not None)
    dtype, count = torch.float32 if widens else features.dtype, height * width
    rows = _rows(features)
    bands = [features[:, :, each].movedim(1, 3) for each in rows]
    if weight is None:
        roots: Sequence[Tensor | None] = [None] * len(rows)
        samples = features[..., :: height // SAMPLES + 1, :: width // SAMPLES + 1]
        centre = samples.float().mean((2, 3))
    else:
        shares = weight.movedim(1, 3) + 1e-8
        shares = shares / shares.mean((1, 2), keepdim=True)
        roots = [shares[:, each].sqrt().to(dtype) for each in rows]
        weighted = (
            band * shares[:, each].to(dtype) for band, each in zip(bands, rows, strict=True)
        )
        centre = reduce(torch.add, map(_total, weighted)) / count
    centre, firsts, seconds = centre.detach().to(dtype), [], []
    for band, root in zip(bands, roots, strict=True):
        centred = band - centre[:, None, None]
        centred = centred if root is None else centred * root
        firsts.append(_total(centred if root is None else centred * root))
        seconds.append(product(centred))
    return centre.float(), reduce(torch.add, firsts) / count, reduce(torch.add, seconds)


def _total(band: Tensor) -> Tensor:
    """Of [B, h, W, C]. A CPU adds up in float32 anyway, and would copy the band if asked to."""
    return band.sum(2, dtype=None if band.is_cpu else torch.float32).sum(1, dtype=torch.float32)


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
    moved = covariance @ _first_basis(channels, count + SPARE_VECTORS)
    for _ in range(MOST_ROUNDS):
        for _ in range(2):
            basis = torch.linalg.qr(covariance @ (covariance @ moved)).Q
            moved = covariance @ basis
        values, turn = (each[..., -count:] for each in torch.linalg.eigh(basis.mT @ moved))
        vectors = basis @ turn
        residual = (moved @ turn).div_(values[:, None]).sub_(vectors)
        if residual.abs().max() < TOLERANCE:
            break
    return vectors


@cache
def _first_basis(*shape: int) -> Tensor:
    return torch.randn(shape, generator=torch.Generator().manual_seed(0), dtype=torch.float64)
