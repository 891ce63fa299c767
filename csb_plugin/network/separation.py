"""Separation and enhancement, as affine maps of the encoder's features F."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from .crystallization import Crystallization
from .layers import Affine
from .statistics import Moments


class Enhanced(NamedTuple):
    """The maps from F to E and to norm(E)."""

    plain: Affine
    normalised: Affine


class Separation(nn.Module):
    """E = g(S) + f(F), where S is F with only some of its nuclei."""

    def __init__(self, channels: int, variance_floor: float) -> None:
        super().__init__()
        self.crystallization = Crystallization()
        self.f = nn.Conv2d(channels, channels, 1, groups=channels)
        self.g = nn.Conv2d(channels, channels, 1, groups=channels)
        self.variance_floor = variance_floor
        for layer in (self.f, self.g):
            nn.init.constant_(layer.weight, 0.5)
            nn.init.zeros_(layer.get_parameter("bias"))

    def content(self, moments: Moments, kc: int) -> Enhanced:
        dropped = self.crystallization(moments, kc)
        return self._enhance(moments, torch.eye(dropped.shape[-1], device=dropped.device) - dropped)

    def style(self, moments: Moments, ks: int) -> Enhanced:
        return self._enhance(moments, self.crystallization(moments, ks))

    def _enhance(self, moments: Moments, kept: Tensor) -> Enhanced:
        f, g = self.f.weight.flatten(), self.g.weight.flatten()
        bias = self.f.get_parameter("bias") + self.g.get_parameter("bias")
        matrix = torch.diag(f) + g[:, None] * kept
        variance = ((matrix @ moments.covariance) * matrix).sum(-1).clamp(min=0)
        unbiased = variance * (moments.count / max(moments.count - 1, 1))
        plain = Affine(matrix, (f + g) * moments.mean + bias)
        scale = (unbiased + self.variance_floor).rsqrt()
        normalised = Affine(matrix * scale[..., None], torch.zeros_like(scale))
        return Enhanced(*(each.after_subtracting(moments.mean) for each in (plain, normalised)))
