"""Separation and enhancement, as affine maps of the encoder's features F."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from .crystallization import Moments, leading_projector
from .layers import Affine, weight_and_bias


class Enhanced(NamedTuple):
    """The maps from F to E and to norm(E)."""

    plain: Affine
    normalised: Affine


class Separation(nn.Module):
    """E = g(S) + f(F), where S is F with only some of its nuclei."""

    def __init__(self, channels: int, variance_floor: float) -> None:
        super().__init__()
        self.f = nn.Conv2d(channels, channels, 1, groups=channels)
        self.g = nn.Conv2d(channels, channels, 1, groups=channels)
        self.variance_floor = variance_floor
        for weight, bias in map(weight_and_bias, (self.f, self.g)):
            nn.init.constant_(weight, 0.5)
            nn.init.zeros_(bias)

    def content(self, moments: Moments, kc: int) -> Enhanced:
        dropped = leading_projector(moments, kc)
        return self._enhance(moments, torch.eye(dropped.shape[-1], device=dropped.device) - dropped)

    def style(self, moments: Moments, ks: int) -> Enhanced:
        return self._enhance(moments, leading_projector(moments, ks))

    def _enhance(self, moments: Moments, kept: Tensor) -> Enhanced:
        (f, f_bias), (g, g_bias) = weight_and_bias(self.f), weight_and_bias(self.g)
        f, g = f.flatten(), g.flatten()
        matrix = torch.diag(f) + g[:, None] * kept
        variance = ((matrix @ moments.covariance) * matrix).sum(-1).clamp(min=0)
        unbiased = variance * (moments.count / max(moments.count - 1, 1))
        plain = Affine(matrix, (f + g) * moments.mean + f_bias + g_bias)
        scale = (unbiased + self.variance_floor).rsqrt()
        normalised = Affine(matrix * scale[..., None], torch.zeros_like(scale))
        return Enhanced(*(each.after_subtracting(moments.mean) for each in (plain, normalised)))
