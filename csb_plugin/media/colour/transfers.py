"""Transfer functions. `decode` gives linear light with white at 1; neither changes its input."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor

TINY = 1e-12
REFERENCE_WHITE_NITS = 203


def power_(values: Tensor, exponent: float) -> Tensor:
    """In place, for positive values. On a CPU this is several times quicker than `pow`."""
    return values.log_().mul_(exponent).exp_()


def power(values: Tensor, exponent: float) -> Tensor:
    return power_(values.clamp(min=TINY), exponent)


@dataclass(frozen=True)
class Transfer:
    """Linear, and the base of the others."""

    def decode(self, code: Tensor) -> Tensor:
        return code

    def encode(self, light: Tensor) -> Tensor:
        return light


@dataclass(frozen=True)
class Srgb(Transfer):
    """Both pieces are joined by clamps, as `where` costs more than all the rest."""

    def decode(self, code: Tensor) -> Tensor:
        curved = power_(code.clamp(min=0.04045).add_(0.055).mul_(1 / 1.055), 2.4)
        return curved.sub_(0.00313081).relu_().add_(code.clamp(max=0.04045), alpha=1 / 12.92)

    def encode(self, light: Tensor) -> Tensor:
        curved = power_(light.clamp(min=0.0031308), 1 / 2.4).mul_(1.055).sub_(0.055)
        return torch.minimum(curved, light * 12.92, out=curved)


@dataclass(frozen=True)
class Gamma(Transfer):
    gamma: float

    def decode(self, code: Tensor) -> Tensor:
        return power_(code.abs().add_(TINY), self.gamma).mul_(code.sign())

    def encode(self, light: Tensor) -> Tensor:
        return power_(light.abs().add_(TINY**2), 1 / self.gamma).mul_(light.sign())


@dataclass(frozen=True)
class Cineon(Transfer):
    """Kodak's printing density: black at code 95, white at 685, 300 codes to a decade."""

    BLACK = 10 ** ((95 - 685) / 300)
    DECADE = 300 / 1023 / math.log(10)

    def decode(self, code: Tensor) -> Tensor:
        exposure = (code - 685 / 1023).div_(self.DECADE).exp_()
        return exposure.sub_(self.BLACK).div_(1 - self.BLACK)

    def encode(self, light: Tensor) -> Tensor:
        exposure = (light * (1 - self.BLACK)).add_(self.BLACK).clamp_(min=TINY)
        return exposure.log_().mul_(self.DECADE).add_(685 / 1023)


@dataclass(frozen=True)
class Pq(Transfer):
    """SMPTE ST 2084."""

    M1, M2 = 2610 / 16384, 2523 / 32
    C1, C2, C3 = 3424 / 4096, 2413 / 128, 2392 / 128
    PEAK = 10000 / REFERENCE_WHITE_NITS

    def decode(self, code: Tensor) -> Tensor:
        root = power_(code.clamp(TINY, 1), 1 / self.M2)
        ratio = (root - self.C1).div_(root.mul_(-self.C3).add_(self.C2))
        return power_(ratio.clamp_(min=1e-4), 1 / self.M1).mul_(self.PEAK)

    def encode(self, light: Tensor) -> Tensor:
        root = power_((light / self.PEAK).clamp_(TINY**2, 1), self.M1)
        ratio = (root * self.C2).add_(self.C1).div_(root.mul_(self.C3).add_(1))
        return power_(ratio, self.M2)


@dataclass(frozen=True)
class Hlg(Transfer):
    """BT.2100 hybrid log-gamma, as a 1000-nit display shows it."""

    A, B, C = 0.17883277, 0.28466892, 0.55991073
    SYSTEM_GAMMA = 1.2
    PEAK = 1000 / REFERENCE_WHITE_NITS

    def decode(self, code: Tensor) -> Tensor:
        upper = code.clamp(min=0.5).sub_(self.C).div_(self.A).exp_().add_(self.B - 1).div_(12)
        scene = upper.add_(code.clamp(0, 0.5).square_(), alpha=1 / 3).relu_()
        return scene.mul_(power(self._luminance(scene), self.SYSTEM_GAMMA - 1).mul_(self.PEAK))

    def encode(self, light: Tensor) -> Tensor:
        shown = (light / self.PEAK).relu_()
        scene = shown.mul_(power(self._luminance(shown), 1 / self.SYSTEM_GAMMA - 1))
        upper = (scene * 12).clamp_(min=1).sub_(self.B).log_().mul_(self.A).add_(self.C - 0.5)
        return upper.add_(scene.clamp_(max=1 / 12).mul_(3).sqrt_())

    @staticmethod
    def _luminance(planes: Tensor) -> Tensor:
        return (planes[0] * 0.2627).add_(planes[1], alpha=0.6780).add_(planes[2], alpha=0.0593)
