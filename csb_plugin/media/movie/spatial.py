"""The marks that make a movie stereo or 360°. PyAV reads them, and has no way to set them."""

import io
import logging
import struct
from dataclasses import dataclass, replace
from pathlib import Path

import av
from av.container import InputContainer

from ...held import patiently
from .files import tag
from .formats import Container

log = logging.getLogger(__name__)

# Matroska's names, by FFmpeg's type of packing: with the left eye first, and with the right.
_STEREO_MODES = {
    1: ("left_right", "right_left"),
    2: ("top_bottom", "bottom_top"),
    4: ("checkerboard_lr", "checkerboard_rl"),
    6: ("row_interleaved_lr", "row_interleaved_rl"),
    7: ("col_interleaved_lr", "col_interleaved_rl"),
}
# From the left eye's half of the picture to the right eye's, in rows and columns.
_EYE_STEPS = {
    "left_right": (0, 1),
    "right_left": (0, -1),
    "top_bottom": (1, 0),
    "bottom_top": (-1, 0),
}
_QUICKTIME_STEREO = {"top_bottom": 1, "left_right": 2}
_EQUIRECTANGULAR, _CUBEMAP, _TILE, _HALF, _RECTILINEAR = range(5)  # FFmpeg's projections
_QUARTER = 2**30  # of a sphere's width
_MATROSKA_CODECS = {
    "h264": b"V_MPEG4/ISO/AVC",
    "hevc": b"V_MPEGH/ISO/HEVC",
    "vp9": b"V_VP9",
    "prores": b"V_PRORES",
    "ffv1": b"V_FFV1",
}


@dataclass(frozen=True)
class Projection:
    """As in Google's Spherical Video V2, which MP4 and Matroska share.

    `pose` is yaw, pitch and roll in 65536ths of a degree. `layout` fills the box of its kind.
    """

    is_cubemap: bool
    pose: tuple[int, int, int]
    layout: bytes


@dataclass(frozen=True)
class Marks:
    """`stereo` is Matroska's name of the packing. `unknown` tells of a projection with no mark."""

    stereo: str | None = None
    projection: Projection | None = None
    unknown: bool = False

    def __bool__(self) -> bool:
        return bool(self.stereo or self.projection)

    @classmethod
    def of(
        cls, stream: av.VideoStream, first: av.VideoFrame, orientation: tuple[bool, int, int]
    ) -> "Marks":
        """Of the picture once it is turned upright."""
        stereo = _turned(_stereo(stream, first), *orientation)
        if (sphere := first.side_data.get("SPHERICAL")) is None:
            return cls(stereo)
        kind, yaw, pitch, roll, left, top, right, bottom, padding = struct.unpack_from(
            "4i5I", sphere
        )
        if kind == _HALF:
            left = right = _QUARTER
        elif kind not in (_EQUIRECTANGULAR, _CUBEMAP, _TILE):
            return cls(stereo, unknown=kind != _RECTILINEAR)
        numbers = (0, padding) if kind == _CUBEMAP else (top, bottom, left, right)
        layout = struct.pack(f">4x{len(numbers)}I", *numbers)
        return cls(stereo, Projection(kind == _CUBEMAP, (yaw, pitch, roll), layout))

    def held_by(self, container: Container) -> "Marks":
        """Warns of what is left out."""
        if self.unknown:
            log.warning("The result cannot be marked with the source's fisheye or lens projection.")
        if container.is_animation and self:
            log.warning("An animation cannot be marked as stereo or 360°. An .mkv can.")
            return Marks()
        held = _EYE_STEPS if container.muxer == "webm" else _QUICKTIME_STEREO
        if self.stereo and self.stereo not in held and container.muxer != "matroska":
            log.warning("This movie cannot be marked as %s stereo. An .mkv can.", self.stereo)
            return replace(self, stereo=None)
        return self


