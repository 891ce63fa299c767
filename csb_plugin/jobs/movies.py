"""Rendering to a movie, by way of segments that outlive an interruption."""

import hashlib
from collections.abc import Collection, Container, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import xxhash

from ..errors import CsbError
from ..media.movie import MovieWriter, read_stamp
from ..media.options import WriteOptions
from ..media.plate import Plate
from .safety import despite_tidying, remove_folder, writing_to
from .segments import SegmentRouter
from .stamps import Stamp, Stamper, Standing, digest, refuse_others_work, standing_of
from .stream import OnError
from .target import Pieces, Target, Write
from .threads import Backlog

SEGMENT_FRAMES = 60  # the longest run between keyframes, so segments cost no extra ones


def segments_of(numbers: Sequence[int]) -> Pieces:
    return [numbers[at : at + SEGMENT_FRAMES] for at in range(0, len(numbers), SEGMENT_FRAMES)]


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
        self.folder, self.options = path.parent, options
        self._parts = path.with_name(f".{path.name[:40]}.{digest(path.name)[:8]}.parts")
        self.pieces = [x for x in segments_of(numbers) if part is None or x[0] in part]
        self.paths, self.standings = [path] if part is None else [], {path: self._standing()}
        self.pending, self.skipped = [], []
        for piece in self.pieces:
            if self.standings[path] is Standing.DONE or self._has_segment(piece):
                self.skipped += piece
            else:
                self.pending.append(piece)

    @contextmanager
    def writing(
        self, pieces: Pieces, written: list[int], on_error: OnError | None, overlap: bool
    ) -> Iterator[Write]:
        def write(plate: Plate) -> None:
            try:
                router.write(replace(plate, original=None))  # which an encoder has no use for
            except CsbError:
                if not self._is_finished_elsewhere():
                    raise
                router.close()

        if pieces:
            with writing_to(self._parts):
                self._parts.mkdir(exist_ok=True)
        router = SegmentRouter(pieces, lambda piece: self._encoding(piece, written, overlap))
        with closing(router):
            yield write

    def finish(self) -> None:
        if not self.paths:
            return
        if (standing := self._standing()) is not Standing.DONE:
            if not self.overwrite:
                refuse_others_work({self.path: standing})
            segments, stamp = list(map(self._segment, self.pieces)), str(self._stamp())
            try:
                despite_tidying(lambda: self.writer.join(segments, stamp))
            except CsbError:
                if not self._is_finished_elsewhere():
                    raise
        remove_folder(self._parts)

    def whole(self, failed: Collection[int]) -> list[Path]:
        return [] if failed else self.paths

    def sampling(self, folder: Path) -> AbstractContextManager[Write]:
        return self.writer.segment(folder / f"sample{self.writer.segment_suffix}")

    @contextmanager
    def _encoding(self, piece: Sequence[int], written: list[int], overlap: bool) -> Iterator[Write]:
        with self.writer.segment(self._segment(piece)) as encode, Backlog(int(overlap)) as backlog:
            yield lambda plate: backlog.submit(plate.nbytes, encode, plate)
        written += piece

    def _has_segment(self, piece: Sequence[int]) -> bool:
        return self.writer.is_whole_segment(self._segment(piece))

    def _segment(self, piece: Sequence[int]) -> Path:
        stamp = self.stamper.stamp(piece, self.options, self.writer.signature)
        name = f"{piece[0]}-{digest(stamp.settings, stamp.content)}{self.writer.segment_suffix}"
        return self._parts / name

    def _standing(self) -> Standing:
        return standing_of(self.path, read_stamp, self._stamp)

    def _stamp(self) -> Stamp:
        return self.stamper.stamp(self.numbers, self.options, self._tracks)

    @cached_property
    def _tracks(self) -> object:
        """A movie's sound, timing and tags are in no frame's fingerprint."""
        source = self.stamper.footage.source
        if source.kind != "movie":
            return None
        with source.path(1).open("rb") as file:
            return self.numbers[0], hashlib.file_digest(file, xxhash.xxh3_128).hexdigest()

    def _is_finished_elsewhere(self) -> bool:
        """The first of two workers to join the movie deletes the segments under the other."""
        return self._standing() is Standing.DONE
