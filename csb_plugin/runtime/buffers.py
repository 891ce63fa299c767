"""Reusing the memory of feature maps. On a CPU, fresh pages cost a tenth of a frame."""

import math
import weakref

import torch
from torch import Tensor

from ..memory import empty

# Keeping larger ones between frames would raise the peak of a 4K or 8K render.
LARGEST_KEPT, MOST_KEPT = 32 * 2**20, 8


class Buffers:
    def __init__(self) -> None:
        self._free: list[Tensor] = []

    def empty(self, shape: tuple[int, ...], like: Tensor) -> Tensor:
        """`like.new_empty(shape)`. Its memory is free again once no view of it is left."""
        if not like.is_cpu:
            return like.new_empty(shape)
        size, free = math.prod(shape) * like.dtype.itemsize, self._free
        index = next((i for i, memory in enumerate(free) if len(memory) == size), None)
        bytes_like = torch.empty(0, dtype=torch.uint8)
        memory = empty((size,), bytes_like) if index is None else free.pop(index)
        del free[:-MOST_KEPT]
        array = memory.numpy()  # Every view of the result keeps this object alive.
        if size <= LARGEST_KEPT:
            weakref.finalize(array, _release, weakref.ref(self), memory)
        return torch.from_numpy(array).view(like.dtype).view(shape)


def _release(owner: "weakref.ref[Buffers]", memory: Tensor) -> None:
    if buffers := owner():
        buffers._free.append(memory)
