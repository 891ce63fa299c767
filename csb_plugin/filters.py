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
    shrinks = size[0] < image.shape[-2] or size[1] < image.shape[-1]
    return F.interpolate(image, size, mode="bilinear", antialias=shrinks)
