"""When each frame is shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

import av
import numpy as np

from ..rate import MIN_RATE, NTSC, standard_rate
from .files import exact, is_animated
from .index import NO_TIME, Index

_MILLISECOND = Fraction(1, 1000)
_MOST_ROUNDING = Fraction(1, 600)  # the tick of QuickTime's usual clock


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
        base = exact(stream.time_base)
        stated = standard_rate(exact(stream.guessed_rate) or Fraction(25))
        if (index.pts == NO_TIME).any():
            return cls.regular(len(index.pts), stated, (stream.start_time or 0) * base)
        pts = index.pts if index.timed else _in_order(index.pts, float(1 / base))
        ticks = np.append(pts, pts[-1] + (index.last_duration or max(round(1 / stated / base), 1)))
        if stream.container.format.name == "gif":
            ticks = _as_browsers_play(ticks)
        # An animation often holds its last frame. A movie's last duration is often a guess.
        known = ticks if len(pts) == 1 or is_animated(stream.container) else pts
        # APNG's durations are rounded one by one, so their errors add up.
        drift = len(pts) * base / 2 if stream.container.format.name == "apng" else Fraction(0)
        rate, error = _measured_rate(known - pts[0], base, stated, drift)
        # Editors would take rounded times, as in Matroska or MPEG-TS, for a variable rate.
        if error <= _MOST_ROUNDING + drift and (error > 1e-9 or base == _MILLISECOND):
            return cls.regular(len(pts), rate, int(pts[0]) * base)
        return cls(ticks, base, rate)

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


def _measured_rate(
    ticks: np.ndarray, base: Fraction, stated: Fraction, drift: Fraction
) -> tuple[Fraction, float]:
    """The rate of these times from zero, and the seconds by which they stray from it at most."""
    seconds, counts = ticks * float(base), np.arange(len(ticks))
    mean = max(standard_rate((len(ticks) - 1) / (int(ticks[-1]) * base)), MIN_RATE)
    whole = Fraction(max(round(mean), 1))
    rates = [whole, whole * NTSC] if whole % 6 == 0 else [whole]
    # FFmpeg's guess may be 143/6 for a short clip at 24.
    rates.insert(0 if stated.denominator in (1, NTSC.denominator) else len(rates), stated)
    errors = {rate: np.abs(seconds - counts / float(rate)).max() for rate in (*rates, mean)}
    for slack in (min(base, _MILLISECOND), _MILLISECOND, min(base, 1 / (2 * mean))):
        for rate, error in errors.items():
            if error <= slack + drift + 1e-9:
                return rate, error
    rate = stated if 0.8 < mean / stated < 1.25 else mean
    return rate, errors[rate]


def _as_browsers_play(hundredths: np.ndarray) -> np.ndarray:
    """A GIF's delay of one hundredth of a second is shown for ten."""
    delays = np.diff(hundredths, prepend=hundredths[0])
    return np.where(delays == 1, 10, delays).cumsum()


def _in_order(pts: np.ndarray, second: float) -> np.ndarray:
    """A clock that restarts carries on, and times that are swapped or equal are set apart."""
    gaps, count = np.diff(pts, prepend=pts[0]), np.arange(len(pts))
    restarts = np.where(gaps < -second / 2, int(np.median(gaps)) - gaps, 0)
    return np.maximum.accumulate(np.sort(pts + restarts.cumsum()) - count) + count
