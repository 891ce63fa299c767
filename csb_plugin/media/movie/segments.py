"""Runs of encoded frames, kept in files until the movie is joined."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from io import BytesIO
from pathlib import Path

import av
from av.container import OutputContainer

from ...errors import CsbError
from ..plate import Plate
from .encoding import Encoding
from .files import open_movie, packets
from .integrity import is_cut_short
from .timeline import Timeline

SUFFIX = ".mkv"
# Without this, FFmpeg writes random identifiers.
REPEATABLE = {"fflags": "+bitexact"}
_RENDER_AGAIN = "Delete the segments and render again."


@contextmanager
def encoder(
    encoding: Encoding, rate: Fraction, file: str | BytesIO
) -> Iterator[Callable[[Plate], None]]:
    """Frames are timed from 0 at a steady rate; `retimed` gives them their real times."""
    with av.open(file, "w", "matroska", container_options=REPEATABLE) as out:
        stream = encoding.add_encoder(out, rate)
        out.start_encoding()
        positions = itertools.count()

        def encode(plate: Plate) -> None:
            frame = encoding.frame(plate)
            frame.pts, frame.time_base = next(positions), 1 / rate
            out.mux(stream.encode(frame))

        yield encode
        out.mux(stream.encode(None))


def is_whole(path: Path) -> bool:
    try:
        with open_movie(path, probe_pictures=False) as movie:
            return not is_cut_short(movie)
    except CsbError:
        return False


def add_stream(
    out: OutputContainer, segment: Path, encoding: Encoding, timeline: Timeline
) -> av.VideoStream:
    """A stream for the packets of segments like this one."""
    with open_movie(segment, probe_pictures=False) as movie:
        like = movie.streams.video[0]
        stream = out.add_stream_from_template(like, opaque=True, time_base=timeline.time_base)
        context = stream.codec_context
        if encoding.codec == "prores":
            context.codec_tag = like.codec_context.codec_tag  # its profile
    if encoding.codec == "hevc" and out.format.name != "matroska":
        context.codec_tag = "hvc1"  # the only kind that Apple's players take
    encoding.describe(context, timeline.rate)
    return stream


def retimed(paths: Sequence[Path], stream: av.VideoStream, times: Timeline) -> Iterator[av.Packet]:
    count, setup = 0, stream.codec_context.extradata
    for count, packet in enumerate(_packets(paths, setup), 1):
        if count <= len(times):
            start, end = times.ticks[count - 1 : count + 1].tolist()
            packet.stream, packet.time_base = stream, times.time_base
            packet.pts, packet.dts, packet.duration = start, start, end - start
            yield packet
    if count != len(times):
        raise CsbError(f"The segments hold {count} frames, not {len(times)}. {_RENDER_AGAIN}")


def _packets(paths: Sequence[Path], setup: bytes | None) -> Iterator[av.Packet]:
    for path in paths:
        with open_movie(path, probe_pictures=False) as movie:
            if is_cut_short(movie) or movie.streams.video[0].codec_context.extradata != setup:
                raise CsbError(f"{path} is cut short or was encoded differently. {_RENDER_AGAIN}")
            yield from packets(movie)
