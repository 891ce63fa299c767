"""A hash of a file's own bytes at the end of its stamp, which shows a later retouch.

A file cannot be hashed before it is written, so the stamp keeps room that is filled in afterwards.
"""

import struct
import zlib
from functools import partial
from pathlib import Path
from typing import BinaryIO

import xxhash

from ..held import patiently

BLANK = "_" * 16
_BLOCK_BYTES = 2**20
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def seal(path: Path, stamp: str | None) -> None:
    """For a file just written with `stamp`. One that does not end in BLANK asks for no seal."""
    if not (stamp and stamp.endswith(BLANK)):
        return
    with patiently(lambda: path.open("rb+"), path) as file:
        place = _place_of_seal(file, stamp)
        assert place is not None, "every format stores its stamp as plain text"
        digest = _digest(file, place)
        file.seek(place)
        file.write(digest.encode())
        if chunk := _png_chunk(file, place):
            file.seek(chunk.start)
            file.write(zlib.crc32(file.read(len(chunk))).to_bytes(4, "big"))


def is_intact(path: Path, stamp: str) -> bool:
    """Whether the file that `stamp` was read from is still as it was sealed. It reads all of it."""
    try:
        with path.open("rb") as file:
            if (place := _place_of_seal(file, stamp)) is None:
                return False
            file.seek(place)
            return file.read(len(BLANK)) == _digest(file, place).encode()
    except (OSError, struct.error):
        return False


def _place_of_seal(file: BinaryIO, stamp: str) -> int | None:
    """In the stamp's first copy. A PNG or a TIFF may hold another, which stays blank."""
    text, window = stamp[: -len(BLANK)].encode(), b""
    while block := file.read(_BLOCK_BYTES):
        window = window[-len(text) :] + block
        if (start := window.find(text)) >= 0:
            return file.tell() - len(window) + start + len(text)
    return None


def _digest(file: BinaryIO, place: int) -> str:
    """Of all but the seal, and the checksum that a PNG keeps of it."""
    chunk, digest = _png_chunk(file, place), xxhash.xxh3_64()
    file.seek(0)
    while block := file.read(min(place - file.tell(), _BLOCK_BYTES)):
        digest.update(block)
    file.seek(chunk.stop + 4 if chunk else place + len(BLANK))
    for block in iter(partial(file.read, _BLOCK_BYTES), b""):
        digest.update(block)
    return digest.hexdigest()


def _png_chunk(file: BinaryIO, place: int) -> range | None:
    """In a PNG, the name and data of the chunk that holds this byte. Its checksum follows them."""
    file.seek(0)
    if file.read(len(_PNG_SIGNATURE)) != _PNG_SIGNATURE:
        return None
    while True:
        (length,) = struct.unpack(">I", file.read(4))
        chunk = range(file.tell(), file.tell() + 4 + length)
        if place < chunk.stop:
            return chunk
        file.seek(chunk.stop + 4)
