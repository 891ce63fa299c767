"""What is checked before anything is written, and tidied afterwards."""

import os
import stat
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..errors import CsbError

PARTIALS = ".csb-*.partial"


def refuse_sources(outputs: Iterable[Path], sources: Iterable[Path]) -> None:
    """By device and inode, which every spelling of a file and every link to it share."""
    existing = {}
    for path in outputs:
        with writing_to(path), suppress(FileNotFoundError):
            # The folder of new/../plate.exr does not exist yet, but soon would.
            status = Path(os.path.realpath(path)).stat()
            if not stat.S_ISREG(status.st_mode):
                raise CsbError(f"{path} is there already, and is not a file. Choose another name.")
            existing[status.st_dev, status.st_ino] = path
    for source in sources if existing else ():
        with suppress(OSError):
            status = source.stat()
            if output := existing.get((status.st_dev, status.st_ino)):
                raise CsbError(
                    f"Writing {output} would replace {source}, which this render reads. "
                    "Choose another name or folder for the output."
                )


def check_folder(folder: Path) -> None:
    """By trying: permission bits say nothing of read-only mounts, quotas or network rules."""
    with writing_to(folder), tempfile.TemporaryFile(dir=nearest_existing(folder)):
        pass


def nearest_existing(folder: Path) -> Path:
    return next(each for each in (folder, *folder.absolute().parents) if os.path.lexists(each))


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CsbError(
            f"{path} cannot be written: {error.strerror}. Choose a place that is writable and has "
            "room."
        ) from error


@contextmanager
def tidied(folder: Path) -> Iterator[None]:
    """Make the folder. Afterwards delete the partial files of killed renders: those that were
    there at the start and have not changed since."""
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
    before = _partials(folder)
    yield
    for path, *_ in before & _partials(folder) if before else ():
        with suppress(OSError):
            path.unlink()


def despite_tidying(write: Callable[[], object]) -> None:
    """A worker that stalls for the whole of another's render loses its partial file to `tidied`."""
    try:
        write()
    except CsbError as error:
        if not isinstance(error.__cause__, FileNotFoundError):
            raise
        write()


def _partials(folder: Path) -> set[tuple[Path, int, int]]:
    found = set()
    for path in folder.glob(PARTIALS):
        with suppress(OSError):
            status = path.stat()
            found.add((path, status.st_size, status.st_mtime_ns))
    return found
