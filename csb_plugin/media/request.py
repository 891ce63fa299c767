"""Write options, checked against what a picture format can do."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from ..errors import CsbError, Mention
from .formats import BY_PRECISION, EXR, FLOAT_DEPTHS, PNG, TIFF, Format, writable_format
from .options import WriteOptions
from .plate import Plate
from .still import Still

LEVELS = {
    (EXR, "dwaa"): range(1, 100_001),
    (EXR, "dwab"): range(1, 100_001),
    (PNG, "zip"): range(1, 10),
    (TIFF, "zip"): range(1, 10),
}


@dataclass(frozen=True)
class Request:
    format: Format
    compression: str | None
    level: int | None
    depth: str | None
    quality: int | None
    new_layer: str | None

    @classmethod
    def of(cls, path: Path, options: WriteOptions, size: tuple[int, int]) -> Self:
        target = writable_format(path)
        _check_options(path, target, options)
        if max(size) > target.max_side:
            raise CsbError(
                f"{path} cannot hold {size[1]}x{size[0]} pixels, only {target.max_side} a side. "
                "Write a PNG or TIFF."
            )
        compression = _parse_compression(path, target, options.compression)
        return cls(target, *compression, options.depth, options.quality, options.new_layer)

    def depth_for(self, plate: Plate, *, same_format: bool = False) -> str:
        """The depth asked for, else the least that holds the source's precision."""
        source = plate.original.depth if isinstance(plate.original, Still) else None
        if self.depth or (same_format and source in self.format.depths):
            return self.depth or str(source)
        # A float TIFF opens dark, or not at all, in most programs: it is never a default.
        offered = [d for d in self.format.depths if self.format is EXR or d not in FLOAT_DEPTHS]
        needed = BY_PRECISION.index(source or integer_depth(plate.bits))
        return next((d for d in offered if BY_PRECISION.index(d) >= needed), offered[-1])


def integer_depth(bits: int) -> str:
    return str(next((depth for depth in (8, 10, 12) if depth >= bits), 16))


def _check_options(path: Path, target: Format, options: WriteOptions) -> None:
    if options.depth is not None and options.depth not in target.depths:
        choices = ", ".join(target.depths)
        raise CsbError(
            f"{path} cannot be written with ",
            Mention("depth", options.depth),
            f". Use one of: {choices}.",
        )
    if options.quality is not None and not 1 <= options.quality <= 100:
        raise CsbError(
            "Give ", Mention("quality"), f" a number from 1 to 100, not {options.quality}."
        )
    if options.new_layer is not None and target is not EXR:
        raise CsbError(
            f"{path} cannot hold layers. Write an EXR, or leave out ", Mention("new_layer"), "."
        )
    if options.codec is not None:
        raise CsbError(
            f"{path} is a picture. Leave out ", Mention("codec"), ", which is for movies."
        )


def _parse_compression(
    path: Path, target: Format, text: str | None
) -> tuple[str | None, int | None]:
    if text is None:
        return None, None
    name, colon, level = text.lower().partition(":")
    refusal = f"{path} cannot be written with ", Mention("compression", text)
    if not target.compressions:
        raise CsbError(*refusal, ". Use ", Mention("quality"), ".")
    if name not in target.compressions:
        raise CsbError(*refusal, f". Use one of: {', '.join(target.compressions)}.")
    if not colon:
        return name, None
    levels = LEVELS.get((target, name), range(0))
    if not (re.fullmatch("[0-9]{1,6}", level) and int(level) in levels):
        cure = f"Give a level from 1 to {levels[-1]}" if levels else f"Write {name} with no level"
        raise CsbError(*refusal, f". {cure}.")
    return name, int(level)
