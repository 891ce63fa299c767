"""Files that appear under their name only when whole."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def atomic_path(path: Path, *, replace: bool = True) -> Iterator[Path]:
    """Yield a hidden name beside `path`, and move that file into place if the block succeeds.

    Without `replace`, an existing `path` raises FileExistsError.
    """
    partial = path.with_name(f".csb-{secrets.token_hex(8)}.partial")
    try:
        yield partial
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        if not replace and os.path.lexists(path):
            raise FileExistsError(path)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
