"""Run a stage of the network tile by tile, with the same result as on the whole frame.

Geometry is counted in cells: squares of 8 pixels, one position of the bottleneck.
"""

import itertools
import math
from collections.abc import Callable, Iterator
from typing import Any

from torch import Tensor

from ..network.layers import CELL, Reach
from .buffers import Buffers

Span = tuple[int, int]


class Tiles:
    """Tiles of about `side` pixels."""

    def __init__(self, side: int) -> None:
        self.side, self._buffers = side, Buffers()

    def run(self, stage: Callable[..., Tensor], reach: Reach, *arguments: Any) -> Tensor:
        first, (stride_in, stride_out), margin = arguments[0], reach.strides, reach.margin
        rows, columns = (math.ceil(side * stride_in / CELL) for side in first.shape[2:])
        count = math.ceil(rows * columns * (CELL / (reach.scale * self.side)) ** 2)
        if count == 1:
            return stage(*arguments)
        # Positions along the side of a cell, for each argument that is a map.
        densities = [CELL // stride_in, *(_density(each, rows) for each in arguments[1:])]
        density, result = CELL // stride_out, None
        for (top, bottom), (left, right) in _grid(rows, columns, count):
            y, x = max(top - margin, 0), max(left - margin, 0)
            part = stage(
                *(
                    _cells(each, d, y, bottom + margin, x, right + margin) if d else each
                    for each, d in zip(arguments, densities, strict=True)
                )
            )
            if result is None:
                size = [math.ceil(side * stride_in / stride_out) for side in first.shape[2:]]
                shape = len(part), *size, part.shape[1]
                result = self._buffers.empty(shape, part).permute(0, 3, 1, 2)
            core = _cells(part, density, top - y, bottom - y, left - x, right - x)
            _cells(result, density, top, bottom, left, right).copy_(core)
        assert result is not None
        return result


def _density(argument: object, rows: int) -> int | None:
    if isinstance(argument, Tensor) and argument.dim() == 4:
        return math.ceil(argument.shape[2] / rows)
    return None


def _grid(rows: int, columns: int, count: int) -> Iterator[tuple[Span, Span]]:
    across = min(count, max(1, round(math.sqrt(count * columns / rows))))
    return itertools.product(_spans(rows, math.ceil(count / across)), _spans(columns, across))


def _spans(cells: int, parts: int) -> Iterator[Span]:
    parts = min(parts, cells)
    return itertools.pairwise(cells * i // parts for i in range(parts + 1))


def _cells(x: Tensor, density: int, top: int, bottom: int, left: int, right: int) -> Tensor:
    return x[..., top * density : bottom * density, left * density : right * density]
