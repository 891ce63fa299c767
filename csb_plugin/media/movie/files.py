"""Opening movie files, and finding their picture, packets and tags."""

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

import av
from av.container import Container, InputContainer
from av.rational import AVRational
from av.stream import Disposition, Stream

from ...errors import CsbError
from ...held import wait_until_readable
from .failures import CONVERT, opening_error

_NOT_FOOTAGE = Disposition.attached_pic | Disposition.timed_thumbnails


def open_movie(path: Path, *, probe_pictures: bool = True) -> InputContainer:
    """Probing decodes some frames to learn their format, which tags and packets do not need."""
    wait_until_readable(path)
    options = {} if probe_pictures else {"skip_frame": "all"}
    # FFmpeg would take a relative name such as "take:1.mov" for a URL.
    name = str(path.absolute())
    try:
        return av.open(name, "r", options=options)
    except av.FFmpegError as error:
        raise opening_error(path, error) from error


def picture_stream(movie: InputContainer) -> av.VideoStream:
    footage = [stream for stream in movie.streams.video if not stream.disposition & _NOT_FOOTAGE]
    if not footage:
        found = "sound, but no" if movie.streams.audio else "no"
        raise CsbError(
            f"{movie.name} holds {found} moving picture. Give a file with a video track."
        )
    stream = max(footage, key=lambda stream: bool(stream.disposition & Disposition.default))
    if stream.codec_context is None:
        raise CsbError(f"{movie.name} is in a codec for which FFmpeg has no decoder. {CONVERT}")
    return stream


def is_animated(movie: Container) -> bool:
    """Whether it is a GIF, a WebP or a PNG."""
    return movie.format.name in ("gif", "webp_anim", "apng")


def packets(movie: InputContainer, *streams: Stream) -> Iterator[av.Packet]:
    """The packets that hold data, of these streams or of all."""
    return (packet for packet in movie.demux(*streams) if packet.size)


def exact(ratio: AVRational | Fraction) -> Fraction:
    """0 if it is unset. FFmpeg's own rationals have only 32 bits to calculate in."""
    return Fraction(ratio.numerator, ratio.denominator) if ratio else Fraction(0)


def tag(holder: InputContainer | Stream, name: str) -> str | None:
    """Matroska turns names to upper case."""
    return holder.metadata.get(name, holder.metadata.get(name.upper()))
