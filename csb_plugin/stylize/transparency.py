"""What the network sees where a picture is transparent."""

import torch
import torch.nn.functional as F
from torch import Tensor


def extend_colour(image: Tensor, alpha: Tensor) -> Tensor:
    """Replace what hides under alpha with colour spread from the element, so it gets no fringe.

    `image` is [1, 3, H, W] and `alpha` [1, 1, H, W].
    """
    # Unpremultiplied colour is mostly noise where alpha is tiny.
    trust = (alpha * 8).clamp_(max=1)
    return _fill(image * trust, trust)


def _fill(premultiplied: Tensor, weight: Tensor) -> Tensor:
    if weight.numel() == 1:
        return premultiplied / weight.clamp(min=1e-12)
    colour, coverage = (F.avg_pool2d(x, 2, ceil_mode=True) for x in (premultiplied, weight))
    boost = 1 / coverage.clamp(min=0.25)
    coarse = _fill(colour * boost, coverage * boost)
    height, width = weight.shape[2:]
    spread = F.interpolate(coarse, scale_factor=2, mode="bilinear")[..., :height, :width]
    return torch.addcmul(premultiplied, spread, 1 - weight)
