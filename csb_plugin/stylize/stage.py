"""A picture on its way to the network and back."""

import torch
import torch.nn.functional as F
from torch import Tensor

from ..filters import halve, resize
from ..picture import Box, Picture
from . import finish
from .bars import inside_bars
from .canvas import canvas_size, enlarge
from .transparency import extend_colour


class Stage:
    """A picture made ready for the network: inside its bars, opaque, and at the canvas size."""

    def __init__(self, picture: Picture, canvas: int | str, device: torch.device) -> None:
        self.rgb, self.display = picture.rgb.to(device), picture.display
        alpha = picture.alpha
        alpha = None if alpha is None or alpha.amin() == 1 else alpha.to(device)
        whole = Box(0, 0, *self.rgb.shape[:2])
        self.area = inside_bars(self.rgb) if alpha is None and not picture.window else whole
        self.source = self.rgb[self.area.slices].permute(2, 0, 1)[None]
        self.alpha = None if alpha is None else alpha[None, None]
        self.opaque = self.source if self.alpha is None else extend_colour(self.source, self.alpha)
        self.size = canvas_size(self.area, self.display, canvas)
        self.small = resize(self.opaque, self.size)
        self.weight = None if self.alpha is None else resize(self.alpha, self.size)
        self.guide = _guide(self.small)

    def displayed_guide(self) -> Tensor:
        if self.display[2:] == self.rgb.shape[:2]:
            return self.guide
        scale = self.guide.shape[2] / self.area.height
        top, left, height, width = (int(value * scale) for value in self.display)
        return self.guide[..., top : top + height + 1, left : left + width + 1]

    def fit(self, mask: Tensor) -> Tensor:
        """A mask [h, w] as [1, 1, H, W] over the area. One of another size spans the display."""
        planes, (height, width) = mask.to(self.rgb)[None, None], self.rgb.shape[:2]
        if mask.shape != (height, width):
            top, left, rows, columns = self.display
            overscan = left, width - left - columns, top, height - top - rows
            planes = F.pad(resize(planes, (rows, columns)), overscan, mode="replicate")
        return planes[(..., *self.area.slices)].clamp(0, 1).nan_to_num_()

    def finished(self, painting: Tensor, amount: Tensor | float, keep_color: float) -> Tensor:
        painting = finish.keep_colour(painting, self.small, keep_color)
        painting = enlarge(painting, self.small, self.opaque)
        if self.alpha is not None:
            amount = amount * (self.alpha > 0)
        inside = finish.blend(self.source, painting, amount)[0].permute(1, 2, 0)
        if inside.shape == self.rgb.shape:
            return inside
        result = self.rgb.clone()
        result[self.area.slices] = inside
        return result


def _guide(image: Tensor) -> Tensor:
    """A copy at a quarter of the size or so, to judge motion and contrast without the grain."""
    for _ in range(2):
        image = halve(image) if min(image.shape[2:]) >= 128 else image
    return image.clone(memory_format=torch.contiguous_format)
