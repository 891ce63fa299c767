"""A movie's frames in segments, each of which is written whole or not at all."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, suppress

from ..media.plate import Plate
from .target import Pieces, Write


class _Incomplete(Exception):
    """A frame of the segment never came."""


class SegmentRouter:
    """Hands plates, given in order, to the segment that `opened` makes for their piece."""

    def __init__(
        self, pieces: Pieces, opened: Callable[[Sequence[int]], AbstractContextManager[Write]]
    ) -> None:
        self._starts, self._opened = {piece[0]: piece for piece in pieces}, opened
        self._segment, self._awaited = ExitStack(), deque[int]()

    def write(self, plate: Plate) -> None:
        if self._awaited and self._awaited[0] != plate.number:
            self._abandon()
        # Only now, as a segment's name says whether the frames before it were readable.
        if piece := self._starts.get(plate.number):
            self._encode = self._segment.enter_context(self._opened(piece))
            self._awaited.extend(piece)
        if self._awaited:
            with self._segment:
                self._encode(plate)
                self._awaited.popleft()
                if self._awaited:
                    self._segment = self._segment.pop_all()

    def close(self) -> None:
        """Drops the segment under way, and any plates that still come."""
        self._starts.clear()
        self._abandon()

    def _abandon(self) -> None:
        self._awaited.clear()
        with suppress(_Incomplete), self._segment:
            raise _Incomplete
