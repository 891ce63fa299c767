"""What is checked before anything is written, and tidied afterwards."""

import filecmp
import logging
import os
import re
import shutil
import stat
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .. import held
from ..atomic import PARTIALS, discard, new_partial
from ..errors import CsbError

log = logging.getLogger(__name__)

# A colon is not even refused there: it names a hidden stream of another file.
NOT_IN_WINDOWS_NAMES = re.compile(r'[<>:"|?*\x00-\x1f]')
LONGEST_WINDOWS_NAME = 255


class _Files:
    """Files that can be found again under any spelling, and through any link."""

    def __init__(self) -> None:
        self._by_identity: dict[object, Path] = {}
        self._by_status = defaultdict[tuple[int, int], dict[Path, int]](dict)

    def __bool__(self) -> bool:
        return bool(self._by_identity)

    def add(self, path: Path, status: os.stat_result) -> None:
        self._by_identity[self._identity(path, status)] = path
        self._by_status[status.st_size, status.st_mtime_ns][path] = status.st_ino

    def find(self, path: Path) -> Path | None:
        status = path.stat()
        if found := self._by_identity.get(self._identity(path, status)):
            return found
        # Without inodes, a file that is alike in size, time and bytes may be this one.
        alike = self._by_status.get((status.st_size, status.st_mtime_ns), {})
        suspects = (other for other, inode in alike.items() if not (inode and status.st_ino))
        return next((each for each in suspects if filecmp.cmp(each, path, shallow=False)), None)

    @staticmethod
    def _identity(path: Path, status: os.stat_result) -> object:
        """On Windows, WebDAV, Google Drive and SSHFS give every file the inode 0."""
        if status.st_ino:
            return status.st_dev, status.st_ino
        return os.path.normcase(os.path.realpath(path))


def refuse_sources(outputs: Iterable[Path], sources: Iterable[Path]) -> None:
    """Also refuses an output that cannot be a file."""
    existing = _Files()
    for path in outputs:
        if held.WINDOWS:
            _check_windows_name(path)
        with writing_to(path), suppress(FileNotFoundError):
            # The folder of new/../plate.exr does not exist yet, but soon would.
            status = Path(os.path.realpath(path)).stat()
            if not stat.S_ISREG(status.st_mode):
                raise CsbError(f"{path} is there already, and is not a file. Choose another name.")
            existing.add(path, status)
    for source in sources if existing else ():
        with suppress(OSError):
            if output := existing.find(source):
                raise CsbError(
                    f"Writing {output} would replace {source}, which this render reads. "
                    "Choose another name or folder for the output."
                )


def _check_windows_name(path: Path) -> None:
    """Windows would say only that there is no such file, and not until a frame is painted."""
    for name in path.parts[bool(path.anchor) :]:
        if sign := NOT_IN_WINDOWS_NAMES.search(name):
            rule = f"no {sign[0]!r}"
        elif len(name) > LONGEST_WINDOWS_NAME:
            rule = f"at most {LONGEST_WINDOWS_NAME} characters"
        else:
            continue
        raise CsbError(f"{path} cannot be written: Windows allows {rule} in a name. Change it.")


def check_folder(folder: Path) -> None:
    """By trying: permission bits say nothing of read-only mounts, quotas or network rules.

    Not with tempfile, which on Windows answers a refusal by trying other names, for hours.
    """
    with writing_to(folder):
        trial = new_partial(nearest_existing(folder))
        trial.touch(exist_ok=False)
    discard(trial)


def nearest_existing(folder: Path) -> Path:
    for each in (folder, *folder.absolute().parents):
        if os.path.lexists(each):
            return each
    raise CsbError(
        f"{folder} cannot be written: there is no drive {folder.absolute().drive}. "
        "Connect it, or choose another place."
    )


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


def remove_folder(folder: Path) -> None:
    """For working files. The work is done by now, so what stays behind is no failure."""
    try:
        with suppress(OSError):
            for path in list(folder.iterdir()):
                held.patiently(path.unlink, path)
    except held.HeldOpenError as error:
        log.warning("%s is no longer needed, but cannot be deleted. %s", folder, error)
    shutil.rmtree(folder, ignore_errors=True)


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
