"""OpenImageIO's files, with its returned failures turned into exceptions."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import OpenImageIO as oiio

from ...held import patiently
from ..failures import DamagedError
from .pillow import BaseJpeg, has_gain_map

ENDINGS = {"png": b"IEND\xaeB`\x82", "jpeg": b"\xff\xd9", "targa": b"TRUEVISION-XFILE.\0"}
ENDINGS["tiff"] = b"csb\0"  # ours: a TIFF has no end of its own, and readers skip what follows it
DPX_NAME = range(36, 136)
TYPES = {"smpte:TimeCode": "timecode", "FramesPerSecond": "rational"}


@contextmanager
def opened(path: Path) -> Iterator[Any]:
    hints = oiio.ImageSpec()
    hints.attribute("oiio:UnassociatedAlpha", 1)  # or straight colour is multiplied, with loss
    file = BaseJpeg(path) if has_gain_map(path) else oiio.ImageInput.open(_name(path), hints)
    if not file:
        raise DamagedError(first_line(oiio.geterror()))
    try:
        yield file
    finally:
        file.geterror()
        file.close()


def save(path: Path, kind: str, samples: np.ndarray, spec: Any, attributes: dict[str, Any]) -> None:
    for name, value in attributes.items():
        if isinstance(value, bytes):
            spec.attribute(name, f"uint8[{len(value)}]", np.frombuffer(value, np.uint8))
        elif isinstance(value, tuple):
            spec.attribute(name, TYPES.get(name) or _array_type(value), value)
        else:
            spec.attribute(name, value)
    if kind == "tiff":  # the writer reports a failure if its EXIF directory turns out empty
        spec.attribute("tiff:write_exif", int("ExposureTime" in attributes))
    file: Any = oiio.ImageOutput.create(kind)
    written = file.open(_name(path), spec) and file.write_image(samples)
    if not (file.close() and written) or file.has_error:
        raise OSError(first_line(file.geterror()).replace(str(path), "the file"))
    if kind == "tiff":
        with patiently(lambda: path.open("ab"), path) as tail:
            tail.write(ENDINGS[kind])
    if kind == "dpx":  # the writer records the whole path that it was given
        with patiently(lambda: path.open("rb+"), path) as header:
            header.seek(DPX_NAME.start)
            header.write(bytes(len(DPX_NAME)))
    # Some writers do not notice when their last bytes find the disk full.
    if not is_whole(path, kind):
        raise OSError("only part of it reached the disk")


def is_whole(path: Path, kind: str) -> bool:
    """Whether a file that `save` wrote still has its end."""
    with path.open("rb") as file:
        head, size = file.read(20), file.seek(0, io.SEEK_END)
        file.seek(max(size - 20, 0))
        tail = file.read()
    if kind == "webp":
        return int.from_bytes(head[4:8], "little") + 8 == size
    if kind == "dpx":
        return int.from_bytes(head[16:20], "big" if head[:4] == b"SDPX" else "little") == size
    return tail.endswith(ENDINGS[kind])


def first_line(message: str) -> str:
    return message.strip().partition("\n")[0].rstrip(".") or "no reason was given"


def _name(path: Path) -> str:
    """OpenImageIO takes names as text only."""
    try:
        return str(path).encode().decode()
    except UnicodeEncodeError:
        raise OSError("its name is not UTF-8, so rename it") from None


def _array_type(values: tuple[Any, ...]) -> str:
    return f"{ {int: 'int', str: 'string'}.get(type(values[0]), 'float') }[{len(values)}]"
