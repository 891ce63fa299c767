"""What a container says of its picture and PyAV does not reach: a crop, and Dolby Vision."""

import io
import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import BinaryIO

import av

from ...errors import CsbError
from ...picture import Box
from .files import open_movie, picture_stream

_DESCRIPTION_BYTES = 2**16
_CLEAN_APERTURE = re.compile(rb"\0\0\0\x28clap(.{32})", re.DOTALL)
# In Matroska, as FFmpeg writes it. The crop is bottom, top, left and right, in that order.
_PIXEL_CROP = re.compile(
    b"".join(b"\x54%c(\x81.|\x82..)" % side for side in b"\xaa\xbb\xcc\xdd"), re.DOTALL
)
_DOLBY_VISION = re.compile(b"dv[cvw]C\x41\xed\x98(.{5})", re.DOTALL)


def refuse_dolby_colours(path: Path) -> None:
    """The base layer of most profiles is ordinary HLG, HDR10 or SDR. That of these is not."""
    if found := _DOLBY_VISION.search(_as_matroska(path)):
        profile, compatibility = found[1][2] >> 1, found[1][4] >> 4
        if profile == 5 or (profile in (10, 20) and not compatibility):
            raise CsbError(
                f"{path} is Dolby Vision profile {profile}, whose colours only a Dolby decoder "
                "can restore. Export it as HDR10, HLG or BT.709."
            )


def crop_of(path: Path, stream: av.VideoStream, frame: av.VideoFrame) -> Box:
    """The part of `frame` to show, before rotation. A crop that does not fit it is ignored."""
    whole = Box(0, 0, frame.height, frame.width)
    is_quicktime = stream.container.format.name.startswith("mov")
    crop = _clean_aperture(path, stream.index, whole) if is_quicktime else _pixel_crop(path, whole)
    rows, columns = crop.slices
    fits = 0 <= rows.start < rows.stop <= whole.height
    return crop if fits and 0 <= columns.start < columns.stop <= whole.width else whole


def _as_matroska(path: Path) -> bytes:
    """Copying the track's header makes FFmpeg state it in one form, whatever the container."""
    header = io.BytesIO()
    with (
        open_movie(path) as movie,
        suppress(ValueError, av.FFmpegError),  # a codec that Matroska has no name for
        av.open(header, "w", "matroska") as copy,
    ):
        copy.add_stream_from_template(picture_stream(movie), opaque=True)
        copy.start_encoding()
    return header.getvalue()


def _pixel_crop(path: Path, whole: Box) -> Box:
    if not (found := _PIXEL_CROP.search(_as_matroska(path))):
        return whole
    bottom, top, left, right = (int.from_bytes(side[1:]) for side in found.groups())
    return Box(top, left, whole.height - top - bottom, whole.width - left - right)


def _clean_aperture(path: Path, track: int, whole: Box) -> Box:
    """Read from the file, as DNxHD, DV and uncompressed video cannot be copied to Matroska."""
    found = _CLEAN_APERTURE.search(_sample_description(path, track))
    numbers = struct.unpack(">8i", found[1]) if found else (0, 0)
    if not all(numbers[1::2]):
        return whole
    width, height, across, down = map(Fraction, numbers[::2], numbers[1::2])
    rows, columns = _whole_pixels(height), _whole_pixels(width)
    top, left = (whole.height - rows + 2 * down) // 2, (whole.width - columns + 2 * across) // 2
    return Box(top, left, rows, columns)


def _whole_pixels(length: Fraction) -> int:
    """PAL's aperture is 702.9 wide, and an odd size would cost H.264 its 4:2:0."""
    return int(length) if length.denominator == 1 else 2 * round(length / 2)


def _sample_description(path: Path, track: int) -> bytes:
    with path.open("rb") as file:
        spans = [range(path.stat().st_size)]
        for name in (b"moov", b"trak", b"mdia", b"minf", b"stbl", b"stsd"):
            spans = [inner for span in spans for inner in _boxes(file, span, name)]
        if track >= len(spans):
            return b""
        file.seek(spans[track].start)
        return file.read(min(len(spans[track]), _DESCRIPTION_BYTES))


def _boxes(file: BinaryIO, span: range, name: bytes) -> Iterator[range]:
    """Where the contents of each box of that name lie."""
    start = span.start
    while start + 16 <= span.stop:
        file.seek(start)
        size, kind, long_size = struct.unpack(">I4sQ", file.read(16))
        head, size = (16, long_size) if size == 1 else (8, size or span.stop - start)
        if kind == name:
            yield range(start + head, min(start + size, span.stop))
        start += max(size, head)
