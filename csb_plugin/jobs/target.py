"""What a job needs of the place that it writes to."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from ..media.options import WriteOptions
from ..media.plate import Plate
from .stamps import Standing
from .stream import OnError

Pieces = Sequence[Sequence[int]]
Write = Callable[[Plate], None]


class Target(ABC):
    """Making one writes nothing.

    `pending` lists the pieces still to render: each is the frames that go into one file.
    `standings` has what was found under the names of the output.
    """

    folder: Path
    options: WriteOptions
    paths: list[Path]
    pending: list[Sequence[int]]
    skipped: list[int]
    standings: dict[Path, Standing]
    encodes_on_all_cores = True
    copies = 1  # of the result that are on disk at once

    @abstractmethod
    def writing(
        self, pieces: Pieces, written: list[int], on_error: OnError | None, overlap: bool
    ) -> AbstractContextManager[Write]:
        """Write some of `pending` from plates given in order, and add those frames to `written`.

        Frames that could not be read are absent, and those of no piece are ignored. Threads may
        each write their own pieces. With `overlap`, files are written while the next are painted.
        """

    def finish(self) -> None:  # noqa: B027
        """Called once every piece is written."""

    @abstractmethod
    def whole(self, failed: Collection[int]) -> list[Path]:
        """Those of `paths` that are written in spite of these frames."""

    @abstractmethod
    def sampling(self, folder: Path) -> AbstractContextManager[Write]:
        """Write consecutive frames into a scratch folder as they would be written."""
