"""Painting at a size of its own, and enlarging the result without blurring its edges."""

from torch import Tensor

from ..filters import gaussian_blur, luma, resize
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
    grey = luma(small)
    grey_detail, paint_detail = grey - _soften(grey), painting - _soften(painting)
    slope = _soften(paint_detail * grey_detail) / (_soften(grey_detail.square()) + GRAIN)
    # Bilinear enlargement blurs; sharpening first makes up for it, in paint and guide alike.
    lost = luma(source).sub_(resize(grey + grey_detail, size))
    result = resize(painting + paint_detail, size)
    return result.addcmul_(resize(slope.clamp_(-STEEPEST, STEEPEST), size), lost).clamp_(0, 1)


def _soften(image: Tensor) -> Tensor:
    return gaussian_blur(image, 0.66)
