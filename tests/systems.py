"""Where the systems that run the tests differ."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest

HOME = "USERPROFILE" if os.name == "nt" else "HOME"


def posix_only(what):
    return pytest.mark.skipif(os.name != "posix", reason=f"needs POSIX's {what}")


def _makes_symlinks():
    """Windows asks for a privilege. Wine reports success, and makes nothing."""
    with tempfile.TemporaryDirectory() as folder, suppress(OSError):
        (link := Path(folder, "link")).symlink_to("target")
        return link.is_symlink()
    return False


needs_symlinks = pytest.mark.skipif(not _makes_symlinks(), reason="needs symbolic links")
