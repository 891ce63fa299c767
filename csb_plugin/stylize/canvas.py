"""Painting at a size of its own, and enlarging the result without blurring its edges."""

import torch.nn.functional as F
from torch import Tensor

from ..filters import luma, resize
from ..picture import Box

# Source contrast below this variance is grain, and is not carried into the painting.
GRAIN = 4e-4
STEEPEST = 3.0


def canvas_size(area: Box, display: Box, canvas: int | str) -> tuple[int, int]:
    short_side = min(display.height, display.width)
    scale = min(canvas / short_side, 1) if isinstance(canvas, int) else 1
    return max(round(area.height * scale), 1), max(round(area.width * scale), 1)


def enlarge(painting: Tensor, small: Tensor, source: Tensor) -> Tensor:
    """`painting` of `small` at the size of `source`, all [1, 3, H, W].

    Where the painting follows an edge of the source, the detail that shrinking took from that edge
    comes back at the painting's own contrast.
    """
    size = source.shape[2], source.shape[3]
    if painting.shape[2:] == size:
        return painting
    grey, painting = luma(small), painting.contiguous()
    grey_detail, paint_detail = grey - _soften(grey), painting - _soften(painting)
    slope = _soften(paint_detail * grey_detail) / (_soften(grey_detail.square()) + GRAIN)
    lost = luma(source).sub_(_bicubic(grey, size))
    result = resize(slope.clamp_(-STEEPEST, STEEPEST), size).mul_(lost)
    return result.add_(_bicubic(painting, size)).clamp_(0, 1)


def _bicubic(image: Tensor, size: tuple[int, int]) -> Tensor:
    """The antialiasing kernel is separable, and so twice as fast."""
    return F.interpolate(image, size, mode="bicubic", antialias=True)


def _soften(image: Tensor) -> Tensor:
    """The blur [1, 2, 1] / 4 along both axes."""
    x = F.pad(image, (1, 1, 1, 1), mode="replicate")
    x = (x[:, :, 2:] + x[:, :, :-2]).add_(x[:, :, 1:-1], alpha=2)
    return (x[..., 2:] + x[..., :-2]).add_(x[..., 1:-1], alpha=2).mul_(1 / 16)
