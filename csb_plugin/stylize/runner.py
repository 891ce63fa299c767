"""The network on its device, in tiles that shrink when memory runs out."""

from collections.abc import Callable
from typing import TypeVar

import torch
from torch import Tensor

from ..errors import CsbError
from ..memory import keep_freed_memory
from ..network import Content, Network
from ..network.base import Decode
from ..network.tiling import Tiles
from .device import SMALLEST_TILE, choose_tile, is_out_of_memory

Result = TypeVar("Result")


class Runner:
    def __init__(
        self, network: Network, device: torch.device, dtype: torch.dtype, tile: int | None
    ) -> None:
        self.network, self.device, self.dtype = network, device, dtype
        self.side = tile or choose_tile(network, device, dtype)
        self.tiles = Tiles(self.side)
        self._encode = network.encoding(dtype)
        self._decoding: tuple[Tensor, Decode] | None = None
        keep_freed_memory()

    def encode(self, image: Tensor) -> list[Tensor]:
        return self._fitting(lambda: self._encode(image, self.tiles))

    def decode(
        self,
        levels: list[Tensor],
        content: Content,
        codes: Tensor,
        shares: Tensor | None,
        size: tuple[int, int],
    ) -> Tensor:
        """The painting, cropped to `size` and clamped. `codes` are on the CPU."""
        if not (self._decoding and torch.equal(self._decoding[0], codes)):
            self._decoding = codes, self.network.decoding(codes.to(self.device), self.dtype)
        decode = self._decoding[1]
        result = self._fitting(lambda: decode(levels, content, shares, self.tiles))
        return result[..., : size[0], : size[1]].clamp_(0, 1)

    def _fitting(self, work: Callable[[], Result]) -> Result:
        while True:
            try:
                return work()
            except (RuntimeError, MemoryError) as error:
                if not is_out_of_memory(error):
                    raise
            if self.side <= SMALLEST_TILE:
                raise CsbError(
                    f"This frame does not fit in {self.device} memory. Lower the canvas."
                )
            self.side = max(min(self.side // 2, 1024), SMALLEST_TILE)
            self.tiles = Tiles(self.side)
