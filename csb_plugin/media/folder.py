"""Whether a folder holds one shot, or pictures that have nothing to do with each other."""

import logging
import re
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from ..errors import CsbError
from .frame_range import format_frames
from .images import DAMAGE, open_still
from .options import ReadOptions
from .pattern import Pattern, find_sequences

log = logging.getLogger(__name__)

CAMERA_NAME = re.compile(r"(IMG|_MG|_?DSC|PXL|DJI|GOPR|PICT|SAM_|P\d*$).*")
PHOTO_SUFFIXES = (".jpg", ".jpeg")
FILM_SUFFIXES = (".exr", ".sxr", ".dpx", ".cin")
SIZES_COMPARED = 24
SURELY_A_SHOT = 10  # frames; beach1 and beach2, among other photographs, are not one
LONGEST_STEP = 100


def only_shot(folder: Path, pictures: list[Path]) -> tuple[Pattern, list[int]] | None:
    """The folder's sequence, or None if its pictures are unrelated."""
    found = find_sequences(pictures)
    shots = {pattern: numbers for pattern, numbers in found.items() if _is_shot(pattern, numbers)}
    loose = len(pictures) - sum(map(len, shots.values()))
    if loose and not any(_is_sure(each, len(frames), loose) for each, frames in shots.items()):
        return None
    if len(shots) > 1:
        if all(len(numbers) == 1 for numbers in shots.values()):
            return None
        raise CsbError(f"{folder} holds several sequences. Name one of them:{listing(shots)}")
    ((pattern, numbers),) = shots.items()
    if loose:
        log.warning("Using %s, and leaving out %d other picture(s) beside it.", pattern, loose)
    return pattern, numbers


def listing(sequences: dict[Pattern, list[int]]) -> str:
    return "".join(
        f"\n  {pattern}  {format_frames(numbers)[:60]}" for pattern, numbers in sequences.items()
    )


def _is_named_as_frames(pattern: Pattern) -> bool:
    return pattern.prefix.endswith(".") and pattern.padding >= 3


def _is_sure(pattern: Pattern, count: int, loose: int) -> bool:
    is_film = pattern.suffix.lower().endswith(FILM_SUFFIXES)
    is_long = count >= SURELY_A_SHOT and count > loose
    return is_long or (count > 1 and (is_film or _is_named_as_frames(pattern)))


def _is_shot(pattern: Pattern, numbers: list[int]) -> bool:
    suffix = pattern.suffix.lower()
    if _is_named_as_frames(pattern) or (len(numbers) > 1 and suffix.endswith(FILM_SUFFIXES)):
        return True
    if CAMERA_NAME.fullmatch(pattern.prefix) and suffix.endswith(PHOTO_SUFFIXES):
        return False
    return _is_regular(numbers) and _has_one_size(pattern, numbers)


def _is_regular(numbers: list[int]) -> bool:
    """Frames advance by one step, apart from gaps. Dates and catalogue numbers do not."""
    steps = [after - before for before, after in pairwise(numbers)]
    return bool(steps) and min(steps) <= LONGEST_STEP and 2 * steps.count(min(steps)) >= len(steps)


def _has_one_size(pattern: Pattern, numbers: list[int]) -> bool:
    sizes = set()
    for number in numbers[:: 1 + len(numbers) // SIZES_COMPARED]:
        with suppress(OSError, CsbError, *DAMAGE):  # a bad frame is reported when it is read
            sizes.add(open_still(pattern.path(number), ReadOptions()).size)
    return len(sizes) <= 1
