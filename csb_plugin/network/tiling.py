"""Run a stage of the network tile by tile, with the same result as on the whole frame.

Geometry is counted in cells: squares of 8 pixels, one position of the bottleneck.
"""

import itertools
import math
import weakref
from collections.abc import Callable, Iterator, Sequence

import torch
from torch import Tensor

from ..memory import empty

CELL = 8
_BYTE = torch.empty(0, dtype=torch.uint8)
# Holding on to larger maps between frames would raise the peak of a 4K or 8K render.
LARGEST_REUSED = 32 * 2**20


class Tiles:
    """Tiles of about `side` pixels; None is the whole frame. One serves all frames of a clip."""

    def __init__(self, side: int | None) -> None:
        self.side = side
        self._spare: list[Tensor] = []

    def run(
        self,
        stage: Callable[..., Tensor],
        inputs: Sequence[Tensor],
        *,
        strides: tuple[int, int],
        margin: int,
        scale: int = 1,
    ) -> Tensor:
        """`stage(*inputs)`, where the stage looks `margin` cells around.

        `strides` are the pixels per position of the first input and of the output. A stage at low
        resolution can afford tiles that are `scale` times as wide.
        """
        first = inputs[0]
        rows, columns = (math.ceil(side * strides[0] / CELL) for side in first.shape[2:])
        count = math.ceil(rows * columns * (CELL / (scale * self.side)) ** 2) if self.side else 1
        if count == 1:
            return stage(*inputs)
        densities = [CELL // strides[0], *(math.ceil(x.shape[2] / rows) for x in inputs[1:])]
        density, result = CELL // strides[1], None
        for (top, bottom), (left, right) in _grid(rows, columns, count):
            y, x = max(top - margin, 0), max(left - margin, 0)
            part = stage(
                *(
                    _cells(tensor, d, y, bottom + margin, x, right + margin)
                    for tensor, d in zip(inputs, densities, strict=True)
                )
            )
            if result is None:
                size = [math.ceil(side * strides[0] / strides[1]) for side in first.shape[2:]]
                result = self._empty((len(part), *size, part.shape[1]), part).permute(0, 3, 1, 2)
            core = _cells(part, density, top - y, bottom - y, left - x, right - x)
            _cells(result, density, top, bottom, left, right).copy_(core)
        assert result is not None
        return result

    def _empty(self, shape: tuple[int, ...], like: Tensor) -> Tensor:
        """Fresh pages cost a CPU a tenth of a frame, so a map that has died lends its memory."""
        if not like.is_cpu:
            return like.new_empty(shape)
        size, spare = math.prod(shape) * like.dtype.itemsize, self._spare
        index = next((i for i, memory in enumerate(spare) if len(memory) == size), None)
        memory = empty((size,), _BYTE) if index is None else spare.pop(index)
        del spare[:-8]
        loan = memory.numpy()  # It lives exactly as long as any view of the result.
        if size <= LARGEST_REUSED:
            weakref.finalize(loan, _give_back, weakref.ref(self), memory)
        return torch.from_numpy(loan).view(like.dtype).view(shape)


WHOLE = Tiles(None)


def _give_back(lender: "weakref.ref[Tiles]", memory: Tensor) -> None:
    if tiles := lender():
        tiles._spare.append(memory)


def _grid(rows: int, columns: int, count: int) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    across = min(count, max(1, round(math.sqrt(count * columns / rows))))
    return itertools.product(_spans(rows, math.ceil(count / across)), _spans(columns, across))


def _spans(cells: int, parts: int) -> Iterator[tuple[int, int]]:
    parts = min(parts, cells)
    return itertools.pairwise(cells * i // parts for i in range(parts + 1))


def _cells(x: Tensor, density: int, top: int, bottom: int, left: int, right: int) -> Tensor:
    return x[..., top * density : bottom * density, left * density : right * density]
