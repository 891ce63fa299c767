"""Picture files as a source of frames."""

import hashlib
import logging
import struct
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Literal

import xxhash

from ..errors import CsbError, Mention, Message
from .colour import SRGB, ColourSpace
from .exr.container import MAGIC
from .formats import UNREAD_SUFFIXES
from .options import ReadOptions
from .plate import Plate, View
from .source import Source
from .still import MAIN_LAYER, DamagedError, Still

log = logging.getLogger(__name__)

# What the decoders, and the parsing of headers and profiles, raise on bytes that make no sense.
DAMAGE = (DamagedError, struct.error, LookupError, ValueError, RuntimeError, SyntaxError)
HEADERS_TRIED = 10


class ImageSource(Source):
    """With `is_matte`, the values are wanted raw and colour tags are not read."""

    def __init__(
        self,
        kind: Literal["still", "stills", "sequence"],
        numbers: Sequence[int],
        path: Callable[[int], Path],
        options: ReadOptions,
        *,
        is_matte: bool = False,
    ) -> None:
        self.kind, self.numbers, self._path = kind, numbers, path
        self.options, self.is_matte = options, is_matte
        self._warned: set[str] = set()
        number = next(filter(self._opens, numbers[:HEADERS_TRIED]), numbers[0])
        with self._reading(number):
            self.first = open_still(path(number), options, is_matte=is_matte)
            self.size, (self.space, self.reason) = self.first.size, self._space(self.first)

    def path(self, number: int) -> Path:
        return self._path(number)

    def read(self, number: int) -> Plate:
        with self._reading(number):
            still = open_still(self.path(number), self.options, is_matte=self.is_matte)
            self._check_size(still, number)
            space, views = self._space(still)[0], still.load()
        if not self.is_matte:
            self._report_non_finite(still, views)
            views = tuple(self._without_unused_alpha(still, view) for view in views)
        bits = {"half": 16, "float": 32}.get(still.depth) or int(still.depth)
        return Plate(number, views, still.size, space, bits, still.pixel_aspect, still)

    def size_of(self, number: int) -> tuple[int, int]:
        with self._reading(number):
            return open_still(self.path(number), self.options, is_matte=self.is_matte).size

    def fingerprint(self, number: int) -> str:
        with self._reading(number), self.path(number).open("rb") as file:
            return hashlib.file_digest(file, xxhash.xxh3_128).hexdigest()

    def _opens(self, number: int) -> bool:
        """A bad first frame is reported when it is read, like any other."""
        try:
            open_still(self.path(number), self.options, is_matte=self.is_matte)
        except (OSError, *DAMAGE):
            return False
        return True

    def _space(self, still: Still) -> tuple[ColourSpace, str]:
        return (SRGB, "a matte") if self.is_matte else still.space(self.options)

    def _check_size(self, still: Still, number: int) -> None:
        if self.kind == "sequence" and not self.is_matte and still.size != self.size:
            raise CsbError(
                f"{self._name(number)} is {still.size[1]}x{still.size[0]}, but the sequence starts "
                f"at {self.size[1]}x{self.size[0]}. Render that frame again at the same size."
            )

    def _report_non_finite(self, still: Still, views: tuple[View, ...]) -> None:
        if still.depth in ("half", "float") and (count := sum(map(_count_non_finite, views))):
            self._warn_once(
                str(still.path),
                f"{still.path} has {count} NaN or infinite samples. Where they are painted, NaN "
                "is taken as black and infinity as the brightest light.",
            )

    def _without_unused_alpha(self, still: Still, view: View) -> View:
        """Plates are often saved as RGBA with nothing in A. Glow, in contrast, is mostly black."""
        if self.options.layer == MAIN_LAYER or not is_all_glow(view):
            return view
        if view.pixels.count_nonzero() < 1.5 * still.size[0] * still.size[1]:
            return view
        self._warn_once(
            "alpha",
            Message(
                f"{still.path} is a full picture with an empty alpha, so it is painted as opaque. "
                "If it is a glow element, use ",
                Mention("layer", MAIN_LAYER),
                ".",
            ),
        )
        return replace(view, alpha=None, premultiplied=False)

    def _warn_once(self, key: str, message: str) -> None:
        if key not in self._warned:
            self._warned.add(key)
            log.warning("%s", message)

    def _name(self, number: int) -> str:
        path = self.path(number)
        return f"{path} (frame {number})" if self.kind == "sequence" else str(path)

    @contextmanager
    def _reading(self, number: int) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise CsbError(
                f"{self._name(number)} cannot be read: {error.strerror or error}. "
                "Check that it is there, whole and readable."
            ) from error
        except DAMAGE as error:
            raise CsbError(
                f"{self._name(number)} is damaged or not a picture: {error}. "
                "Copy or render it again."
            ) from error


def open_still(path: Path, options: ReadOptions, *, is_matte: bool = False) -> Still:
    """Reads the header. Each library is imported only when a file needs it."""
    if is_exr(path):
        from .exr.read import ExrStill

        return ExrStill(path, options.layer, is_matte)
    if path.suffix.lower() in UNREAD_SUFFIXES:
        raise CsbError(f"csb does not read {path.suffix} files. Export {path} as TIFF or EXR.")
    from .raster.read import RasterStill

    return RasterStill(path, options)


def is_exr(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(MAGIC)) == MAGIC


def is_all_glow(view: View) -> bool:
    if not view.premultiplied or view.alpha is None:
        return False
    return bool(view.alpha.amax() <= 0 and view.pixels.amax() > 0)


def _count_non_finite(view: View) -> int:
    planes = [view.pixels] if view.alpha is None else [view.pixels, view.alpha]
    suspect = (plane for plane in planes if not plane.sum().isfinite())
    return sum(plane.numel() - int(plane.isfinite().count_nonzero()) for plane in suspect)
