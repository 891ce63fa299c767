"""Plates to picture files."""

import logging
from pathlib import Path
from types import ModuleType

from ..atomic import atomic_path
from ..errors import CsbError
from .failures import DAMAGE
from .formats import EXR
from .images import ImageSource, is_exr
from .options import WriteOptions
from .plate import Plate
from .request import Request
from .source import Source

log = logging.getLogger(__name__)

MAX_STAMP = 70  # characters: the smallest header field that holds one is a line of a TGA's comment


def check_writable(source: Source, path: str | Path, options: WriteOptions) -> None:
    """Refuse a format, size or option that `write_image` could not honour for this source."""
    request = Request.of(Path(path), options, source.size)
    first = source.first if isinstance(source, ImageSource) else None
    if request.format is EXR:
        _writer(is_exr=True).check(first, request)
    elif len(getattr(first, "layers", ())) > 1:
        log.warning("%s holds one view, so only the first is written. An EXR keeps all.", path)


def write_image(
    plate: Plate, path: str | Path, options: WriteOptions, stamp: str | None = None
) -> None:
    """Write a whole file or none. Any number of threads may call this at once."""
    if stamp is not None and not (stamp.isascii() and 0 < len(stamp) <= MAX_STAMP):
        raise ValueError(f"a stamp is 1 to {MAX_STAMP} ASCII characters, not {stamp!r}")
    request = Request.of(Path(path), options, plate.size)
    try:
        with atomic_path(Path(path)) as partial:
            _writer(is_exr=request.format is EXR).write(plate, partial, request, stamp)
    except OSError as error:
        raise CsbError(
            f"{path} cannot be written: {error.strerror or error}. "
            "Check that its folder exists, is writable and has room."
        ) from error


def read_stamp(path: str | Path) -> str | None:
    """What `write_image` recorded; None for a foreign, truncated or unreadable file."""
    try:
        return _writer(is_exr=is_exr(Path(path))).read_stamp(Path(path))
    except (OSError, *DAMAGE):
        return None


def _writer(*, is_exr: bool) -> ModuleType:
    if is_exr:
        from .exr import write as exr

        return exr
    from .raster import write as raster

    return raster
