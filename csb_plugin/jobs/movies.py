"""Rendering to a movie, by way of segments that outlive an interruption."""

import hashlib
from collections import deque
from collections.abc import Collection, Container, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import xxhash

from ..errors import CsbError
from ..media.movie import MovieWriter, read_stamp
from ..media.options import WriteOptions
from ..media.plate import Plate
from .safety import despite_tidying, remove_folder, writing_to
from .stamps import Stamp, Stamper, Standing, digest, refuse_others_work, standing_of
from .stream import OnError
from .target import Pieces, Target
from .threads import Backlog

SEGMENT_FRAMES = 60  # the longest run between keyframes, so segments cost no extra ones


class _Incomplete(Exception):
    """A frame of the segment could not be read."""


class _Frames:
    """Plates by number, without the rest of their files, which an encoder has no use for."""

    def __init__(self, plates: Iterator[Plate]) -> None:
        self._plates, self._next = plates, list[Plate]()

    def reach(self, number: int) -> None:
        while not self._next or self._next[0].number < number:
            if not (plate := next(self._plates, None)):
                raise _Incomplete
            self._next = [replace(plate, original=None)]
        if self._next[0].number > number:
            raise _Incomplete

    def take(self, number: int) -> Plate:
        self.reach(number)
        return self._next.pop()

    def drain(self) -> None:
        """So that the last frame's progress is reported, and every bad frame."""
        deque(self._plates, maxlen=0)


class MovieTarget(Target):
    """With `part`, only the segments that start on those frames are written, and not joined."""

    copies = 2

    def __init__(
        self,
        path: Path,
        numbers: Sequence[int],
        part: Container[int] | None,
        stamper: Stamper,
        options: WriteOptions,
        overwrite: bool,
    ) -> None:
        self.path, self.numbers, self.stamper, self.overwrite = path, numbers, stamper, overwrite
        self.writer = MovieWriter(stamper.footage.source, numbers, path, options)
        self.folder = path.with_name(f".{path.name[:40]}.{digest(path.name)[:8]}.parts")
        starts = range(0, len(numbers), SEGMENT_FRAMES)
        pieces = (numbers[start : start + SEGMENT_FRAMES] for start in starts)
        self.pieces = [piece for piece in pieces if part is None or piece[0] in part]
        self.paths, self.standings = [path] if part is None else [], {path: self._standing()}
        self.pending, self.skipped = [], []
        for piece in self.pieces:
            if self.standings[path] is Standing.DONE or self._has_segment(piece):
                self.skipped += piece
            else:
                self.pending.append(piece)

    def write(
        self, pieces: Pieces, plates: Iterator[Plate], on_error: OnError | None, overlap: bool
    ) -> list[int]:
        with writing_to(self.folder):
            self.folder.mkdir(exist_ok=True)
        written: list[int] = []
        frames = _Frames(plates)
        with self._unless_finished_elsewhere():
            for piece in pieces:
                with suppress(_Incomplete):
                    self._write_segment(piece, frames, overlap)
                    written += piece
            frames.drain()
        return written

    def finish(self) -> None:
        if not self.paths:
            return
        if (standing := self._standing()) is not Standing.DONE:
            if not self.overwrite:
                refuse_others_work({self.path: standing})
            segments, stamp = list(map(self._segment, self.pieces)), str(self._stamp())
            with self._unless_finished_elsewhere():
                despite_tidying(lambda: self.writer.join(segments, stamp))
        remove_folder(self.folder)

    def whole(self, failed: Collection[int]) -> list[Path]:
        return [] if failed else self.paths

    def sample(self, plates: Iterator[Plate], folder: Path) -> None:
        self.writer.write_segment(plates, folder / f"sample{self.writer.segment_suffix}")

    def _write_segment(self, piece: Sequence[int], frames: _Frames, overlap: bool) -> None:
        frames.reach(piece[0])  # The segment's name says whether the frames before were readable.
        with self.writer.segment(self._segment(piece)) as encode, Backlog(int(overlap)) as backlog:
            for number in piece:
                plate = frames.take(number)
                backlog.submit(plate.nbytes, encode, plate)
                del plate

    def _has_segment(self, piece: Sequence[int]) -> bool:
        return self.writer.is_whole_segment(self._segment(piece))

    def _segment(self, piece: Sequence[int]) -> Path:
        stamp = self.stamper.stamp(piece, self.writer.signature)
        name = f"{piece[0]}-{digest(stamp.settings, stamp.content)}{self.writer.segment_suffix}"
        return self.folder / name

    def _standing(self) -> Standing:
        return standing_of(self.path, read_stamp, self._stamp)

    def _stamp(self) -> Stamp:
        return self.stamper.stamp(self.numbers, self._tracks)

    @cached_property
    def _tracks(self) -> object:
        """A movie's sound, timing and tags are in no frame's fingerprint."""
        source = self.stamper.footage.source
        if source.kind != "movie":
            return None
        with source.path(1).open("rb") as file:
            return self.numbers[0], hashlib.file_digest(file, xxhash.xxh3_128).hexdigest()

    @contextmanager
    def _unless_finished_elsewhere(self) -> Iterator[None]:
        """The first of two workers to join the movie deletes the segments under the other."""
        try:
            yield
        except CsbError:
            if self._standing() is not Standing.DONE:
                raise
