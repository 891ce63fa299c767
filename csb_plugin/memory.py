"""Sparing each frame the cost of fresh pages, which can take a third of its time."""

import math
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor

# glibc maps anything larger afresh each time.
LARGEST_ON_HEAP = 32 * 2**20 - 2**16


def keep_freed_memory() -> None:
    """glibc keeps up to twice the largest block that was ever freed. This one is never touched."""
    torch.empty(LARGEST_ON_HEAP, dtype=torch.uint8)


def empty(shape: tuple[int, ...], like: Tensor) -> Tensor:
    """`like.new_empty(shape)`, but from numpy, which asks Linux for huge pages."""
    size = math.prod(shape) * like.dtype.itemsize
    if not like.is_cpu or size <= LARGEST_ON_HEAP:
        return like.new_empty(shape)
    return torch.from_numpy(np.empty(size, np.uint8)).view(like.dtype).view(shape)


def to_host(tensor: Tensor) -> Tensor:
    """From CUDA by way of pinned memory, which torch reuses and the card writes to directly."""
    if not tensor.is_cuda:
        return tensor.cpu()
    return torch.empty(tensor.shape, dtype=tensor.dtype, pin_memory=True).copy_(tensor)


def row_bands(image: Tensor, pixels: int) -> Iterator[slice]:
    """The rows of [..., H, W], on a CPU in even bands of about `pixels` that stay in its cache."""
    height, width = image.shape[-2:]
    count = min(math.ceil(height * width / pixels), height) if image.is_cpu else 1
    return (slice(height * i // count, height * (i + 1) // count) for i in range(count))
