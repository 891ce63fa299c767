"""Whether a folder holds one shot, or pictures that have nothing to do with each other."""

import logging
import re
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from statistics import median

import torch.nn.functional as F
from torch import Tensor

from ..errors import CsbError
from .alpha import spread
from .failures import explained
from .frame_range import format_frames
from .images import open_still
from .options import ReadOptions
from .pattern import Pattern, find_sequences

log = logging.getLogger(__name__)

CAMERA_NAME = re.compile(r"(IMG|_MG|_?DSC|PXL|DJI|GOPR|PICT|SAM_|P\d*$).*")
FRAME_NAME = re.compile(r"|.*\.|.*frame.?", re.IGNORECASE)
PHOTO_SUFFIXES = (".jpg", ".jpeg")
FILM_SUFFIXES = (".exr", ".sxr", ".dpx", ".cin")
FRAME_PADDING = 3  # digits; programs pad frame numbers, and people seldom do
SURELY_A_SHOT = 10  # frames; beach1 and beach2 are not one
LONGEST_STEP = 100
SIZES_COMPARED, PAIRS_COMPARED = 500, 3
THUMBNAIL = 8
LARGEST_CHANGE = 0.07  # of a thumbnail: fast handheld video gives 0.04, and two photographs 0.17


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
    return pattern.prefix.endswith(".") and pattern.padding >= FRAME_PADDING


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
    if not (_is_regular(numbers) and _has_one_size(pattern, numbers)):
        return False
    if pattern.padding >= FRAME_PADDING:
        return True
    # A few alternatives of one picture look as alike as frames do.
    is_few = len(numbers) < SURELY_A_SHOT and numbers[0] > 0
    may_be_frames = not is_few or bool(FRAME_NAME.fullmatch(pattern.prefix))
    return may_be_frames and _is_continuous(pattern, numbers)


def _is_regular(numbers: list[int]) -> bool:
    """Frames advance by one step, apart from gaps. Dates and catalogue numbers do not."""
    steps = [after - before for before, after in pairwise(numbers)]
    return bool(steps) and min(steps) <= LONGEST_STEP and 2 * steps.count(min(steps)) >= len(steps)


def _has_one_size(pattern: Pattern, numbers: list[int]) -> bool:
    sizes = set()
    for path in map(pattern.path, spread(numbers, SIZES_COMPARED)):
        with suppress(CsbError), explained(str(path), path):  # reported when it is read
            sizes.add(open_still(path, ReadOptions()).size)
        if len(sizes) > 1:
            return False
    return True


def _is_continuous(pattern: Pattern, numbers: list[int]) -> bool:
    """Whether neighbours look alike, cuts apart."""
    changes = []
    for place in spread(range(1, len(numbers)), PAIRS_COMPARED):
        with suppress(CsbError):
            before, after = (_thumbnail(pattern.path(n)) for n in numbers[place - 1 : place + 1])
            changes.append(float((after - before).abs().mean()))
    return not changes or median(changes) <= LARGEST_CHANGE


def _thumbnail(path: Path) -> Tensor:
    with explained(str(path), path):
        pixels = open_still(path, ReadOptions()).load()[0].pixels
    return F.adaptive_avg_pool2d(pixels.permute(2, 0, 1), THUMBNAIL).clamp_(0, 1).nan_to_num_()
