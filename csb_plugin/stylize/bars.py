"""Letterbox and pillarbox bars, which are left as they are."""

import math

import numpy as np

from ..picture import Box, Picture

# Video black that was stored in the wrong range is 16/255.
LIGHTEST_BAR = 20 / 255
NOISE = 4 / 255


def inside_bars(picture: Picture) -> Box:
    """The part of a picture between its bars; all of it when there are none."""
    height = len(picture.rgb)
    top, bottom = _between_bars(picture, 0, (0, 1))
    left, right = _between_bars(picture, 1, (top / height, bottom / height))
    return Box(top, left, bottom - top, right - left)


def _between_bars(picture: Picture, axis: int, part: tuple[float, float]) -> tuple[int, int]:
    """Bars come in pairs and end in a straight edge. A night sky or a subject on black does not.

    Only that `part` of each row or column is looked at.
    """

    def brightness(lines: slice) -> np.ndarray:
        strip = picture.strip(axis, lines)
        start, stop = (math.ceil(end * strip.shape[1]) for end in part)
        return strip[:, start : max(stop, start + 1)].amax(2).numpy()

    length = picture.rgb.shape[axis]
    black = np.median(brightness(slice(None, None, max(length - 1, 1))))
    if black > LIGHTEST_BAR or length < 16:
        return 0, length
    lit = (brightness(slice(None)) > black + NOISE).mean(1)
    (first, first_edge), (last, last_edge) = _bar(lit), _bar(lit[::-1])
    # In a dark shot the picture may be black beside one bar, which then looks too thick.
    thickness, edge = min((first, first_edge), (last, last_edge), key=lambda b: (b[0], -b[1]))
    if edge < 0.5 and not (abs(first - last) <= 1 and max(first_edge, last_edge) >= 0.5):
        return 0, length
    if abs(first - last) <= max(length // 50, 1):
        return first, length - last
    return thickness, length - thickness


def _bar(lit: np.ndarray) -> tuple[int, float]:
    """A bar's thickness, and the share of the width over which its edge shows."""
    thickness = int((lit > 0.4).argmax())
    if not 2 <= thickness < 0.45 * len(lit):
        return thickness, 0.0
    # Compression rings for a few rows beside the edge.
    return thickness, float(lit[thickness + 1] - lit[max(thickness - 3, 0)])
