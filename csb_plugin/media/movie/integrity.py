"""Signs that part of a movie is missing. FFmpeg reads past most of them without a word."""

import zlib
from itertools import islice
from pathlib import Path

import av
from av.container import InputContainer

from .files import exact, open_movie, packets, picture_stream

_TRANSPORT_PACKET_BYTES = (188, 192, 204)
_MOST_BYTES_BETWEEN_BLOCKS = 256
_MATROSKA_SEGMENT, _MATROSKA_HEADER_BYTES = b"\x18\x53\x80\x67", 8192
_MIRRORED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_STATE_THEIR_LENGTH = ("matroska", "mxf", "flv", "asf")


def is_cut_short(movie: InputContainer) -> bool:
    """Whether the header promises more bytes than the file has."""
    path = Path(movie.name)
    size = path.stat().st_size
    if movie.format.name.startswith("matroska"):
        return _matroska_bytes(path) > size
    if movie.format.name == "mpegts":
        return all(size % packet for packet in _TRANSPORT_PACKET_BYTES)
    tables = (stream.index_entries for stream in movie.streams)
    return any(table[-1].pos + table[-1].size > size for table in tables if len(table))


def _matroska_bytes(path: Path) -> int:
    """The length in the header, which PyAV does not give; 0 for a live recording, with none."""
    with path.open("rb") as file:
        before, found, after = file.read(_MATROSKA_HEADER_BYTES).partition(_MATROSKA_SEGMENT)
    if not after:
        return 0
    width = 9 - after[0].bit_length()
    unknown = (1 << 7 * width) - 1
    size = int.from_bytes(after[:width]) & unknown
    return 0 if size == unknown else len(before) + len(found) + width + size


def stated_seconds(movie: InputContainer, stream: av.VideoStream) -> float:
    if movie.format.name == "avi":
        return float(stream.frames * exact(stream.time_base))
    if movie.format.name.startswith(_STATE_THEIR_LENGTH):
        return (movie.duration or 0) / av.time_base
    return 0.0


def has_ffv1_checksums(path: Path) -> bool:
    with open_movie(path, probe_pictures=False) as movie:
        stream = picture_stream(movie)
        opening = islice(packets(movie, stream), 3 if stream.codec_context.name == "ffv1" else 0)
        return any(map(passes_ffv1_checksums, opening))


def passes_ffv1_checksums(packet: av.Packet) -> bool:
    """FFmpeg hides a failed slice. Each slice's CRC is zero, and so then is the whole packet's.

    zlib's CRC reads bits in the other order, and inverts its start and its result.
    """
    return zlib.crc32(bytes(packet).translate(_MIRRORED_BITS), 0xFFFFFFFF) == 0xFFFFFFFF


class Coverage:
    """How far in time a movie's packets reach, and whether the demuxer stepped over any bytes."""

    def __init__(self, movie: InputContainer) -> None:
        self.seconds = 0.0
        self.skipped_bytes = False
        self._ticks = [float(exact(stream.time_base)) for stream in movie.streams]
        self._skips_damage = movie.format.name.startswith("matroska")
        self._position = 0

    def add(self, packet: av.Packet) -> None:
        end = (packet.pts or packet.dts or 0) + (packet.duration or 0)
        self.seconds = max(self.seconds, end * self._ticks[packet.stream_index])
        if self._skips_damage:
            start = max(self._position, packet.pos or 0)
            self.skipped_bytes = 0 < self._position < start - _MOST_BYTES_BETWEEN_BLOCKS
            extra = sum(data.data_size for data in packet.iter_sidedata())
            self._position = start + packet.size + extra
