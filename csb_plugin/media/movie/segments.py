"""Runs of encoded frames, kept in files until the movie is joined."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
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
from .spatial import Projection, matroska_template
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
    out: OutputContainer,
    segment: Path,
    encoding: Encoding,
    timeline: Timeline,
    projection: Projection | None = None,
) -> av.VideoStream:
    """A stream for the packets of segments like this one. Only Matroska takes a `projection`."""
    with ExitStack() as stack:
        template = movie = stack.enter_context(open_movie(segment, probe_pictures=False))
        if projection:
            template = stack.enter_context(matroska_template(projection, encoding.codec))
        stream = out.add_stream_from_template(
            template.streams.video[0], opaque=True, time_base=timeline.time_base
        )
        context, like = stream.codec_context, movie.streams.video[0].codec_context
        context.extradata, context.field_order = like.extradata, like.field_order
        if encoding.codec == "prores":
            context.codec_tag = like.codec_tag  # its profile
    if encoding.codec == "hevc" and out.format.name != "matroska":
        context.codec_tag = "hvc1"  # the only kind that Apple's players take
    encoding.describe(context, timeline.rate)
    return stream


def retimed(paths: Sequence[Path], stream: av.VideoStream, times: Timeline) -> Iterator[av.Packet]:
    for position, packet in enumerate(_packets(paths, len(times))):
        start, end = times.ticks[position : position + 2].tolist()
        packet.stream, packet.time_base = stream, times.time_base
        packet.pts, packet.dts, packet.duration = start, start, end - start
        yield packet


def decoded(paths: Sequence[Path], count: int) -> Iterator[av.VideoFrame]:
    """Of FFV1 segments, whose decoder holds no frame back."""
    for packet in _packets(paths, count):
        yield from packet.decode()


def _packets(paths: Sequence[Path], expected: int) -> Iterator[av.Packet]:
    count, setups = 0, set()
    for path in paths:
        with open_movie(path, probe_pictures=False) as movie:
            stream = movie.streams.video[0]
            setups.add(stream.codec_context.extradata)
            if is_cut_short(movie) or len(setups) > 1:
                raise CsbError(f"{path} is cut short or was encoded differently. {_RENDER_AGAIN}")
            stream.codec_context.thread_type = "SLICE"
            for packet in packets(movie):
                count += 1
                if count <= expected:
                    yield packet
    if count != expected:
        raise CsbError(f"The segments hold {count} frames, not {expected}. {_RENDER_AGAIN}")
