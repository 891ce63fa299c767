"""Mattes that say where to paint: a channel of the source, or footage of their own."""

import bisect
import logging
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Self

import torch.nn.functional as F
import xxhash
from torch import Tensor

from ..errors import CsbError, Mention
from ..filters import resize
from .formats import is_media
from .frame_range import format_frames
from .matte import MatteChoice, choose_matte, luminance
from .open import open_source
from .options import ReadOptions
from .plate import Plate, View
from .source import Source
from .still import Still
from .windows import Windows, place

log = logging.getLogger(__name__)

RAW = ReadOptions(colorspace="srgb_rec709_scene")
OVERSHOOT = 0.25  # more than a sharp filter leaves beside a matte's edge


class Clamp:
    """To 0..1. Warns once of values that no matte has, and refuses a mask that has no others."""

    def __init__(self, name: object) -> None:
        self._name, self._has_warned = name, False

    def __call__(self, values: Tensor) -> Tensor:
        values = values.nan_to_num()
        low, high = map(float, values.aminmax()) if values.numel() else (0, 0)
        if low > 1 + OVERSHOOT:
            raise CsbError(
                f"The mask {self._name} has values from {low:.4g} to {high:.4g}, as a depth pass "
                "does, so it would paint everything. Remap it to 0..1, or choose a matte."
            )
        if (low < -OVERSHOOT or high > 1 + OVERSHOOT) and not self._has_warned:
            self._has_warned = True
            log.warning(
                "The mask %s has values from %.4g to %.4g, far outside 0..1. They are clamped, so "
                "everything from 1 up is fully painted. Remap it to 0..1, or choose a matte.",
                *(self._name, low, high),
            )
        return values.clamp_(0, 1)


class Mask(ABC):
    name = ""  # of its channel, or its absolute path

    @abstractmethod
    def read(self, plate: Plate) -> list[Tensor]:
        """For each view of a source plate, float32 [H, W] in 0..1 over that view's Picture."""

    @abstractmethod
    def fingerprint(self, number: int) -> str: ...

    def check(self, numbers: Iterable[int]) -> None:  # noqa: B027
        """Refuse source frames that have no mask frame."""

    @property
    def note(self) -> str | None:
        """What was chosen for the user in reading it."""
        return None

    def align(self, numbers: Sequence[int]) -> None:  # noqa: B027
        """Tell a mask without numbers of its own which frames of the source it was made from."""

    def alone(self, number: int) -> Tensor | None:
        """The mask over the display window, if it can be had without reading the source."""
        return None

    def paths(self) -> list[Path]:
        return []

    def close(self) -> None:  # noqa: B027
        pass


def open_mask(
    spec: str,
    source: Source,
    check: Callable[[Path], object] = lambda path: None,
    *,
    bare_folders: bool = True,
) -> Mask:
    """`spec` names a picture, sequence, folder or movie, or else a channel of the source.

    If it is a path, `check` sees it before it is opened. Without `bare_folders`, a plain word is
    only ever a channel, whatever the working folder holds.
    """
    path = Path(spec)
    if not is_media(path) and len(path.parts) <= 1:
        names = _channel_names(source.read(source.numbers[0]))
        if spec in names:
            return ChannelMask(spec)
        if not (bare_folders and spec and os.path.lexists(path)):
            raise CsbError(
                f"The mask {spec!r} is neither a file nor a channel of the source. "
                f"Its channels are: {', '.join(names)}."
            )
    check(path)
    return FootageMask(spec, source)


def read_still_mask(path: Path) -> Tensor:
    """One picture as a mask: float32 [H, W] in 0..1, over its own display window."""
    with open_source(path, RAW, is_matte=True) as matte:
        plate, choice = matte.read(matte.numbers[0]), choose_matte(matte)
    view = plate.views[0]
    return Clamp(path)(place(_levels(view, choice.uses_alpha), view.origin, plate.size))


class TensorMask(Mask):
    """[T, H, W], matched to frame `numbers` by position. One mask serves them all."""

    def __init__(self, masks: Tensor, numbers: Sequence[int]) -> None:
        self._masks, self._numbers = masks, numbers
        # The same objects each time, by which the painter sees that one mask serves a whole batch.
        self._each = masks.unbind() if masks.ndim else ()
        self._fingerprints: dict[int, str] = {}

    def read(self, plate: Plate) -> list[Tensor]:
        return [self.alone(plate.number)] * len(plate.views)

    def alone(self, number: int) -> Tensor:
        return self._each[self._position(number)]

    def fingerprint(self, number: int) -> str:
        if (position := self._position(number)) not in self._fingerprints:
            mask = self.alone(number).float().contiguous().numpy(force=True)
            self._fingerprints[position] = f"{mask.shape} {xxhash.xxh3_128_hexdigest(mask.data)}"
        return self._fingerprints[position]

    def align(self, numbers: Sequence[int]) -> None:
        if len(self._each) != len(self._numbers):
            self._numbers = numbers

    def check(self, numbers: Iterable[int]) -> None:
        self._require(self._position(max(numbers, default=self._numbers[0])) < len(self._each))

    def exactly(self) -> Self:
        """Refuses masks left over, too."""
        self._require(len(self._each) in (1, len(self._numbers)))
        return self

    def _require(self, fits: bool) -> None:
        if not fits or self._masks.ndim != 3 or 0 in self._masks.shape[1:]:
            raise CsbError(
                f"A mask shaped {[*self._masks.shape]} does not go with {len(self._numbers)} "
                "frames. Give one [H, W] mask for all of them, or one for each."
            )

    def _position(self, number: int) -> int:
        return bisect.bisect_left(self._numbers, number) if len(self._each) > 1 else 0


