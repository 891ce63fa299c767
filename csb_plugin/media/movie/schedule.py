"""Where the chosen frames fall in time, in the source and in the result."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import av

from ...errors import CsbError
from ..plate import Plate
from .carriers import Span
from .files import open_movie
from .metadata import timecode_of
from .source import MovieSource
from .timecode import advance
from .timeline import Timeline, parse_rate

DEFAULT_RATE = "24"


@dataclass(frozen=True)
class Schedule:
    """`timeline` is the result's own. `span` is the part of a movie's other tracks to keep."""

    timeline: Timeline
    timecode: str | None
    span: Span

    @classmethod
    def of_pictures(cls, first: Plate, count: int, fps: str | None) -> "Schedule":
        rate = parse_rate(fps or DEFAULT_RATE)
        return cls(Timeline.regular(count, rate), None, Span())

    @classmethod
    def of_movie(cls, source: MovieSource, numbers: Sequence[int], fps: str | None) -> "Schedule":
        if fps and parse_rate(fps) != source.rate:
            raise CsbError(
                f"{source.path(1)} keeps its own timing, to stay in step with its sound. "
                "Leave out --fps, which is for pictures."
            )
        chosen = source.timeline.select([number - 1 for number in numbers])
        start, end = chosen.seconds(0), chosen.seconds(-1)
        with open_movie(source.path(1)) as movie:
            timecode, zero = timecode_of(movie), min(_zero(movie), start)
        span = Span(zero) if len(numbers) == len(source.numbers) else Span(start, end - start)
        skipped = round((start - source.timeline.seconds(0)) * source.rate)
        # Timecode counts every frame, so it would mislabel a stepped range.
        timecode = timecode if chosen.rate == source.rate else None
        return cls(
            chosen.earlier_by(span.start),
            timecode and advance(timecode, skipped, source.rate),
            span,
        )


def _zero(movie: av.container.InputContainer) -> Fraction:
    """Broadcast and camcorder streams run on a clock that starts anywhere."""
    has_clock = movie.format.name in ("mpegts", "mpeg")
    return Fraction(movie.start_time or 0, av.time_base) if has_clock else Fraction(0)
