"""SMPTE timecode, with or without dropped frame numbers."""

import re
from fractions import Fraction

_TIMECODE = re.compile(r"(\d\d):(\d\d):(\d\d)([:;.])(\d{2,3})")
_DIGITS, _DROPS_FRAMES = 0x3F7F7F3F, 0x40


def advance(timecode: str, frames: int, rate: Fraction) -> str | None:
    """The timecode that many frames later, or None if it is not one that `rate` can have."""
    match, second = _TIMECODE.fullmatch(timecode), round(rate)
    if not match or int(match[5]) >= second:
        return None
    hours, minutes, seconds, frame = (int(match[group]) for group in (1, 2, 3, 5))
    dropped = second // 15 if match[4] != ":" and second % 30 == 0 else 0
    minutes += 60 * hours
    count = (60 * minutes + seconds) * second + frame - dropped * (minutes - minutes // 10)
    return _label(count + frames, second, dropped)


def to_bits(timecode: str | None) -> int | None:
    """As EXR and DPX hold it: a decimal digit to each four bits, and frames only up to 39."""
    match = _TIMECODE.fullmatch(timecode or "")
    if not match or int(match[5]) > 39:
        return None
    return int("".join(match.group(1, 2, 3, 5)), 16) | _DROPS_FRAMES * (match[4] != ":")


def from_bits(bits: int) -> str:
    hours, minutes, seconds, frames = (f"{byte:02x}" for byte in (bits & _DIGITS).to_bytes(4))
    return f"{hours}:{minutes}:{seconds}{';' if bits & _DROPS_FRAMES else ':'}{frames}"


def _label(count: int, second: int, dropped: int) -> str:
    """Nine minutes in ten start `dropped` numbers late."""
    short_minute = 60 * second - dropped
    tens, rest = divmod(count, 10 * short_minute + dropped)
    count += dropped * (9 * tens + max(rest - dropped, 0) // short_minute)
    seconds, frame = divmod(count, second)
    clock = f"{seconds // 3600 % 24:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"
    return f"{clock}{';' if dropped else ':'}{frame:02}"
