"""Whether a style survives reduced precision. Hard black and white marks magnify rounding."""

import torch
from torch import Tensor

from ..filters import resize
from ..network import Network
from ..preset import Look
from ..preset.style import Code, Origin
from .codes import as_tensor
from .runner import Runner

SIDE = 128
# The aim is 45 dB PSNR on footage, which can come out several dB below the trial picture.
LEAST_DECIBELS = 50.5

_verdicts: dict[tuple[Origin, torch.device, torch.dtype], bool] = {}


@torch.inference_mode()
def is_accurate(network: Network, code: Code, device: torch.device, dtype: torch.dtype) -> bool:
    """Judged on a fixed picture, so that every frame and chunk gets the same answer."""
    key = code.origin, device, dtype
    if key not in _verdicts:
        picture, codes = _clouds().to(device), as_tensor(code)[None]
        rough, exact = (
            _painted(Runner(network.to(device), device, each, SIDE), picture, codes)
            for each in (dtype, torch.float32)
        )
        _verdicts[key] = (rough - exact).square().mean().item() < 10 ** (-LEAST_DECIBELS / 10)
    return _verdicts[key]


def _painted(runner: Runner, picture: Tensor, codes: Tensor) -> Tensor:
    levels = runner.encode(picture)
    return runner.decode(levels, runner.network.analyse(levels, Look.kc), codes, None, (SIDE, SIDE))


def _clouds() -> Tensor:
    """Noise that weakens with frequency and is mostly grey, as a photograph's detail does."""
    seeded, picture = torch.Generator().manual_seed(0), torch.full((1, 3, SIDE, SIDE), 0.5)
    for side in (2, 4, 8, 16, 32, 64, SIDE):
        colour, grey = (torch.randn(1, count, side, side, generator=seeded) for count in (3, 1))
        picture += resize(0.3 * colour + grey, (SIDE, SIDE)) * (0.35 / side)
    return picture.clamp_(0, 1)
