"""Frame rates, as users type them and as pictures state them."""

from fractions import Fraction
from typing import Any

from ..errors import CsbError, Mention

MAX_RATE = 1000
MIN_RATE = Fraction(1, MAX_RATE)
NTSC = Fraction(1000, 1001)


def parse_rate(text: str) -> Fraction:
    try:
        rate = Fraction(text)
    except (ValueError, ZeroDivisionError):
        rate = Fraction(0)
    if not MIN_RATE <= rate <= MAX_RATE:
        raise CsbError(
            f"{text!r} is not a frame rate. Give ",
            Mention("fps"),
            f" a number up to {MAX_RATE}, such as 25, 29.97 or 24000/1001.",
        )
    return standard_rate(rate)


def standard_rate(rate: Fraction) -> Fraction:
    """The NTSC rate that a rounded one stands for, such as 2997/100 or Matroska's 19001/317."""
    ntsc = round(rate) * NTSC
    is_ntsc = round(rate) % 3 == 0 and abs(rate - ntsc) < rate / 4000
    return ntsc if is_ntsc else rate.limit_denominator(1001)


def stated_rate(metadata: dict[str, Any]) -> Fraction | None:
    """Writers leave zeros and other filler in these fields."""
    frames, seconds = metadata.get("FramesPerSecond", (0, 1))
    film, video = (metadata.get(f"dpx:{name}FrameRate", 0) for name in ("", "Temporal"))
    rates = (frames / (seconds or 1), film, video)
    return next((parse_rate(str(rate)) for rate in rates if 1 <= rate <= MAX_RATE), None)
