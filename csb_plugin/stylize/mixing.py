"""How much of each style goes where."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor


class Mix(NamedTuple):
    """One mixed code, or K codes with their `shares` [1, K, H, W].

    `coverage` is how much of each pixel any style paints.
    """

    codes: Tensor
    shares: Tensor | None
    coverage: Tensor | float


def mix(codes: Tensor, weights: Sequence[float], regions: Sequence[Tensor | None]) -> Mix:
    """A masked style covers its region by its weight, up to 1. The others share what is left."""
    free = [w if region is None else 0.0 for w, region in zip(weights, regions, strict=True)]
    total = sum(free)
    background = codes.new_tensor([weight / (total or 1) for weight in free])[None] @ codes
    masked = {k: region for k, region in enumerate(regions) if region is not None}
    if not masked:
        return Mix(background, None, 1.0)
    covers = torch.cat([region * weights[k] for k, region in masked.items()], 1)
    covered = covers.sum(1, keepdim=True)
    codes, coverage = codes[list(masked)], covered.clamp(max=1)
    if total:
        codes, covers = torch.cat([codes, background]), torch.cat([covers, 1 - coverage], 1)
    # The decoder looks past the painted area, so even bare pixels need shares that sum to 1.
    covers = covers + 1e-6
    shares = covers / covers.sum(1, keepdim=True) if len(codes) > 1 else None
    return Mix(codes, shares, 1.0 if total else coverage)
