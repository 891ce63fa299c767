"""Paths as people type them. Pathlib's own methods raise on '~wave.png' and on looping links."""

import os
from pathlib import Path


def at_home(path: str | Path) -> str:
    """Names are often quoted, and then the shell leaves ~ alone. Text keeps a closing slash."""
    if os.name == "nt" and Path(path).parts[:1] != ("~",):
        return os.fspath(path)  # There, ~wave.png would become the home of a user wave.png.
    return os.path.expanduser(path)  # noqa: PTH111


def real(path: str | Path) -> Path:
    """Absolute, with its links followed as far as they lead."""
    return Path(os.path.realpath(path))