class ChannelMask(Mask):
    def __init__(self, name: str) -> None:
        self.name, self._clamp = name, Clamp(name)

    def read(self, plate: Plate) -> list[Tensor]:
        if self.name not in _channel_names(plate):
            raise CsbError(
                f"Frame {plate.number} has no channel {self.name!r} to use as the mask. "
                "Render that frame again with it."
            )
        return [
            self._clamp(_aligned(*self._channel(plate, view), Windows.of(plate, view)))
            for view in plate.views
        ]

    def fingerprint(self, number: int) -> str:
        return f"channel {self.name}"  # the source's fingerprint covers its pixels

    def _channel(self, plate: Plate, view: View) -> tuple[Tensor, tuple[int, int]]:
        if isinstance(plate.original, Still) and self.name in plate.original.channel_names():
            return plate.original.channel(self.name, view.name)
        return _view_channels(view)[self.name], view.origin


class FootageMask(Mask):
    """One picture serves every frame. Two sequences match by number, and the rest by position."""

    def __init__(self, spec: str, source: Source) -> None:
        self.spec, self.matte = spec, open_source(spec, RAW, is_matte=True)
        self.name, self._clamp = str(Path(spec).absolute()), Clamp(spec)
        by_number = self.matte.kind == "sequence" and source.kind in ("sequence", "still")
        self.offset = 0 if by_number else self.matte.numbers[0] - source.numbers[0]
        self._last: Plate | None = None

    def read(self, plate: Plate) -> list[Tensor]:
        self.check([plate.number])
        number = self._number(plate.number)
        if self._last is None or self._last.number != number:
            self._last = self.matte.read(number)
        return [self._fitted(self._last, plate, view) for view in plate.views]

    def fingerprint(self, number: int) -> str:
        return f"{self.matte.fingerprint(self._number(number))} {self._choice.uses_alpha:d}"

    @property
    def note(self) -> str:
        uses_alpha, reason = self._choice
        return f"{self.spec}: its {'alpha' if uses_alpha else 'luminance'} ({reason})"

    def check(self, numbers: Iterable[int]) -> None:
        if missing := [n for n in numbers if self._number(n) not in self._available]:
            raise CsbError(
                f"The mask {self.spec} has nothing for frames {format_frames(missing)}; its own "
                f"are {format_frames(self.matte.numbers)}. Supply them, or narrow ",
                Mention("frames"),
                ".",
            )

    def paths(self) -> list[Path]:
        return list(dict.fromkeys(map(self.matte.path, self.matte.numbers)))

    def close(self) -> None:
        self.matte.close()

    def _number(self, number: int) -> int:
        return self.matte.numbers[0] if self.matte.kind == "still" else number + self.offset

    @cached_property
    def _available(self) -> frozenset[int]:
        return frozenset(self.matte.numbers)

    @cached_property
    def _choice(self) -> MatteChoice:
        return choose_matte(self.matte)

    def _fitted(self, matte: Plate, plate: Plate, view: View) -> Tensor:
        eye = next((each for each in matte.views if each.name == view.name), matte.views[0])
        values = _levels(eye, self._choice.uses_alpha)
        windows = Windows.of(plate, view)
        if matte.size == plate.size and Windows.of(matte, eye).window:
            return self._clamp(_aligned(values, eye.origin, windows))
        shown = resize(self._clamp(place(values, eye.origin, matte.size))[None, None], plate.size)
        top, left, height, width = windows.display
        overscan = (left, windows.size[1] - left - width, top, windows.size[0] - top - height)
        return F.pad(shown, overscan, "replicate")[0, 0].clamp_(0, 1)


def _aligned(values: Tensor, origin: tuple[int, int], windows: Windows) -> Tensor:
    corner = (windows.display.top + origin[0], windows.display.left + origin[1])
    return place(values, corner, windows.size)


def _levels(view: View, uses_alpha: bool) -> Tensor:
    return view.alpha if uses_alpha and view.alpha is not None else luminance(view.pixels)


def _view_channels(view: View) -> dict[str, Tensor]:
    colour = dict(zip("RGB", view.pixels.unbind(2), strict=True))
    alpha = view.matte if view.alpha is None else view.alpha
    return colour if alpha is None else colour | {"A": alpha}


def _channel_names(plate: Plate) -> list[str]:
    stored = plate.original.channel_names() if isinstance(plate.original, Still) else []
    return list(dict.fromkeys([*_view_channels(plate.views[0]), *stored]))
