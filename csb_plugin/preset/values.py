"""The kinds of value that a setting has. Each reads both Python values and text."""

import bisect
import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..documents import shown
from ..errors import CsbError

# A constant, or (frame, value) keyframes in frame order.
Curve = float | tuple[tuple[int, float], ...]


@dataclass(frozen=True)
class Number:
    """`word` is a name that is accepted in place of a number."""

    low: float
    high: float
    whole: bool = False
    word: str | None = None

    def read(self, value: Any) -> Any:
        if isinstance(value, str) and value.strip().lower() == self.word:
            return self.word
        try:
            number = math.nan if isinstance(value, bool) else float(value)
        except (TypeError, ValueError, OverflowError):
            number = math.nan
        if not self.low <= number <= self.high or (self.whole and number % 1):
            raise CsbError(f"expected {self}, not {shown(value)}.")
        return int(number) if self.whole else number

    def __str__(self) -> str:
        kind = "a whole number" if self.whole else "a number"
        span = f"{kind} from {self.low:.10g} to {self.high:.10g}"
        return f"{span} or {self.word}" if self.word else span


FRAME = Number(-(10**9), 10**9, whole=True)


@dataclass(frozen=True)
class Animated(Number):
    """Also takes keyframes: {1001: 0, 1024: 1}, or the text "1001:0,1024:1"."""

    def read(self, value: Any) -> Curve:
        if isinstance(value, str) and ":" in value:
            value = tuple(key.partition(":")[::2] for key in value.split(","))
        elif isinstance(value, Mapping):
            # YAML reads {1001:0}, without the space, as a key that has no value.
            value = tuple(k.partition(":")[::2] if v == "" else (k, v) for k, v in value.items())
        if not isinstance(value, tuple):
            return float(super().read(value))
        keys = {FRAME.read(frame): Number.read(self, level) for frame, level in value}
        if not keys or len(keys) != len(value):
            raise CsbError("keyframes need one value for each frame number, as in 1001: 0.5.")
        return tuple(sorted(keys.items()))


class Switch:
    def read(self, value: Any) -> bool:
        word = str(value).strip().lower()
        if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
            raise CsbError(f"expected {self}, not {shown(value)}.")
        return word in ("true", "yes", "on", "1")

    def __str__(self) -> str:
        return "true or false"


def value_at(curve: Curve, frame: int) -> float:
    """Straight lines between keyframes; the first and last values hold beyond them."""
    if not isinstance(curve, tuple):
        return curve
    index = bisect.bisect_right(curve, frame, key=lambda key: key[0])
    (start, low), (end, high) = curve[max(index - 1, 0)], curve[min(index, len(curve) - 1)]
    return low if start == end else low + (high - low) * (frame - start) / (end - start)
