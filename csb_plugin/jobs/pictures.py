"""Rendering to picture files, one for each frame."""

import os
from collections.abc import Collection, Container, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from ..errors import CsbError
from ..held import HeldOpenError
from ..media.options import WriteOptions
from ..media.plate import Plate
from ..media.write import check_writable, read_stamp, write_image
from .safety import despite_tidying
from .stamps import Stamp, Stamper, Standing, refuse_others_work, standing_of
from .stream import OnError
from .target import Pieces, Target, Write
from .threads import Backlog

WRITERS = min(os.cpu_count() or 1, 4)


class PictureTarget(Target):
    """With `part`, only those frames are written."""

    def __init__(
        self,
        files: dict[int, Path],
        part: Container[int] | None,
        stamper: Stamper,
        options: WriteOptions,
        overwrite: bool,
    ) -> None:
        self.folder = next(iter(files.values())).parent
        files = {n: path for n, path in files.items() if part is None or n in part}
        self.files, self.stamper, self.options, self.overwrite = files, stamper, options, overwrite
        for path in {path.suffix.lower(): path for path in files.values()}.values():
            check_writable(stamper.footage.source, path, options)
        self.paths = list(files.values())
        self.encodes_on_all_cores = all(path.suffix.lower() == ".exr" for path in self.paths)
        self.standings = {path: self._planned(number) for number, path in files.items()}
        self.skipped = [n for n, path in files.items() if self.standings[path] is Standing.DONE]
        self.pending = [
            (n,) for n, path in files.items() if self.standings[path] is not Standing.DONE
        ]

    @contextmanager
    def writing(
        self, pieces: Pieces, written: list[int], on_error: OnError | None, overlap: bool
    ) -> Iterator[Write]:
        def write(plate: Plate) -> None:
            if plate.number in numbers:
                backlog.submit(plate.nbytes, self._write, plate, written, on_error)

        numbers = set(chain(*pieces))
        with Backlog(WRITERS * overlap) as backlog:
            yield write

    def whole(self, failed: Collection[int]) -> list[Path]:
        return [path for number, path in self.files.items() if number not in failed]

    @contextmanager
    def sampling(self, folder: Path) -> Iterator[Write]:
        def write(plate: Plate) -> None:
            if path := self.files.get(plate.number):
                write_image(plate, folder / path.name, self.options)

        yield write

    def _write(self, plate: Plate, written: list[int], on_error: OnError | None) -> None:
        number, path = plate.number, self.files[plate.number]
        stamp = str(self._stamp(number))
        try:
            if not self.overwrite:  # Another job may have got there since this one was planned.
                refuse_others_work({path: self._standing(number)})
        except HeldOpenError as error:
            if on_error is None:
                raise
            on_error(number, error)
            return
        try:
            despite_tidying(lambda: write_image(plate, path, self.options, stamp))
            written.append(number)
        except CsbError as error:
            # A full disk is no fault of this frame, and would fail every other one.
            if on_error is None or isinstance(error.__cause__, OSError):
                raise
            on_error(number, error)

    def _planned(self, number: int) -> Standing:
        try:
            return self._standing(number)
        except HeldOpenError:  # `_write` looks again.
            return Standing.MISSING

    def _standing(self, number: int) -> Standing:
        return standing_of(self.files[number], read_stamp, lambda: self._stamp(number))

    def _stamp(self, number: int) -> Stamp:
        timecode = self.stamper.footage.source.timecode(number)
        return self.stamper.stamp([number], self.options, timecode)
