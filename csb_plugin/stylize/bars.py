"""Letterbox and pillarbox bars, which are left as they are, with any text in them.

They are found once for a source, so a frame too dark to show their edge has them too.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Generator
from contextlib import closing
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..picture import Box, Picture

# Video black that was stored in the wrong range is 16/255.
LIGHTEST_BAR = 20 / 255
NOISE = 4 / 255
# Compression rings for a few rows beside the edge.
RINGING = 3
# A picture goes on for this share of the frame beyond its edge, and a line of text does not.
DEEPER_THAN_TEXT = 0.08
# The most of a bar that text covers, and of its margins, which text keeps out of.
TEXT, TEXT_IN_MARGINS, MARGIN = 0.6, 0.15, 0.03


class Pair(NamedTuple):
    """The thickness of the bar at each end of an axis, and their level."""

    first: int = 0
    last: int = 0
    black: float = 0

    @property
    def thickness(self) -> int:
        return self.first + self.last

    def is_like(self, other: "Pair") -> bool:
        apart = max(abs(self.first - other.first), abs(self.last - other.last))
        return bool(self.thickness and other.thickness) and apart < RINGING


class Bars:
    """Of one source. `survey` gives the same few of its frames, whichever are painted."""

    def __init__(self, survey: Callable[[], Generator[Picture, None, None]]) -> None:
        self._survey = survey

    def inside(self, picture: Picture) -> Box:
        """The part of a picture between its bars; all of it when there are none."""
        height, width = size = picture.rgb.shape[:2]
        rows, columns = _pairs(picture, lambda axis, x: _chosen(x, self._usual.get((size, axis))))
        return Box(rows.first, columns.first, height - rows.thickness, width - columns.thickness)

    @cached_property
    def _usual(self) -> dict[object, list[Pair]]:
        """By frame size and axis: the thinnest bars seen, then any that were seen twice."""
        seen: dict[object, list[Pair]] = defaultdict(list)
        with closing(self._survey()) as pictures:
            for picture in pictures:
                for axis, pair in enumerate(_pairs(picture, lambda _, lines: _seen(lines))):
                    if pair.thickness:
                        seen[picture.rgb.shape[:2], axis].append(pair)
        return {key: _recurring(pairs) for key, pairs in seen.items()}


def _recurring(pairs: list[Pair]) -> list[Pair]:
    """Dark picture beside a bar can pass for more bar, but seldom by the same amount twice."""
    counts = Counter(pair[:2] for pair in pairs)
    commonest = sorted(pairs, key=lambda pair: -counts[pair[:2]])
    thinnest = min(pairs, key=lambda pair: pair.thickness)
    return [next(filter(thinnest.is_like, commonest)), *(x for x in commonest if counts[x[:2]] > 1)]


def _chosen(lines: np.ndarray, usual: list[Pair] | None) -> Pair:
    """Some bars of the source, unless the frame has picture in them."""
    own = _seen(lines)
    if not usual:
        return own
    is_within = not own.thickness or own.thickness > usual[0].thickness
    otherwise = usual[0] if is_within and _is_clear(lines, usual[0]) else own
    return next(filter(own.is_like, usual), otherwise)


def _pairs(picture: Picture, choose: Callable[[int, np.ndarray], Pair]) -> list[Pair]:
    """Above and below, then left and right. `choose` is asked only where a frame ends in black."""
    if picture.alpha is not None or picture.window:
        return [Pair(), Pair()]
    pairs, part = [], (0.0, 1.0)
    for axis, length in enumerate(picture.rgb.shape[:2]):
        ends, pair = slice(None, None, max(length - 1, 1)), Pair()
        if length >= 16 and _black(_brightness(picture, axis, ends, part)) <= LIGHTEST_BAR:
            pair = choose(axis, _brightness(picture, axis, slice(None), part))
        pairs.append(pair)
        part = pair.first / length, 1 - pair.last / length
    return pairs


def _brightness(picture: Picture, axis: int, lines: slice, part: tuple[float, float]) -> np.ndarray:
    """[lines, samples] of that part of each line."""
    strip = picture.strip(axis, lines)
    start, stop = (math.ceil(end * strip.shape[1]) for end in part)
    return strip[:, min(start, stop - 1) : stop].amax(2).numpy()


def _black(lines: np.ndarray) -> float:
    return float(np.sort(lines[[0, -1]])[:, lines.shape[1] // 2].max())


def _seen(lines: np.ndarray) -> Pair:
    """Bars come in pairs and end in a straight edge. A night sky or a subject on black does not."""
    black = _black(lines)
    first, last = _edge(lines - black), _edge(lines[::-1] - black)
    if not (first and last and abs(first - last) <= max(len(lines) // 50, 1)):
        # Where the picture is black beside one bar, that bar has no edge, or seems too thick.
        first = last = min(filter(None, (first, last)), default=0)
    pair = Pair(first, last, black)
    return pair if first and _is_clear(lines, pair) else Pair()


def _edge(light: np.ndarray) -> int:
    """The first line at which a picture starts along half of the width or more; else 0."""
    lit, depth = light > NOISE, math.ceil(DEEPER_THAN_TEXT * len(light))
    lines = np.arange(2, int(0.45 * len(light)))
    totals = lit[: lines[-1] + depth + 1].cumsum(0, dtype=np.int32)
    goes_on = totals[lines + depth] - totals[lines] >= 0.95 * depth
    starts = goes_on & lit[lines] & ~lit[np.maximum(lines - RINGING, 0)]
    # Text that touches the picture is less solid than the picture.
    is_solid = lit[lines].mean(1) >= 0.85 * lit[lines + depth].mean(1)
    if not len(found := lines[(starts.mean(1) >= 0.5) & is_solid]):
        return 0
    # Ringing and bleeding colour light a line or two early, but the edge is the steepest rise.
    earliest = max(found[0] - RINGING, 0)
    levels = light[earliest : found[0] + RINGING, starts[found[0] - lines[0]]].mean(1)
    return int(earliest + 1 + np.diff(levels).argmax())


def _is_clear(lines: np.ndarray, pair: Pair) -> bool:
    margin = math.ceil(MARGIN * lines.shape[1])
    margins = np.r_[:margin, -margin:0]
    first, last = (max(thickness - RINGING, 1) for thickness in pair[:2])
    bars = (bar > pair.black + NOISE for bar in (lines[:first], lines[-last:]))
    return all(bar.mean() <= TEXT and bar[:, margins].mean() <= TEXT_IN_MARGINS for bar in bars)
