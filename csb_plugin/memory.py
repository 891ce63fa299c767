"""Memory: avoiding fresh pages, which can take a third of a frame's time, and running out."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import torch
from torch import Tensor

from .errors import CsbError, Mention

EXHAUSTED = re.compile("out of memory|allocate memory|not enough memory|bad_alloc|ALLOC_FAILED")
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


def is_out_of_memory(error: BaseException) -> bool:
    """CUDA has an exception type for it; the CPU and MPS allocators only say so."""
    if isinstance(error, (torch.OutOfMemoryError, MemoryError)):
        return True
    return isinstance(error, RuntimeError) and bool(EXHAUSTED.search(str(error)))


@contextmanager
def explaining_out_of_memory() -> Iterator[None]:
    """For what is left once the work cannot shrink any further."""
    try:
        yield
    except (RuntimeError, MemoryError) as error:
        if not is_out_of_memory(error):
            raise
        is_gpu = re.search("CUDA|MPS|CUBLAS|CUDNN", str(error), re.IGNORECASE)
        raise CsbError(
            f"There is not enough {'GPU memory' if is_gpu else 'memory'} for this. Close other "
            "programs, take fewer or smaller frames, or lower ",
            Mention("canvas"),
            ".",
        ) from error


def row_bands(image: Tensor, pixels: int) -> Iterator[slice]:
    """The rows of [..., H, W], on a CPU in even bands of about `pixels` that stay in its cache."""
    height, width = image.shape[-2:]
    count = min(math.ceil(height * width / pixels), height) if image.is_cpu else 1
    return (slice(height * i // count, height * (i + 1) // count) for i in range(count))
