"""The parts of the bundled model's style code that follow sigma."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from .statistics import Moments, measure

PALETTE_SIZE = 12
COLOUR_FEATURES = PALETTE_SIZE + 6


class ColourAxes(NamedTuple):
    """The mean colour, the square root of the RGB covariance, and that root's inverse."""

    mean: Tensor
    root: Tensor
    whitening: Tensor


def colour_axes(image: Tensor, floor: float = 1e-5) -> ColourAxes:
    colours = measure(image)
    values, vectors = torch.linalg.eigh(colours.covariance.cpu())
    deviations = (values.clamp(min=0) + floor).sqrt()[:, None]
    roots = (((vectors * d) @ vectors.mT).to(image.device) for d in (deviations, 1 / deviations))
    return ColourAxes(colours.mean, *roots)


def describe_colours(image: Tensor) -> tuple[Tensor, Tensor]:
    """The palette (the root, then the mean), and features of its shape."""
    axes = colour_axes(image)
    white = axes.whitening @ (image.flatten(2) - axes.mean[..., None])
    palette = torch.cat([axes.root.flatten(1), axes.mean], 1)
    skew, kurtosis = (white**3).mean(2), (white**2).square().mean(2)
    return palette, torch.cat([palette * 4, skew.asinh(), kurtosis.asinh()], 1)


def describe_level(moments: Moments) -> Tensor:
    return torch.cat([moments.mean.asinh(), (moments.variance + 1e-4).log() / 2], 1)


class Modulator(nn.Module):
    """A style's statistics to the decoder's gains and biases.

    Inputs are clamped and outputs bounded, or a rare style drives the decoder to huge values.
    """

    centre: Tensor
    variance: Tensor
    batches: Tensor

    def __init__(self, inputs: int, outputs: int, hidden: int) -> None:
        super().__init__()
        self.register_buffer("centre", torch.zeros(inputs))
        self.register_buffer("variance", torch.ones(inputs))
        self.register_buffer("batches", torch.zeros(()))
        last = nn.Linear(hidden, 2 * outputs)
        nn.init.zeros_(last.weight)
        nn.init.zeros_(last.bias)
        self.layers = nn.Sequential(
            nn.Linear(inputs, hidden), nn.SiLU(), nn.Linear(hidden, hidden), nn.SiLU(), last
        )

    def forward(self, statistics: Tensor) -> Tensor:
        if self.training:
            self._track(statistics.detach())
        standard = (statistics - self.centre) * (self.variance + 1e-3).rsqrt()
        gain, bias = self.layers(standard.clamp(-3, 3)).tanh().chunk(2, 1)
        return torch.cat([1 + 2 * gain, 2 * bias], 1)

    def _track(self, statistics: Tensor) -> None:
        self.batches += 1
        rate = (1 / self.batches).clamp(min=0.01)
        self.centre.lerp_(statistics.mean(0), rate)
        self.variance.lerp_((statistics - self.centre).square().mean(0), rate)
