"""Opening movie files, and finding their picture, packets and tags."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path

import av
from av.container import InputContainer
from av.rational import AVRational
from av.stream import Disposition, Stream

from ...errors import CsbError

_NOT_FOOTAGE = Disposition.attached_pic | Disposition.timed_thumbnails


@contextmanager
def explained(problem: str, cure: str) -> Iterator[None]:
    try:
        yield
    except (av.FFmpegError, OSError) as error:
        raise CsbError(f"{problem} ({error.strerror}). {cure}") from error


def open_movie(path: Path, *, probe_pictures: bool = True) -> InputContainer:
    """Probing decodes some frames to learn their format, which tags and packets do not need."""
    options = {} if probe_pictures else {"skip_frame": "all"}
    # FFmpeg would take a relative name such as "take:1.mov" for a URL.
    name = str(path.absolute())
    with explained(f"{path} cannot be opened as a movie", "Check that it is there and whole."):
        return av.open(name, "r", options=options)


def picture_stream(movie: InputContainer) -> av.VideoStream:
    footage = [stream for stream in movie.streams.video if not stream.disposition & _NOT_FOOTAGE]
    if not footage:
        raise CsbError(f"{movie.name} holds no moving picture. Give a movie with a video track.")
    stream = max(footage, key=lambda stream: bool(stream.disposition & Disposition.default))
    if stream.codec_context is None:
        raise CsbError(f"{movie.name} is in a codec that cannot be decoded. Export it as ProRes.")
    return stream


def packets(movie: InputContainer, *streams: Stream) -> Iterator[av.Packet]:
    """The packets that hold data, of these streams or of all."""
    return (packet for packet in movie.demux(*streams) if packet.size)


def exact(ratio: AVRational | Fraction) -> Fraction:
    """0 if it is unset. FFmpeg's own rationals have only 32 bits to calculate in."""
    return Fraction(ratio.numerator, ratio.denominator) if ratio else Fraction(0)


def tag(holder: InputContainer | Stream, name: str) -> str | None:
    """Matroska turns names to upper case."""
    return holder.metadata.get(name, holder.metadata.get(name.upper()))
