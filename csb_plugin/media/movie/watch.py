"""Noticing that a movie was replaced, so that no result mixes two versions of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...errors import CsbError
from .index import Index, index_movie


class Watch:
    """Indexes a movie, and from then on holds the file to that `index`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._status, self._is_same = _status(path), True
        self.index: Index = index_movie(path)

    @contextmanager
    def unchanged(self) -> Iterator[None]:
        """Checks after the block, also one that fails: a half-replaced file looks damaged."""
        try:
            yield
        except Exception:
            self._check()
            raise
        self._check()

    def _check(self) -> None:
        # A backup or a new permission changes the status too, so the packets have the last word.
        if (status := _status(self._path)) != self._status:
            self._status, self._is_same = status, self._has_same_packets()
        if not self._is_same:
            raise CsbError(
                f"{self._path} was changed or removed while it was being read. "
                "Render again once it is in place and whole."
            )

    def _has_same_packets(self) -> bool:
        try:
            return self._is_same and index_movie(self._path).contents == self.index.contents
        except CsbError:
            return False


def _status(path: Path) -> tuple[int, ...]:
    try:
        found = path.stat()
    except OSError:
        return ()
    return found.st_size, found.st_mtime_ns, found.st_ctime_ns, found.st_ino
