"""Whether a style survives reduced precision. Hard black and white marks magnify rounding."""

import torch
from torch import Tensor

from ..filters import resize
from ..network import Network
from ..network.grain import still_grain

SIDE, KC = 128, 4
# The aim is 45 dB PSNR on footage, which can come out several dB below the trial picture.
LEAST_DECIBELS = 50.5


@torch.inference_mode()
def is_accurate(rough: Network, exact: Network, code: Tensor) -> bool:
    """Judged on a fixed picture, so that every frame and chunk gets the same answer."""
    picture = clouds(SIDE).to(code.device)
    grain = [field.to(code.device) for field in still_grain(exact.grain_channels, SIDE, SIDE)]
    a, b = (each(picture, code[None], KC, grain=grain).clamp(0, 1) for each in (rough, exact))
    return (a - b).square().mean().item() < 10 ** (-LEAST_DECIBELS / 10)


def clouds(size: int) -> Tensor:
    """A square of noise that weakens with frequency and is mostly grey, as a photograph is."""
    seeded, picture = torch.Generator().manual_seed(0), torch.full((1, 3, size, size), 0.5)
    for side in (2**octave for octave in range(1, size.bit_length())):
        colour, grey = (torch.randn(1, count, side, side, generator=seeded) for count in (3, 1))
        picture += resize(0.3 * colour + grey, (size, size)) * (0.35 / side)
    return picture.clamp_(0, 1)
