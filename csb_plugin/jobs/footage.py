"""A source with the masks that go with it: everything that a render reads."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple, Self

from torch import Tensor

from ..errors import CsbError, Mention
from ..media.frame_range import abridged, format_frames, parse_frames
from ..media.mask import Mask
from ..media.open import AS_TAGGED, files_named, open_source
from ..media.options import ReadOptions
from ..media.plate import Plate
from ..media.source import Source
from ..preset import MaskSource, Preset, mask_source
from ..stylize import frames_needed

CheckPath = Callable[[Path, bool], object]
Frames = str | int | Iterable[int]
MaskSpec = str | Path | Tensor
UNREADABLE = "unreadable"


class Reading(NamedTuple):
    """One frame as read. `mask` and each of `regions` has an entry for every view."""

    plate: Plate
    mask: Sequence[Tensor | None]
    regions: Sequence[Sequence[Tensor | None]]

    @property
    def nbytes(self) -> int:
        masks = (mask for each in (self.mask, *self.regions) for mask in each if mask is not None)
        return self.plate.nbytes + sum(mask.nbytes for mask in masks)


def frame_numbers(frames: Frames) -> Sequence[int]:
    numbers = parse_frames(str(frames)) if isinstance(frames, (str, int)) else sorted(set(frames))
    if not numbers:
        raise CsbError("No frames were asked for. Give at least one, or None for all of them.")
    return numbers


class Footage:
    """`check_path(path, False)` sees every file before it is opened. For one thread at a time."""

    def __init__(
        self,
        path: str | Path,
        preset: Preset | None = None,
        mask: MaskSpec | None = None,
        options: ReadOptions = AS_TAGGED,
        check_path: CheckPath | None = None,
    ) -> None:
        self.preset, self._check_path = preset, check_path
        self._arguments = path, preset, mask, options
        self._fingerprints: dict[int, str] = {}
        self._mask_fingerprints: dict[int, str] = {}
        self._check_files(Path(path))
        self._opened = ExitStack()
        with self._opened:
            self.source = self._opened.enter_context(open_source(path, options))
            self.mask = self._open_mask(mask_source(mask, bare_folders=True))
            self.regions = [self._open_mask(x.mask) for x in (preset.styles if preset else ())]
            self._opened = self._opened.pop_all()
        numbers = self.source.numbers
        self.available: Collection[int] = numbers if isinstance(numbers, range) else set(numbers)

    @property
    def is_one_clip(self) -> bool:
        return self.source.kind != "stills"

    @property
    def masks(self) -> list[Mask]:
        return [mask for mask in (self.mask, *self.regions) if mask]

    def needed(self, wanted: Iterable[int]) -> list[int]:
        """`wanted`, with the earlier frames that their pixels depend on."""
        if self.preset and self.is_one_clip:
            return frames_needed(self.preset, wanted, self.available)
        return sorted(wanted)

    def chosen(self, frames: Frames | None) -> Sequence[int]:
        """The numbers of a range, which must all be there. None is the whole source."""
        own = self.source.numbers
        numbers = own if frames is None else frame_numbers(frames)
        if missing := [number for number in numbers if number not in self.available]:
            raise CsbError(
                f"{self._arguments[0]} has no frame {abridged(format_frames(missing))}; its "
                f"frames are {abridged(format_frames(own))}. Change ",
                Mention("frames"),
                ".",
            )
        return numbers

    def align_masks(self, numbers: Sequence[int]) -> None:
        """For tensors that were made from these frames, and not from the whole source."""
        for mask in self.masks:
            mask.align(numbers)
        self.check(numbers)

    def check(self, wanted: Sequence[int]) -> None:
        for mask in self.masks:
            mask.check(wanted if mask is self.mask else self.needed(wanted))

    def paths(self) -> set[Path]:
        own = set(map(self.source.path, self.source.numbers))
        return own.union(*(mask.paths() for mask in self.masks))

    def read(self, number: int, *, is_context: bool = False) -> Reading:
        """Hashes first: a plate that is replaced meanwhile then looks changed, and not done."""
        self.fingerprint(number)
        if not is_context:
            self.mask_fingerprint(number)
        try:
            plate = self.source.read(number)
            mask = _read_mask(None if is_context else self.mask, plate)
            return Reading(plate, mask, [_read_mask(each, plate) for each in self.regions])
        except CsbError:
            self._fingerprints[number] = UNREADABLE
            raise

    def fingerprint(self, number: int) -> str:
        """Of all that the frame passes on to those after it."""
        if number not in self._fingerprints:
            parts = (_fingerprint(each, number) for each in (self.source, *self.regions))
            self._fingerprints[number] = " ".join(parts)
        return self._fingerprints[number]

    def mask_fingerprint(self, number: int) -> str:
        if number not in self._mask_fingerprints:
            self._mask_fingerprints[number] = _fingerprint(self.mask, number)
        return self._mask_fingerprints[number]

    def reopened(self) -> "Footage":
        """For another thread. What either learns of the frames, both know."""
        other = Footage(*self._arguments)
        other._fingerprints, other._mask_fingerprints = self._fingerprints, self._mask_fingerprints
        return other

    def close(self) -> None:
        self._opened.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open_mask(self, source: MaskSource | None) -> Mask | None:
        if source is None:
            return None
        mask = source.over(self.source, self._check_files)
        self._opened.callback(mask.close)
        return mask

    def _check_files(self, path: Path) -> None:
        if self._check_path:
            self._check_path(path, False)
            for file in files_named(path):
                self._check_path(file, False)


def _read_mask(mask: Mask | None, plate: Plate) -> Sequence[Tensor | None]:
    return mask.read(plate) if mask else [None] * len(plate.views)


def _fingerprint(footage: Source | Mask | None, number: int) -> str:
    try:
        return footage.fingerprint(number) if footage else ""
    except CsbError:
        return UNREADABLE  # Reading the frame reports why.
