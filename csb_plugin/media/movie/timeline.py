"""When each frame is shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

import av
import numpy as np

from ..rate import MIN_RATE, NTSC
from .files import exact
from .index import NO_TIME, Index


@dataclass(frozen=True)
class Timeline:
    """`ticks` holds each frame's start and then the last one's end, in units of `time_base`."""

    ticks: np.ndarray
    time_base: Fraction
    rate: Fraction

    @classmethod
    def regular(cls, count: int, rate: Fraction, start: Fraction = Fraction(0)) -> "Timeline":
        per_second = lcm(rate.numerator, 1000) if start else rate.numerator
        ticks = np.arange(count + 1) * int(per_second / rate) + round(start * per_second)
        return cls(ticks, Fraction(1, per_second), rate)

    @classmethod
    def of_movie(cls, index: Index, stream: av.VideoStream) -> "Timeline":
        base, stated = exact(stream.time_base), exact(stream.guessed_rate) or Fraction(25)
        if (index.pts == NO_TIME).any():
            return cls.regular(len(index.pts), stated, (stream.start_time or 0) * base)
        pts = index.pts if index.timed else _in_order(index.pts, float(1 / base))
        error = np.abs(pts - pts[0] - np.arange(len(pts)) * float(1 / (stated * base))).max()
        # Matroska and FLV round to milliseconds, which editors would take for a variable rate.
        if base == Fraction(1, 1000) and error <= 1:
            return cls.regular(len(pts), stated, int(pts[0]) * base)
        last = index.last_duration or max(round(1 / (stated * base)), 1)
        mean = max(len(pts) - 1, 1) / (int(pts[-1] - pts[0] or last) * base)
        rate = (stated if 0.8 < mean / stated < 1.25 else mean).limit_denominator(NTSC.denominator)
        return cls(np.append(pts, pts[-1] + last), base, max(rate, MIN_RATE))

    def __len__(self) -> int:
        return len(self.ticks) - 1

    def seconds(self, position: int) -> Fraction:
        return int(self.ticks[position]) * self.time_base

    def select(self, positions: Sequence[int]) -> "Timeline":
        """Each chosen frame stays up until the next, so that sound remains in step."""
        steps = np.unique(np.diff(positions))
        step = int(steps[0]) if len(steps) == 1 else 1
        end = min(positions[-1] + step, len(self))
        return Timeline(self.ticks[np.append(positions, end)], self.time_base, self.rate / step)

    def earlier_by(self, seconds: Fraction) -> "Timeline":
        return Timeline(self.ticks - round(seconds / self.time_base), self.time_base, self.rate)


def _in_order(pts: np.ndarray, second: float) -> np.ndarray:
    """A clock that restarts carries on, and times that are swapped or equal are set apart."""
    gaps, count = np.diff(pts, prepend=pts[0]), np.arange(len(pts))
    restarts = np.where(gaps < -second / 2, int(np.median(gaps)) - gaps, 0)
    return np.maximum.accumulate(np.sort(pts + restarts.cumsum()) - count) + count
