"""What OpenImageIO does not tell of a PNG."""

import io
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

from ..colour.primaries import Chromaticities, is_gamut
from ..still import DamagedError


def check_pixels(path: Path) -> None:
    """libpng would find the same faults, but prints them itself."""
    for name, data, checksum in _chunks(path):
        if name == b"IDAT" and zlib.crc32(data, zlib.crc32(name)) != checksum:
            raise DamagedError("its pixels fail their checksum")


def chromaticities(path: Path) -> Chromaticities | None:
    """Of the cHRM chunk, unless an sRGB chunk overrules it."""
    header = {name: data for name, data, _ in _chunks(path, until=b"IDAT")}
    if b"sRGB" in header or len(header.get(b"cHRM", b"")) != 32:
        return None
    white_first = [number / 100_000 for number in struct.unpack(">8I", header[b"cHRM"])]
    corners = (*white_first[2:], *white_first[:2])
    return corners if is_gamut(corners) else None


def _chunks(path: Path, until: bytes = b"IEND") -> Iterator[tuple[bytes, bytes, int]]:
    with path.open("rb") as file:
        end = file.seek(0, io.SEEK_END)
        file.seek(8)
        while (head := file.read(8)) and head[4:] != until:
            length = int.from_bytes(head[:4])
            if file.tell() + length + 4 > end:
                raise DamagedError("it is cut short")
            yield head[4:], file.read(length), int.from_bytes(file.read(4))