def _stereo(stream: av.VideoStream, first: av.VideoFrame) -> str | None:
    """H.264 and HEVC may hold the mark in their frames."""
    if (packing := first.side_data.get("STEREO3D")) is not None:
        kind, flags = struct.unpack_from("2i", packing)
        if kind in _STEREO_MODES:
            return _STEREO_MODES[kind][flags & 1]
    named = tag(stream, "stereo_mode") or ""
    return named if named.startswith("anaglyph") else None


def _turned(stereo: str | None, transposed: bool, down: int, across: int) -> str | None:
    if stereo not in _EYE_STEPS:
        return stereo
    rows, columns = _EYE_STEPS[stereo][:: -1 if transposed else 1]
    return next(
        name for name, step in _EYE_STEPS.items() if step == (rows * down, columns * across)
    )


def matroska_template(projection: Projection, codec: str) -> InputContainer:
    """A header of one track, to be the template of a stream: only so does it get a projection."""
    pose = (
        _element(0x7673 + axis, struct.pack(">d", angle / 2**16))
        for axis, angle in enumerate(projection.pose)
    )
    kind = _element(0x7671, bytes([2 if projection.is_cubemap else 1]))
    size = _element(0xB0, b"\x10"), _element(0xBA, b"\x10")  # any, or FFV1's track is not read
    video = _element(
        0xE0, *size, _element(0x7670, kind, _element(0x7672, projection.layout), *pose)
    )
    number, is_video = _element(0xD7, b"\1"), _element(0x83, b"\1")
    track = _element(0xAE, number, is_video, _element(0x86, _MATROSKA_CODECS[codec]), video)
    info, tracks, cluster = _element(0x1549A966), _element(0x1654AE6B, track), _element(0x1F43B675)
    header = _element(0x1A45DFA3, _element(0x4282, b"matroska"))
    return av.open(
        io.BytesIO(header + _element(0x18538067, info, tracks, cluster)), "r", "matroska"
    )


def _element(name: int, *contents: bytes) -> bytes:
    data = b"".join(contents)
    return name.to_bytes(4).lstrip(b"\0") + (1 << 28 | len(data)).to_bytes(4) + data


def mark_quicktime(path: Path, marks: Marks) -> None:
    """Adds boxes to the first track of an MP4 or MOV whose header is last, so that nothing moves.

    FFmpeg writes none in a MOV, and in an MP4 adds Apple's, which hide the pose from its reader.
    """
    boxes = _quicktime_boxes(marks)
    with patiently(lambda: path.open("rb+"), path) as file:
        while (head := file.read(16))[4:8] != b"moov":
            size, long_size = struct.unpack(">I4xQ", head)
            file.seek((long_size if size == 1 else size) - len(head), io.SEEK_CUR)
        start = file.seek(-len(head), io.SEEK_CUR)
        header, at = bytearray(file.read()), 0
        for name in (b"moov", b"trak", b"mdia", b"minf", b"stbl", b"stsd", None):
            while name and header[at + 4 : at + 8] != name:
                at += int.from_bytes(header[at : at + 4])
            size = int.from_bytes(header[at : at + 4])
            header[at : at + 4] = (size + len(boxes)).to_bytes(4)
            end, at = at + size, at + (16 if name == b"stsd" else 8)
        file.seek(start)
        file.write(header[:end] + boxes + header[end:])


def _quicktime_boxes(marks: Marks) -> bytes:
    version, boxes = bytes(4), b""
    if marks.stereo:
        boxes += _box(b"st3d", version, bytes([_QUICKTIME_STEREO[marks.stereo]]))
    if projection := marks.projection:
        pose = _box(b"prhd", version, struct.pack(">3i", *projection.pose))
        layout = _box(b"cbmp" if projection.is_cubemap else b"equi", projection.layout)
        boxes += _box(b"sv3d", _box(b"svhd", version, b"csb\0"), _box(b"proj", pose, layout))
    return boxes


def _box(name: bytes, *contents: bytes) -> bytes:
    data = b"".join(contents)
    return (8 + len(data)).to_bytes(4) + name + data
