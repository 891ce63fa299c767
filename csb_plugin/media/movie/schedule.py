"""Where the chosen frames fall in time, in the source and in the result."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import av

from ...errors import CsbError, Mention
from ..plate import Plate
from ..rate import parse_rate, stated_rate
from ..still import metadata_of
from .carriers import Span
from .files import open_movie
from .source import MovieSource
from .timecode import advance, from_bits
from .timeline import Timeline

DEFAULT_RATE = Fraction(24)


@dataclass(frozen=True)
class Schedule:
    """`timeline` is the result's own. `span` is the part of a movie's other tracks to keep."""

    timeline: Timeline
    timecode: str | None
    span: Span

    @classmethod
    def of_pictures(cls, first: Plate, count: int, fps: str | None) -> "Schedule":
        metadata = metadata_of(first)
        rate = parse_rate(fps) if fps else stated_rate(metadata) or DEFAULT_RATE
        bits = metadata.get("smpte:TimeCode")
        timecode = advance(from_bits(bits[0]), 0, rate) if bits else None
        return cls(Timeline.regular(count, rate), timecode, Span())

    @classmethod
    def of_movie(cls, source: MovieSource, numbers: Sequence[int], fps: str | None) -> "Schedule":
        if fps and parse_rate(fps) != source.rate:
            raise CsbError(
                f"{source.path(1)} keeps its own timing, to stay in step with its sound. "
                "Leave out ",
                Mention("fps"),
                ", which is for pictures.",
            )
        chosen = source.timeline.select([number - 1 for number in numbers])
        start, end = chosen.seconds(0), chosen.seconds(-1)
        is_whole = len(numbers) == len(source.numbers)
        span = Span(min(_zero(source.path(1)), start)) if is_whole else Span(start, end - start)
        # Timecode counts every frame, so it would mislabel a stepped range.
        timecode = source.timecode(numbers[0]) if chosen.rate == source.rate else None
        return cls(chosen.earlier_by(span.start), timecode, span)


def _zero(path: Path) -> Fraction:
    """Broadcast and camcorder streams run on a clock that starts anywhere."""
    with open_movie(path, probe_pictures=False) as movie:
        has_clock = movie.format.name in ("mpegts", "mpeg")
        return Fraction(movie.start_time or 0, av.time_base) if has_clock else Fraction(0)
