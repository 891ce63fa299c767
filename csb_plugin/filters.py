"""Small image operations on tensors shaped [..., C, H, W]."""

import math
from functools import partial

import torch
import torch.nn.functional as F
from torch import Tensor

from .memory import empty, row_bands

LUMA = (0.299, 0.587, 0.114)
BAND_PIXELS = 2**17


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
    """The means of 2x2 blocks of a batch, as planes, its odd sides rounded up."""
    height, width = image.shape[2:]
    if height % 2 or width % 2:
        image = F.pad(image, (0, width % 2, 0, height % 2), mode="replicate")
    even, odd = image[:, :, ::2], image[:, :, 1::2]
    half = empty(even[..., ::2].shape, image)
    for rows in row_bands(half, BAND_PIXELS):
        pairs = even[:, :, rows] + odd[:, :, rows]
        torch.add(pairs[..., ::2], pairs[..., 1::2], out=half[:, :, rows]).mul_(0.25)
    return half


def double(planes: Tensor, layout: torch.memory_format = torch.contiguous_format) -> Tensor:
    """Bilinear enlargement of a batch that has a ring of one pixel, which the result lacks.

    With few channels this is three times as fast as F.interpolate.
    """
    batch, channels, height, width = planes.shape
    blank = partial(torch.empty, dtype=planes.dtype, device=planes.device, memory_format=layout)
    wide = blank(batch, channels, height, 2 * width - 4)
    tall = blank(batch, channels, 2 * height - 4, 2 * width - 4)
    # Interleaved channels go one by one, or torch's inner loop would run over just those few.
    step = channels if layout == torch.contiguous_format else 1
    for x, out in zip(planes.split(step, 1), wide.split(step, 1), strict=True):
        torch.lerp(x[..., 1:-1], x[..., :-2], 0.25, out=out[..., ::2])
        torch.lerp(x[..., 1:-1], x[..., 2:], 0.25, out=out[..., 1::2])
    torch.lerp(wide[:, :, 1:-1], wide[:, :, :-2], 0.25, out=tall[:, :, ::2])
    torch.lerp(wide[:, :, 1:-1], wide[:, :, 2:], 0.25, out=tall[:, :, 1::2])
    return tall


def ringed(image: Tensor, top: int, bottom: int) -> Tensor:
    """Those rows of a batch with a ring of one pixel, repeated where the image ends."""
    above, below = min(top, 1), min(image.shape[2] - bottom, 1)
    rows = image[:, :, top - above : bottom + below]
    return F.pad(rows, (1, 1, 1 - above, 1 - below), mode="replicate")


def dilate(image: Tensor) -> Tensor:
    """The largest value in each 3x3 block of a batch. max_pool2d is slow with few channels."""
    x = F.pad(image, (1, 1, 1, 1), mode="replicate")
    x = x[:, :, 2:].maximum(x[:, :, 1:-1]).maximum(x[:, :, :-2])
    return x[..., 2:].maximum(x[..., 1:-1]).maximum(x[..., :-2])
