"""What the paper's model and the bundled one share: everything between encoder and decoder."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ..filters import resize
from .blending import Blending
from .crystallization import Moments, measure
from .layers import Affine
from .separation import Enhanced, Separation
from .tiling import WHOLE, Tiles


class Content(NamedTuple):
    """All that is global about a picture. It is linear, so frames can be averaged."""

    enhanced: Enhanced
    skip_norms: tuple[Tensor, ...] = ()

    def tensors(self) -> list[Tensor]:
        return [*self.enhanced.plain, *self.enhanced.normalised, *self.skip_norms]

    @staticmethod
    def of(tensors: Sequence[Tensor]) -> "Content":
        return Content(Enhanced(Affine(*tensors[:2]), Affine(*tensors[2:4])), tuple(tensors[4:]))


Encode = Callable[[Tensor, Tiles], list[Tensor]]
# The third argument is the `shares` that `regions` describes.
Decode = Callable[[list[Tensor], Content, Tensor | None, Tiles], Tensor]


class Network(nn.Module, ABC):
    """Images are float32 [B, 3, H, W] in sRGB 0..1. `tiles` bound memory and change no result.

    A style code is [B, code_size] and starts with sigma. Mixing codes mixes styles.
    """

    code_size: int
    # Roughly the most values that are alive at once, per pixel of a tile.
    tile_values: int

    def __init__(self, channels: int, variance_floor: float) -> None:
        super().__init__()
        self.channels = channels
        self.crsp_c = Separation(channels, variance_floor)
        self.crsp_s = Separation(channels, variance_floor)
        self.blending_module = Blending(channels)

    @abstractmethod
    def encoding(self, dtype: torch.dtype) -> Encode:
        """The encoder with its weights made ready, for any number of frames."""

    @abstractmethod
    def decoding(self, code: Tensor, dtype: torch.dtype) -> Decode:
        """The decoder with its weights made ready, for any number of frames in these styles."""

    def encode(self, image: Tensor, dtype: torch.dtype, tiles: Tiles = WHOLE) -> list[Tensor]:
        """The feature maps that the decoder takes; the last is the bottleneck."""
        return self.encoding(dtype)(image, tiles)

    def decode(self, levels: list[Tensor], content: Content, code: Tensor) -> Tensor:
        """The painting, not clamped, its sides rounded up."""
        return self.decoding(code, levels[-1].dtype)(levels, content, None, WHOLE)

    def style_code(
        self, image: Tensor, ks: int, dtype: torch.dtype = torch.float32, tiles: Tiles = WHOLE
    ) -> Tensor:
        return self._sigma(self._moments(self.encode(image, dtype, tiles)[-1]), ks)

    def analyse(self, levels: list[Tensor], kc: int, weight: Tensor | None = None) -> Content:
        """`weight` [B, 1, H, W] says how much each pixel counts in the statistics."""
        moments = self._moments(levels[-1], fit(weight, levels[-1]))
        return Content(self.crsp_c.content(moments, kc))

    def _moments(self, bottleneck: Tensor, weight: Tensor | None = None) -> Moments:
        return measure(bottleneck, weight)

    def _sigma(self, moments: Moments, ks: int) -> Tensor:
        return self.blending_module.sigma(moments, self.crsp_s.style(moments, ks))

    def _blend(self, content: Content, code: Tensor) -> Affine:
        return self.blending_module.fold(content.enhanced, code[:, : self.channels])


def fit(planes: Tensor | None, features: Tensor) -> Tensor | None:
    return None if planes is None else resize(planes, (features.shape[2], features.shape[3]))


def pad_to(image: Tensor, height: int, width: int) -> Tensor:
    extra = (0, max(width - image.shape[3], 0), 0, max(height - image.shape[2], 0))
    return F.pad(image, extra, mode="replicate") if any(extra) else image
