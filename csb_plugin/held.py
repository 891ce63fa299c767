"""Files that another program holds open. Windows lets no one replace or delete those."""

import ctypes
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from .errors import CsbError

WINDOWS = sys.platform == "win32"
# Seconds: enough for a virus scanner or a thumbnail. A viewer does not let go by itself.
PATIENCE, PAUSE = 2.0, 0.05
# A holder may leave just before it is looked for, so a refusal without one is tried again too.
PLAIN_REFUSALS = 3
GENERIC_READ, OPEN_EXISTING, SHARING_VIOLATION = 0x80000000, 3, 32

T = TypeVar("T")


class HeldOpenError(CsbError):
    """The fault of one file, not of its disk: other files may still be written."""


def patiently(action: Callable[[], T], path: Path, *others: Path) -> T:
    """Repeat `action` for a moment while `path`, or one of the `others` it needs, is held."""
    deadline, refusals = time.monotonic() + PATIENCE, 0
    while True:
        try:
            return action()
        except PermissionError:
            refusals = 0 if any(map(is_held, (path, *others))) else refusals + 1
            if not WINDOWS or refusals == PLAIN_REFUSALS:
                raise
        if not refusals and time.monotonic() > deadline:
            raise HeldOpenError(
                f"{path} is held open by another program, such as a viewer or a virus scanner. "
                "Close it there, and try again."
            )
        time.sleep(PAUSE)


def wait_until_readable(path: Path) -> None:
    """A program may shut out readers too. Any other failure is left for the reader to explain."""
    if WINDOWS:
        with suppress(OSError):
            patiently(lambda: path.open("rb").close(), path)


def is_held(path: Path) -> bool:
    """By asking for the file alone: the refusal of a held file reads "Access is denied" too."""
    if sys.platform != "win32":
        return False
    from ctypes.wintypes import DWORD, HANDLE

    kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    kernel.CreateFileW.restype = HANDLE
    handle = kernel.CreateFileW(str(path), DWORD(GENERIC_READ), 0, None, OPEN_EXISTING, 0, None)
    if handle == HANDLE(-1).value:
        return ctypes.get_last_error() == SHARING_VIOLATION
    kernel.CloseHandle(HANDLE(handle))
    return False
