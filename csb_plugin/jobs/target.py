"""What a job needs of the place that it writes to."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from ..media.plate import Plate
from .stamps import Standing
from .stream import OnError

Pieces = Sequence[Sequence[int]]


class Target(ABC):
    """Making one writes nothing.

    `pending` lists the pieces still to render: each is the frames that go into one file.
    `standings` has what was found under the names of the output.
    """

    paths: list[Path]
    pending: list[Sequence[int]]
    skipped: list[int]
    standings: dict[Path, Standing]
    encodes_on_all_cores = True
    copies = 1  # of the result that are on disk at once

    @abstractmethod
    def write(
        self, pieces: Pieces, plates: Iterator[Plate], on_error: OnError | None, overlap: bool
    ) -> list[int]:
        """Write some of `pending` from its painted plates, and return the frames written.

        Frames that could not be read are absent. Threads may each write their own pieces. With
        `overlap`, the files are written while the next plates are painted.
        """

    def finish(self) -> None:  # noqa: B027
        """Called once every piece is written."""

    @abstractmethod
    def whole(self, failed: Collection[int]) -> list[Path]:
        """Those of `paths` that are written in spite of these frames."""

    @abstractmethod
    def sample(self, plates: Iterator[Plate], folder: Path) -> None:
        """Write consecutive frames into a scratch folder as they would be written."""
