"""One part's chunks to channels and back. The OpenEXR library sees no metadata."""

import atexit
import io
import re
from collections.abc import Mapping
from typing import Any

import numpy as np
import OpenEXR  # type: ignore[import-not-found]
import torch

from ..failures import DamagedError, UnreadError
from ..formats import EXR_COMPRESSIONS
from .container import Part, Reader, write_parts
from .header import FLOAT, HALF, Header, screen_attributes

Channels = dict[str, Any]  # of OpenEXR.Channel, whose arrays must be contiguous

ENCODING = ("channels", "compression", "lineOrder", "tiles", "dwaCompressionLevel")
STRUCTURE = (*ENCODING, "type", "dataWindow", "displayWindow")
ZIP = EXR_COMPRESSIONS.index("zip")
LOSSLESS = (*range(EXR_COMPRESSIONS.index("pxr24")), 10, 11)  # the last two are HTJ2K
# DWA picks its lossy channels by name. Releases differ on case, so take the widest reading.
DWA_LOSSY = re.compile(r"(^|\.)(r|g|b|y|ry|by|red|green|blue)$", re.IGNORECASE)

# The library starts with no threads. They are ended before exit, where joining them can hang.
OpenEXR.set_global_thread_count(max(OpenEXR.global_thread_count(), torch.get_num_threads()))
atexit.register(OpenEXR.set_global_thread_count, 0)


def new_channel(pixels: np.ndarray, like: Any = None) -> Any:
    return OpenEXR.Channel(np.ascontiguousarray(pixels), 1, 1, like is not None and like.pLinear)


def decode(part: Part) -> Channels:
    if part.header.compression >= OpenEXR.NUM_COMPRESSION_METHODS.value:
        raise UnreadError("has a compression that is newer than csb's OpenEXR. Save it as zip.")
    header = Header({name: part.header[name] for name in STRUCTURE if name in part.header})
    stream = io.BytesIO()
    write_parts(stream, [Part(Header(screen_attributes() | header), part.chunks)])
    stream.seek(0)
    file = OpenEXR.File(stream, separate_channels=True)
    if not file.parts:
        raise DamagedError("its pixels cannot be decompressed")
    return dict(file.channels())


def encode(header: Header, channels: Channels, compression: int, level: int | None = None) -> Part:
    """A part with `header`'s windows and metadata. Smaller mipmap levels are left out."""
    top, left, height, width = header.box("dataWindow")
    window = tuple(np.array([[left, top], [left + width - 1, top + height - 1]], np.int32))
    layout = {"compression": OpenEXR.Compression(compression), "dataWindow": window}
    if level is not None:
        layout["dwaCompressionLevel"] = float(level)
    if header.is_tiled:
        tiles = OpenEXR.TileDescription()
        tiles.xSize, tiles.ySize = header.numbers("tiles", "IIx")
        layout |= {"type": OpenEXR.tiledimage, "tiles": tiles}
    stream = io.BytesIO()
    OpenEXR.File(layout, dict(channels)).write(stream)
    (written,) = Reader(stream).parts()
    kept = {name: value for name, value in header.items() if name not in ENCODING}
    encoding = {name: written.header[name] for name in ENCODING if name in written.header}
    return Part(Header(kept | encoding), written.chunks)


def damaged_by(compression: str, types: Mapping[str, int]) -> list[str]:
    """Which of the channels, given with their sample types, a compression would change."""
    if compression.startswith("dwa"):
        return [n for n, kind in types.items() if kind in (HALF, FLOAT) and DWA_LOSSY.search(n)]
    lossy_type = {"pxr24": FLOAT, "b44": HALF, "b44a": HALF}.get(compression)
    return [name for name, kind in types.items() if kind == lossy_type]
