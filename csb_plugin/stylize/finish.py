"""From the network's painting to the frame that the user gets."""

import torch
from torch import Tensor

from ..filters import luma

# The span of a frame's values over which the look fades in, from none to full.
FLAT, CONTRASTY = 0.03, 0.25


def presence(guide: Tensor) -> Tensor:
    """The network would raise a black or flat frame's noise to the style's full contrast."""
    span = (guide.amax((2, 3), True) - guide.amin((2, 3), True)).amax(1, True)
    ramp = ((span - FLAT) / (CONTRASTY - FLAT)).clamp_(0, 1)
    return ramp * ramp * (3 - 2 * ramp)


def keep_colour(painting: Tensor, source: Tensor, amount: float) -> Tensor:
    """Move the painting's chroma towards the source's, and keep its light and dark."""
    if not amount:
        return painting
    difference = source - painting
    return difference.sub_(luma(difference)).mul_(amount).add_(painting).clamp_(0, 1)


def blend(source: Tensor, painting: Tensor, amount: Tensor) -> Tensor:
    """Exactly the source where `amount` is 0."""
    if amount.is_cpu and amount.numel() == 1 and amount == 1:
        return painting
    return torch.lerp(source, painting, amount)
