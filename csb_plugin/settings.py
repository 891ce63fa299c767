"""Declaring a setting, and the kinds of value it has. Each reads Python values and text."""

import bisect
import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from .documents import as_text, located, shown
from .errors import CsbError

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

    @property
    def placeholder(self) -> str:
        return f"N|{self.word}" if self.word else "N"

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
    placeholder = None

    def read(self, value: Any) -> bool:
        word = str(value).strip().lower()
        if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
            raise CsbError(f"expected {self}, not {shown(value)}.")
        return word in ("true", "yes", "on", "1")

    def __str__(self) -> str:
        return "true or false"


@dataclass(frozen=True)
class Choice:
    words: tuple[str, ...]

    @property
    def placeholder(self) -> str:
        return f"{{{','.join(self.words)}}}"

    def read(self, value: Any) -> str:
        if (word := as_text(value).strip().lower()) not in self.words:
            raise CsbError(f"expected one of {', '.join(self.words)}, not {shown(value)}.")
        return word


@dataclass(frozen=True)
class Name:
    """Of something that its user looks up, or from Python the thing itself."""

    placeholder: str

    def read(self, value: Any) -> Any:
        return as_text(value) if isinstance(value, (list, dict)) else value


Kind = Number | Switch | Choice | Name


class Setting(NamedTuple):
    name: str
    default: Any
    kind: Kind
    help: str

    @property
    def key(self) -> str:
        """Its spelling in files and flags."""
        return self.name.replace("_", "-")


def setting(default: object, kind: Kind, text: str) -> Any:
    """A field of a Settings class."""
    return field(default=default, metadata={"kind": kind, "help": text})


def settings_of(declared: Any) -> tuple[Setting, ...]:
    return tuple(Setting(x.name, x.default, **x.metadata) for x in fields(declared) if x.metadata)


class Settings:
    """A frozen dataclass that checks its settings, and reads those given as text."""

    def __post_init__(self) -> None:
        for each in settings_of(self):
            if (value := getattr(self, each.name)) is not each.default:
                with located(each.key):
                    object.__setattr__(self, each.name, each.kind.read(value))


def scaled(curve: Curve, factor: float) -> Curve:
    if isinstance(curve, tuple):
        return tuple((frame, value * factor) for frame, value in curve)
    return curve * factor


def value_at(curve: Curve, frame: int) -> float:
    """Straight lines between keyframes; the first and last values hold beyond them."""
    if not isinstance(curve, tuple):
        return curve
    index = bisect.bisect_right(curve, frame, key=lambda key: key[0])
    (start, low), (end, high) = curve[max(index - 1, 0)], curve[min(index, len(curve) - 1)]
    return low if start == end else low + (high - low) * (frame - start) / (end - start)
