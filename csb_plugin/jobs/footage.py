"""A source with the masks that go with it: everything that a render reads."""

from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from torch import Tensor

from ..errors import CsbError
from ..media.mask import Mask, open_mask
from ..media.open import AS_TAGGED, files_named, open_source
from ..media.options import ReadOptions
from ..media.plate import Plate
from ..media.source import Source
from ..preset import Preset, Style
from ..stylize import Painter
from .tensor_mask import TensorMask

CheckPath = Callable[[Path, bool], object]
MaskSpec = str | Path | Tensor
UNREADABLE = "unreadable"


@dataclass(frozen=True)
class Layers:
    """One frame as read. `mask` and each of `regions` has an entry for every view."""

    plate: Plate
    mask: Sequence[Tensor | None]
    regions: Sequence[Sequence[Tensor | None]]

    @property
    def nbytes(self) -> int:
        masks = (mask for each in (self.mask, *self.regions) for mask in each if mask is not None)
        return self.plate.nbytes + sum(mask.nbytes for mask in masks)


class Footage:
    """`check_path(path, False)` sees every file before it is opened. For one thread at a time."""

    def __init__(
        self,
        path: str | Path,
        preset: Preset,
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
            self.mask = self._open_mask(mask, bare_folders=True)
            self.regions = [self._open_mask(_moving_mask(style)) for style in preset.styles]
            self._opened = self._opened.pop_all()
        numbers = self.source.numbers
        self.available: Container[int] = numbers if isinstance(numbers, range) else set(numbers)

    @property
    def is_one_clip(self) -> bool:
        return self.source.kind != "stills"

    @property
    def masks(self) -> list[Mask]:
        return [mask for mask in (self.mask, *self.regions) if mask]

    def needed(self, wanted: Iterable[int]) -> list[int]:
        """`wanted`, with the earlier frames that their pixels depend on."""
        return Painter.needed(self.preset, wanted, self.available if self.is_one_clip else ())

    def check(self, wanted: Sequence[int]) -> None:
        for mask in self.masks:
            mask.check(wanted if mask is self.mask else self.needed(wanted))

    def paths(self) -> set[Path]:
        own = set(map(self.source.path, self.source.numbers))
        return own.union(*(mask.paths() for mask in self.masks))

    def read(self, number: int, *, is_context: bool = False) -> Layers:
        """Hashes first: a plate that is replaced meanwhile then looks changed, and not done."""
        self.fingerprint(number)
        if not is_context:
            self.mask_fingerprint(number)
        try:
            plate = self.source.read(number)
            mask = _read_mask(None if is_context else self.mask, plate)
            return Layers(plate, mask, [_read_mask(each, plate) for each in self.regions])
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

    def _open_mask(self, spec: MaskSpec | None, bare_folders: bool = False) -> Mask | None:
        if spec is None:
            return None
        if isinstance(spec, Tensor):
            return TensorMask(spec, self.source)
        text = str(spec.absolute()) if isinstance(spec, Path) else spec
        mask = open_mask(text, self.source, self._check_files, bare_folders=bare_folders)
        self._opened.callback(mask.close)
        return mask

    def _check_files(self, path: Path) -> None:
        if self._check_path:
            self._check_path(path, False)
            for file in files_named(path):
                self._check_path(file, False)


def _moving_mask(style: Style) -> MaskSpec | None:
    """The painter finds a still mask in the style itself."""
    mask = style.mask
    if isinstance(mask, Tensor):
        return mask if mask.dim() == 3 and len(mask) > 1 else None
    return mask if isinstance(mask, (str, Path)) else None


def _read_mask(mask: Mask | None, plate: Plate) -> Sequence[Tensor | None]:
    return mask.read(plate) if mask else [None] * len(plate.views)


def _fingerprint(footage: Source | Mask | None, number: int) -> str:
    try:
        return footage.fingerprint(number) if footage else ""
    except CsbError:
        return UNREADABLE  # Reading the frame reports why.
