"""Files that appear under their name only when whole."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from . import held
from .errors import CsbError
from .held import HeldOpenError, patiently

PARTIALS = ".csb-*.partial"


@contextmanager
def atomic_path(path: Path, *, replace: bool = True) -> Iterator[Path]:
    """Yield a hidden name beside `path`, and move that file into place if the block succeeds.

    Without `replace`, an existing `path` raises FileExistsError. One that another program
    keeps open raises HeldOpenError.
    """
    partial = new_partial(path.parent)
    try:
        yield partial
        with patiently(lambda: partial.open("rb+"), path, partial) as file:
            os.fsync(file.fileno())
        patiently(lambda: _move(partial, path, replace), path, partial)
    finally:
        discard(partial)


def new_partial(folder: Path) -> Path:
    return folder / PARTIALS.replace("*", secrets.token_hex(8))


def discard(partial: Path) -> None:
    """Never raises, which would hide the error that left the file. A later render tidies it."""
    with suppress(OSError, HeldOpenError):
        patiently(partial.unlink, partial)


def _move(partial: Path, path: Path, replace: bool) -> None:
    if not replace and os.path.lexists(path):
        raise FileExistsError(path)
    try:
        partial.replace(path)
    except PermissionError:
        if held.WINDOWS and path.is_file() and not os.access(path, os.W_OK):
            raise CsbError(f"{path} is read-only. Clear that in its properties.") from None
        raise
