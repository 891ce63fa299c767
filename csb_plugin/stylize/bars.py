"""Letterbox and pillarbox bars, which are left as they are, with any text in them.

They are found once for a source, so a frame too dark to show their edge has them too.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Generator
from contextlib import closing
from functools import cached_property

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

# The thickness of the bar at each end of an axis.
Pair = tuple[int, int]
NO_BARS = 0, 0


class Bars:
    """Of one source. `survey` gives the same few of its frames, whichever are painted."""

    def __init__(self, survey: Callable[[], Generator[Picture, None, None]]) -> None:
        self._survey = survey

    def inside(self, picture: Picture) -> Box:
        """The part of a picture between its bars; all of it when there are none."""
        height, width = size = picture.rgb.shape[:2]
        pairs = _pairs(picture, lambda axis, lit: _chosen(lit, self._usual.get((size, axis), [])))
        (top, bottom), (left, right) = pairs
        return Box(top, left, height - top - bottom, width - left - right)

    @cached_property
    def _usual(self) -> dict[object, list[Pair]]:
        """By frame size and axis: the thinnest bars seen, then others that were seen twice."""
        seen: dict[object, list[Pair]] = defaultdict(list)
        with closing(self._survey()) as pictures:
            for picture in pictures:
                for axis, pair in enumerate(_pairs(picture, lambda _, lit: _seen(lit))):
                    seen[picture.rgb.shape[:2], axis] += [pair] * (pair != NO_BARS)
        return {key: _recurring(pairs) for key, pairs in seen.items()}


def _recurring(pairs: list[Pair]) -> list[Pair]:
    """Dark picture beside a bar can pass for more bar, but seldom by the same amount twice."""
    commonest = [pair for pair, _ in Counter(pairs).most_common()]
    thinnest = min(pairs, key=sum, default=NO_BARS)
    first = [pair for pair in commonest if _is_alike(pair, thinnest)][:1]
    return first + [pair for pair in commonest if pairs.count(pair) > 1]


def _pairs(picture: Picture, choose: Callable[[int, np.ndarray], Pair]) -> list[Pair]:
    """Above and below, then left and right. `choose` is asked only where a frame ends in black."""
    if picture.alpha is not None or picture.window:
        return [NO_BARS] * 2
    pairs, part = [], (0.0, 1.0)
    for axis, length in enumerate(picture.rgb.shape[:2]):
        lit = _lit(picture, axis, part)
        pairs.append(pair := NO_BARS if lit is None else choose(axis, lit))
        part = pair[0] / length, 1 - pair[1] / length
    return pairs


def _lit(picture: Picture, axis: int, part: tuple[float, float]) -> np.ndarray | None:
    """[lines, samples] of that `part` of each line, or None if the outer lines are not black."""

    def brightness(lines: slice) -> np.ndarray:
        strip = picture.strip(axis, lines)
        start, stop = (math.ceil(end * strip.shape[1]) for end in part)
        return strip[:, min(start, stop - 1) : stop].amax(2).numpy()

    length = picture.rgb.shape[axis]
    if length < 16:
        return None
    black = np.median(brightness(slice(None, None, length - 1)), axis=1).max()
    return None if black > LIGHTEST_BAR else brightness(slice(None)) > black + NOISE


def _chosen(lit: np.ndarray, usual: list[Pair]) -> Pair:
    """Some bars of the source, unless the frame has picture in them."""
    own = _seen(lit)
    if alike := [pair for pair in usual if _is_alike(pair, own)]:
        return alike[0]
    is_within = usual and (own == NO_BARS or sum(own) > sum(usual[0]))
    return usual[0] if is_within and _is_clear(lit, usual[0]) else own


def _is_alike(a: Pair, b: Pair) -> bool:
    return NO_BARS not in (a, b) and max(abs(a[0] - b[0]), abs(a[1] - b[1])) < RINGING


def _seen(lit: np.ndarray) -> Pair:
    """Bars come in pairs and end in a straight edge. A night sky or a subject on black does not."""
    first, last = _edge(lit), _edge(lit[::-1])
    if not (first and last and abs(first - last) <= max(len(lit) // 50, 1)):
        # Where the picture is black beside one bar, that bar has no edge, or seems too thick.
        first = last = min(filter(None, (first, last)), default=0)
    return (first, last) if first and _is_clear(lit, (first, last)) else NO_BARS


def _edge(lit: np.ndarray) -> int:
    """The first line at which a picture starts along half of the width or more; else 0."""
    depth, lines = math.ceil(DEEPER_THAN_TEXT * len(lit)), np.arange(2, int(0.45 * len(lit)))
    totals = lit[: lines[-1] + depth + 1].cumsum(0, dtype=np.int32)
    onward = (totals[lines + depth] - totals[lines]) / depth
    starts = ((onward >= 0.95) & ~lit[np.maximum(lines - RINGING, 0)]).mean(1) >= 0.5
    # Text that touches the picture is less solid than the picture.
    is_solid = lit[lines].mean(1) >= 0.85 * onward.mean(1)
    if not len(found := np.flatnonzero(starts & is_solid)):
        return 0
    nearby = slice(max(found[0] - RINGING + 1, 0), found[0] + 1)
    return int(lines[nearby][is_solid[nearby]][0])


def _is_clear(lit: np.ndarray, pair: Pair) -> bool:
    margin = math.ceil(MARGIN * lit.shape[1])
    margins = np.r_[:margin, -margin:0]
    bars = lit[: pair[0]], lit[len(lit) - pair[1] :]
    return all(bar.mean() <= TEXT and bar[:, margins].mean() <= TEXT_IN_MARGINS for bar in bars)
