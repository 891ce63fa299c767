"""Small parts that the networks are put together from."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

import torch
import torch.nn.functional as F
from torch import Tensor, nn

# The side, in pixels, of one position of the bottleneck.
CELL = 8

Activation = Callable[[Tensor], Tensor]
Method = TypeVar("Method")


class Conv(nn.Conv2d):
    """A convolution and its activation, in the precision of its input.

    Unless it is 1x1, it pads its input by one pixel in `border` mode.
    """

    bias: Tensor

    def __init__(
        self,
        inputs: int,
        outputs: int,
        size: int = 3,
        stride: int = 1,
        border: str = "replicate",
        activation: Activation | None = None,
    ) -> None:
        super().__init__(inputs, outputs, size, stride)
        self.border, self.activation = border, activation

    def forward(self, x: Tensor) -> Tensor:
        x = self.convolve(x)
        return self.activation(x) if self.activation else x

    def convolve(self, x: Tensor) -> Tensor:
        x = F.pad(x, (1, 1, 1, 1), self.border) if self.kernel_size[0] > 1 else x
        return F.conv2d(x, self.weight.to(x.dtype), self.bias.to(x.dtype), self.stride)


class Reach(NamedTuple):
    """How local a stage is.

    `strides` are the pixels per position of its first input and of its output. It looks `margin`
    cells around. `scale` says how much wider than the finest stage's its tiles can be for the same
    memory, and `is_skip` that its output waits for the decoder.
    """

    strides: tuple[int, int]
    margin: int
    scale: int = 1
    is_skip: bool = False


def stage(reach: Reach) -> Callable[[Method], Method]:
    """Marks a method that has no global step, so that it can run on parts of a frame.

    Its arguments shaped [B, C, H, W] are maps of the frame, and no other may have four axes.
    """

    def mark(method: Method) -> Method:
        setattr(method, "reach", reach)  # noqa: B010
        return method

    return mark


def as_rows(features: Tensor) -> Tensor:
    """[B, C, H, W] as [B, HW, C]. Free for channels-last, whose gradients then stay so too."""
    return features.permute(0, 2, 3, 1).flatten(1, 2)


def fit(planes: Tensor | None, features: Tensor) -> Tensor | None:
    """Weights or shares, at the size of a feature map."""
    if planes is None or planes.shape[2:] == features.shape[2:]:
        return planes
    return F.interpolate(planes.contiguous(), features.shape[2:], mode="bilinear", antialias=True)


def pad_to(image: Tensor, height: int, width: int) -> Tensor:
    extra = (0, max(width - image.shape[3], 0), 0, max(height - image.shape[2], 0))
    return F.pad(image, extra, mode="replicate") if any(extra) else image


class Affine(NamedTuple):
    """The same map at every position, one per picture: `matrix` [B, O, I], `offset` [B, O]."""

    matrix: Tensor
    offset: Tensor

    @staticmethod
    def of(layer: nn.Conv2d) -> "Affine":
        """A 1x1 convolution."""
        return Affine(layer.weight.flatten(1)[None], layer.get_parameter("bias")[None])

    def __call__(self, x: Tensor) -> Tensor:
        offset = self.offset[:, None].to(x.dtype)
        matrix = self.matrix.mT.to(x.dtype).expand(len(x), -1, -1)
        rows = torch.baddbmm(offset, as_rows(x), matrix)
        return rows.unflatten(1, x.shape[2:]).permute(0, 3, 1, 2)

    def after(self, first: "Affine") -> "Affine":
        return Affine(self.matrix @ first.matrix, self.after_subtracting(-first.offset).offset)

    def after_subtracting(self, mean: Tensor) -> "Affine":
        return Affine(self.matrix, self.offset - (self.matrix @ mean[..., None])[..., 0])
