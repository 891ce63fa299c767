"""Run a stage of the network tile by tile, with the same result as on the whole frame.

Geometry is counted in cells: squares of 8 pixels, one position of the bottleneck.
"""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np
import torch
from torch import Tensor

CELL = 8


def _spans(cells: int, parts: int) -> Iterator[tuple[int, int]]:
    parts = min(parts, cells)
    return itertools.pairwise(cells * i // parts for i in range(parts + 1))


def tiled(
    stage: Callable[..., Tensor],
    inputs: Sequence[Tensor],
    *,
    strides: tuple[int, int],
    margin: int,
    tile: int | None,
) -> Tensor:
    """`stage(*inputs)`, in tiles of about `tile` pixels a side; None is the whole frame.

    `strides` are the pixels per position of the first input and of the output. `margin` is how
    many cells the stage looks around.
    """
    first = inputs[0]
    rows, columns = (math.ceil(side * strides[0] / CELL) for side in first.shape[2:])
    count = 1 if tile is None else math.ceil(rows * columns * CELL**2 / tile**2)
    if count == 1:
        return stage(*inputs)
    across = min(count, max(1, round(math.sqrt(count * columns / rows))))
    densities = [math.ceil(x.shape[2] / rows) for x in inputs[1:]]
    densities.insert(0, CELL // strides[0])
    density, result = CELL // strides[1], None
    for (top, bottom), (left, right) in itertools.product(
        _spans(rows, math.ceil(count / across)), _spans(columns, across)
    ):
        y, x = max(top - margin, 0), max(left - margin, 0)
        part = stage(
            *(
                _cells(tensor, d, y, bottom + margin, x, right + margin)
                for tensor, d in zip(inputs, densities, strict=True)
            )
        )
        if result is None:
            size = [math.ceil(side * strides[0] / strides[1]) for side in first.shape[2:]]
            result = _empty_image(part, *size)
        core = _cells(part, density, top - y, bottom - y, left - x, right - x)
        _cells(result, density, top, bottom, left, right).copy_(core)
    assert result is not None
    return result


def _empty_image(like: Tensor, height: int, width: int) -> Tensor:
    """Channels-last. On Linux numpy's memory has huge pages, and fills five times faster."""
    shape = (len(like), height, width, like.shape[1])
    if not like.is_cpu:
        return like.new_empty(shape).permute(0, 3, 1, 2)
    memory = np.empty(math.prod(shape) * like.dtype.itemsize, np.uint8)
    return torch.from_numpy(memory).view(like.dtype).view(shape).permute(0, 3, 1, 2)


def _cells(x: Tensor, density: int, top: int, bottom: int, left: int, right: int) -> Tensor:
    return x[..., top * density : bottom * density, left * density : right * density]
