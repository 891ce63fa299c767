"""A caller's tensor as the mask of frames on disk."""

import bisect
from collections.abc import Iterable

import xxhash
from torch import Tensor

from ..errors import CsbError
from ..media.mask import Mask
from ..media.plate import Plate
from ..media.source import Source


class TensorMask(Mask):
    """[T, H, W], matched to the source's frames by position. One mask serves them all."""

    def __init__(self, masks: Tensor, source: Source) -> None:
        self.masks, self.numbers = masks[None] if masks.dim() == 2 else masks, source.numbers

    def read(self, plate: Plate) -> list[Tensor]:
        return [self._at(plate.number)] * len(plate.views)

    def fingerprint(self, number: int) -> str:
        mask = self._at(number).float().contiguous().numpy(force=True)
        return f"{mask.shape} {xxhash.xxh3_128_hexdigest(mask.data)}"

    def check(self, numbers: Iterable[int]) -> None:
        shape, last = self.masks.shape, max(numbers, default=self.numbers[0])
        if len(shape) != 3 or 0 in shape or self._position(last) >= shape[0]:
            raise CsbError(
                f"A mask shaped {[*shape]} does not go with the source's {len(self.numbers)} "
                "frames. Give one [H, W] mask for all of them, or one for each."
            )

    def _at(self, number: int) -> Tensor:
        return self.masks[self._position(number)]

    def _position(self, number: int) -> int:
        return bisect.bisect_left(self.numbers, number) if len(self.masks) > 1 else 0
