"""Why a movie cannot be read or written. Only a file that is damaged is called so."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import av
import numpy as np

from ...errors import CsbError

RECOPY = "Copy or export the movie again."
CONVERT = "Export it as ProRes or H.264."
# FFmpeg's parsers also answer bad data with these codes. A bare -1 reads as EPERM.
_ALSO_BAD_DATA = (errno.EPERM, errno.EINVAL, errno.ERANGE, errno.EIO)
_UNSUPPORTED = (av.error.PatchWelcomeError, av.error.NotImplementedError, av.error.LookupError)
# A decoder's reference frames and its threads' own, at the deepest format.
_DECODER_BYTES_PER_PIXEL = 64


class DamageError(Exception):
    """What FFmpeg gave cannot be right, though it did not object."""


@contextmanager
def explained(problem: str, cure: str) -> Iterator[None]:
    try:
        yield
    except MemoryError:  # PyAV's is an FFmpegError too
        raise
    except (av.FFmpegError, OSError) as error:
        raise CsbError(f"{problem} ({error.strerror}). {cure}") from error


def is_damage(error: Exception) -> bool:
    if isinstance(error, (MemoryError, *_UNSUPPORTED)):
        return False
    return not isinstance(error, OSError) or error.errno in _ALSO_BAD_DATA


def opening_error(path: Path, error: av.FFmpegError) -> Exception:
    """What to raise when FFmpeg cannot open the file."""
    if other := _other_cause(path, error):
        return other
    if not path.stat().st_size:
        return CsbError(f"{path} is empty. {RECOPY}")
    return CsbError(f"{path} cannot be opened: it is cut short, or is not a movie. {RECOPY}")


def frame_error(path: Path, number: int, error: Exception, pixels: int) -> Exception:
    """What to raise when that frame, of so many pixels, cannot be demuxed or decoded."""
    # Decoders that find no memory often report bad data. This raises if that was the cause.
    np.empty(pixels * _DECODER_BYTES_PER_PIXEL, np.uint8)
    return _other_cause(path, error) or CsbError(f"{path} is damaged at frame {number}. {RECOPY}")


def _other_cause(path: Path, error: Exception) -> Exception | None:
    # EAGAIN is a decoder's thread that found no memory for its stack.
    if isinstance(error, (MemoryError, BlockingIOError)):
        return MemoryError(f"reading {path}")
    if isinstance(error, _UNSUPPORTED):
        return CsbError(f"{path} uses a feature that FFmpeg cannot decode. {CONVERT}")
    if not is_damage(error):
        return _unreadable(path, error)
    try:  # The system's own EPERM and EIO come again.
        with path.open("rb") as file:
            file.read(1)
    except OSError as refusal:
        return _unreadable(path, refusal)
    return None


def _unreadable(path: Path, error: Exception) -> CsbError:
    reason = getattr(error, "strerror", error)
    return CsbError(f"{path} cannot be read: {reason}. Check that it is there and readable.")
