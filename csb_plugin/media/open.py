"""A name from the user as a source of frames."""

import logging
import os
from functools import partial
from pathlib import Path

from ..errors import CsbError
from .failures import unreadable
from .folder import listing, only_shot
from .formats import UNREAD_SUFFIXES, is_image, is_movie
from .images import ImageSource
from .options import ReadOptions
from .pattern import Pattern, find_sequences, frame_number, list_files, list_pictures, parse_pattern
from .source import Source

log = logging.getLogger(__name__)

AS_TAGGED = ReadOptions()
MOVIES_NAMED = 10


def open_source(
    path_or_pattern: str | Path, options: ReadOptions = AS_TAGGED, *, is_matte: bool = False
) -> Source:
    """A still, a numbered sequence, a folder or a movie.

    Only headers are read, and of a folder whose names leave it in doubt, a few pictures.
    """
    path = Path(path_or_pattern)
    images = partial(ImageSource, options=options, is_matte=is_matte)
    if os.path.isdir(path):  # noqa: PTH112
        pictures = _pictures_in(path)
        if shot := only_shot(path, pictures):
            return images("sequence", shot[1], shot[0].path)
        return images("stills", range(1, len(pictures) + 1), lambda number: pictures[number - 1])
    if pattern := _pattern(path):
        return images("sequence", _frames_on_disk(pattern), pattern.path)
    _check_exists(path)
    if is_movie(path):
        from .movie import MovieSource

        return MovieSource(path, options, is_matte=is_matte)
    number = frame_number(path)
    return images("still", [1 if number is None else number], lambda _: path)


def files_named(path: Path) -> list[Path]:
    """The files of a folder or pattern that `open_source` may open. None is opened here."""
    if os.path.isdir(path):  # noqa: PTH112
        return list_pictures(path)
    pattern = _pattern(path)
    return list(map(pattern.path, pattern.scan())) if pattern else []


def _pictures_in(folder: Path) -> list[Path]:
    files = list_files(folder)
    if unread := UNREAD_SUFFIXES & {path.suffix.lower() for path in files}:
        kinds = " and ".join(sorted(unread))
        log.warning("The %s files in %s are left out. Export them as TIFF or EXR.", kinds, folder)
    if movies := [path.name for path in files if is_movie(path)]:
        names = ", ".join(movies[:MOVIES_NAMED]) + ", ..." * (len(movies) > MOVIES_NAMED)
        log.warning("Leaving out the movie(s) in %s: %s. Name each as a source.", folder, names)
    if not (pictures := [path for path in files if is_image(path) and path.name not in movies]):
        raise CsbError(f"{folder} holds no pictures. Name a picture, a sequence or a movie.")
    return pictures


def _pattern(path: Path) -> Pattern | None:
    """A file that exists is itself, whatever its name."""
    return None if os.path.lexists(path) or is_movie(path) else parse_pattern(path)


def _check_exists(path: Path) -> None:
    try:
        path.stat()
    except (FileNotFoundError, ValueError):  # the latter for a name that no file can have
        raise CsbError(
            f"{path} does not exist. Check its name; a sequence is written a.####.exr."
        ) from None
    except OSError as error:
        raise unreadable(path, error) from error


def _frames_on_disk(pattern: Pattern) -> list[int]:
    if numbers := pattern.scan():
        return numbers
    others = listing(dict(list(find_sequences(list_pictures(pattern.folder)).items())[:20]))
    cure = f"Its folder holds:{others}" if others else "Check the folder and the name."
    raise CsbError(f"No file matches {pattern}. {cure}")
