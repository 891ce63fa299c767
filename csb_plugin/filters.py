"""Small image operations on tensors shaped [..., C, H, W]."""

import math

import torch
import torch.nn.functional as F
from torch import Tensor

LUMA = (0.299, 0.587, 0.114)


def luma(image: Tensor) -> Tensor:
    red, green, blue = image.split(1, -3)
    return (red * LUMA[0]).add_(green, alpha=LUMA[1]).add_(blue, alpha=LUMA[2])


def gaussian_blur(image: Tensor, sigma: float) -> Tensor:
    radius = math.ceil(3 * sigma)
    taps = torch.arange(-radius, radius + 1, device=image.device)
    kernel = (-0.5 * (taps / sigma) ** 2).softmax(0).to(image.dtype)
    planes = F.pad(image.reshape(1, -1, *image.shape[-2:]), (radius,) * 4, mode="replicate")
    count = planes.shape[1]
    for shape in ((-1, 1), (1, -1)):
        planes = F.conv2d(planes, kernel.view(shape).repeat(count, 1, 1, 1), groups=count)
    return planes.reshape(image.shape)


def resize(image: Tensor, size: tuple[int, int]) -> Tensor:
    """Resample a batch [B, C, H, W], without aliasing when it shrinks."""
    if image.shape[-2:] == size:
        return image
    if size[0] < image.shape[-2] or size[1] < image.shape[-1]:
        return F.interpolate(image.contiguous(), size, mode="bilinear", antialias=True)
    # torch vectorises over channels alone. So widen the few rows first, then interpolate between
    # them with each whole row taken as one pixel.
    (batch, channels, height, _), layout = image.shape, torch.channels_last
    wide = F.interpolate(image.contiguous(memory_format=layout), (height, size[1]), mode="bilinear")
    rows = wide.permute(0, 2, 3, 1).reshape(batch, height, 1, -1).permute(0, 3, 1, 2)
    tall = F.interpolate(rows, (size[0], 1), mode="bilinear")
    return tall.permute(0, 2, 3, 1).reshape(batch, *size, channels).permute(0, 3, 1, 2)


def halve(image: Tensor) -> Tensor:
    """The means of 2x2 blocks of a batch, its odd sides rounded up."""
    height, width = image.shape[2:]
    if height % 2 or width % 2:
        image = F.pad(image, (0, width % 2, 0, height % 2), mode="replicate")
    return F.interpolate(image, scale_factor=0.5, mode="bilinear")


def dilate(image: Tensor) -> Tensor:
    """The largest value in each 3x3 block of a batch. max_pool2d is slow with few channels."""
    x = F.pad(image, (1, 1, 1, 1), mode="replicate")
    x = x[:, :, 2:].maximum(x[:, :, 1:-1]).maximum(x[:, :, :-2])
    return x[..., 2:].maximum(x[..., 1:-1]).maximum(x[..., :-2])
