"""The layout of an EXR file: headers, a table of offsets for each part, and compressed chunks."""

import io
import struct
from dataclasses import dataclass
from typing import BinaryIO

from ..failures import DamagedError
from .header import Attribute, Header, packed, screen_attributes, string, to_bytes, to_text

MAGIC = b"v/1\x01"
VERSION, TILED, LONG_NAMES, DEEP, MULTIPART = 2, 0x200, 0x400, 0x800, 0x1000
SHORT_NAME, LONG_NAME = 31, 255
DEFAULTS = screen_attributes() | {"lineOrder": packed("lineOrder", "B", 0)}


@dataclass(frozen=True)
class Part:
    """`chunks` are in the order of the file, by their place in the table of offsets."""

    header: Header
    chunks: dict[int, bytes]


class Reader:
    """Reads the headers at once, and the rest on request."""

    def __init__(self, file: BinaryIO) -> None:
        self.file, self.size = file, file.seek(0, io.SEEK_END)
        file.seek(len(MAGIC))
        (flags,) = self._unpack("I")
        self.is_multipart = bool(flags & MULTIPART)
        self.headers = [self._header()]
        while self.is_multipart and (header := self._header()):
            self.headers.append(header)
        if not flags & (MULTIPART | DEEP):
            self.headers[0]["type"] = string("tiledimage" if flags & TILED else "scanlineimage")
        for header in self.headers:  # Some writers leave these out, and OpenEXR supplies them.
            header |= {name: value for name, value in DEFAULTS.items() if name not in header}
        self.tables_start = file.tell()

    def parts(self) -> list[Part]:
        return [
            Part(header, {i: self._chunk(header, table[i]) for i in _in_file_order(table)})
            for header, table in zip(self.headers, self._tables(), strict=True)
        ]

    def check_whole(self) -> None:
        for header, table in zip(self.headers, self._tables(), strict=True):
            self._chunk(header, min(table))
            self._chunk(header, max(table))

    def _header(self) -> Header:
        header = Header()
        while name := self._name():
            header[name] = Attribute(self._name(), self._read(*self._unpack("I")))
        return header

    def _tables(self) -> list[tuple[int, ...]]:
        self.file.seek(self.tables_start)
        if self.is_multipart:
            return [self._unpack(f"{h.numbers('chunkCount', 'I')[0]}Q") for h in self.headers]
        # A lone part does not state its count, but its table ends where its first chunk starts.
        offsets, end = [], self.size + 1
        while self.file.tell() < end:
            offsets.append(self._unpack("Q")[0])
            end = min(end, offsets[-1])
        return [tuple(offsets)]

    def _chunk(self, header: Header, offset: int) -> bytes:
        if not self.tables_start < offset < self.size:
            raise DamagedError("some of its pixels are missing")
        start = self.file.seek(offset + 4 * self.is_multipart)
        position = "16x" if header.is_tiled else "4x"
        length = sum(self._unpack(position + ("QQ8x" if header.is_deep else "I")))
        length += self.file.tell() - start
        self.file.seek(start)
        return self._read(length)

    def _name(self) -> str:
        start = self.file.tell()
        name, end, _ = self.file.read(LONG_NAME + 1).partition(b"\0")
        if not end:
            raise DamagedError("its header is cut short")
        self.file.seek(start + len(name) + 1)
        return to_text(name)

    def _unpack(self, layout: str) -> tuple[int, ...]:
        return struct.unpack(f"<{layout}", self._read(struct.calcsize(f"<{layout}")))

    def _read(self, length: int) -> bytes:
        if length > self.size - self.file.tell():
            raise DamagedError("it is cut short")
        return self.file.read(length)


def write_parts(file: BinaryIO, parts: list[Part]) -> None:
    is_multipart = len(parts) > 1
    start = MAGIC + struct.pack("<I", _flags(parts)) + b"".join(map(_header_bytes, parts))
    start += b"\0" * is_multipart
    labels = [struct.pack("<I", index) * is_multipart for index in range(len(parts))]
    file.write(start)
    position = len(start) + sum(8 * len(part.chunks) for part in parts)
    for label, part in zip(labels, parts, strict=True):
        table = [0] * len(part.chunks)
        for index, chunk in part.chunks.items():
            table[index], position = position, position + len(label) + len(chunk)
        file.write(struct.pack(f"<{len(table)}Q", *table))
    for label, part in zip(labels, parts, strict=True):
        file.writelines(piece for chunk in part.chunks.values() for piece in (label, chunk))


def _flags(parts: list[Part]) -> int:
    headers = [part.header for part in parts]
    types = (attribute.type for header in headers for attribute in header.values())
    names = [*types, *(name for header in headers for name in (*header, *header.channels))]
    flags = VERSION | LONG_NAMES * any(len(to_bytes(name)) > SHORT_NAME for name in names)
    if any(header.is_deep for header in headers):
        flags |= DEEP
    if len(headers) > 1:
        return flags | MULTIPART
    return flags | TILED * (headers[0].text("type") == "tiledimage")


def _header_bytes(part: Part) -> bytes:
    header = Header(part.header)
    if "chunkCount" in header:
        header["chunkCount"] = packed("int", "I", len(part.chunks))
    attributes = (
        to_bytes(f"{name}\0{kind}\0") + struct.pack("<I", len(value)) + value
        for name, (kind, value) in header.items()
    )
    return b"".join(attributes) + b"\0"


def _in_file_order(table: tuple[int, ...]) -> list[int]:
    return sorted(range(len(table)), key=table.__getitem__)
