"""SMPTE timecode, with or without dropped frame numbers."""

import math
import re
from fractions import Fraction

_TIMECODE = re.compile(r"(\d\d):(\d\d):(\d\d)([:;.])(\d{2,3})")
_DIGITS, _DROPS_FRAMES = 0x3F7F7F3F, 0x40
MOST_UNGROUPED = 30  # frames a second
# OpenEXR's field phase, colour frame and first binary group flags.
_MEMBER_FLAGS = (1 << 15, 1 << 7, 1 << 23)
_SECOND_OF_PAIR_AT_50 = 1 << 31  # where 25-frame equipment keeps the field phase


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


def to_bits(timecode: str | None, rate: Fraction) -> int | None:
    """As EXR and DPX hold it: a decimal digit to each four bits, with room for 40 frames.

    Above 30 a second, SMPTE ST 12 counts groups of frames, and flags tell a group's frames apart.
    """
    match, (size, flags) = _TIMECODE.fullmatch(timecode or ""), _grouping(rate)
    if not match or size > 2 ** len(flags):
        return None
    group, member = divmod(int(match[5]), size)
    bits = int(f"{match[1]}{match[2]}{match[3]}{group:02}", 16) | _DROPS_FRAMES * (match[4] != ":")
    return bits | sum(flag for place, flag in enumerate(flags) if member >> place & 1)


def from_bits(bits: int, rate: Fraction, following: int | None = None) -> str | None:
    """`following` is the next frame's. It shows up a writer that counts frames and not groups."""
    hours, minutes, seconds, group = (f"{byte:02x}" for byte in (bits & _DIGITS).to_bytes(4))
    if not (hours + minutes + seconds + group).isdigit():  # DPX's filler
        return None
    size, flags = _grouping(rate)
    if round(rate) == 50 and bits & _SECOND_OF_PAIR_AT_50:
        bits |= _MEMBER_FLAGS[0]
    member = sum(1 << place for place, flag in enumerate(flags) if bits & flag)
    moves_on = following is not None and (following ^ bits) & _DIGITS
    counts_frames = int(group) * size >= round(rate) or (moves_on and not member)
    frame = int(group) if counts_frames else int(group) * size + member
    return f"{hours}:{minutes}:{seconds}{';' if bits & _DROPS_FRAMES else ':'}{frame:02}"


def _grouping(rate: Fraction) -> tuple[int, tuple[int, ...]]:
    """The frames in a group, and the flags that number them, least significant first."""
    size = max(math.ceil(round(rate) / MOST_UNGROUPED), 1)
    return size, _MEMBER_FLAGS[: (size - 1).bit_length()][::-1]


def _label(count: int, second: int, dropped: int) -> str:
    """Nine minutes in ten start `dropped` numbers late."""
    short_minute = 60 * second - dropped
    tens, rest = divmod(count, 10 * short_minute + dropped)
    count += dropped * (9 * tens + max(rest - dropped, 0) // short_minute)
    seconds, frame = divmod(count, second)
    clock = f"{seconds // 3600 % 24:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"
    return f"{clock}{';' if dropped else ':'}{frame:02}"
