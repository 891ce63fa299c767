"""A name from the user as a source of frames."""

import logging
from functools import partial
from pathlib import Path

from ..errors import CsbError
from .folder import listing, only_shot
from .formats import UNREAD_SUFFIXES, is_movie
from .images import ImageSource
from .options import ReadOptions
from .pattern import Pattern, find_sequences, frame_number, list_pictures, parse_pattern
from .source import Source

log = logging.getLogger(__name__)

AS_TAGGED = ReadOptions()


def open_source(
    path_or_pattern: str | Path, options: ReadOptions = AS_TAGGED, *, is_matte: bool = False
) -> Source:
    """A still, a numbered sequence, a folder or a movie. Only headers are read."""
    path = Path(path_or_pattern)
    images = partial(ImageSource, options=options, is_matte=is_matte)
    if path.is_dir():
        pictures = _pictures_in(path)
        if shot := only_shot(path, pictures):
            return images("sequence", shot[1], shot[0].path)
        return images("stills", range(1, len(pictures) + 1), lambda number: pictures[number - 1])
    if not path.exists():
        pattern = _pattern(path)
        return images("sequence", _frames_on_disk(pattern), pattern.path)
    if is_movie(path):
        from .movie import MovieSource

        return MovieSource(path, options)
    number = frame_number(path)
    return images("still", [1 if number is None else number], lambda _: path)


def files_named(path: Path) -> list[Path]:
    """The files of a folder or pattern that `open_source` may open. None is opened here."""
    if path.is_dir():
        return list_pictures(path)
    pattern = None if path.exists() else parse_pattern(path)
    return list(map(pattern.path, pattern.scan())) if pattern else []


def _pictures_in(folder: Path) -> list[Path]:
    pictures = list_pictures(folder)
    if unread := UNREAD_SUFFIXES & {path.suffix.lower() for path in folder.iterdir()}:
        kinds = " and ".join(sorted(unread))
        log.warning("The %s files in %s are left out. Export them as TIFF or EXR.", kinds, folder)
    if not pictures:
        raise CsbError(f"{folder} holds no pictures. Name a picture, a sequence or a movie.")
    return pictures


def _pattern(path: Path) -> Pattern:
    if is_movie(path) or not (pattern := parse_pattern(path)):
        raise CsbError(f"{path} does not exist. Check its name; a sequence is written a.####.exr.")
    return pattern


def _frames_on_disk(pattern: Pattern) -> list[int]:
    if numbers := pattern.scan():
        return numbers
    others = listing(dict(list(find_sequences(list_pictures(pattern.folder)).items())[:20]))
    cure = f"Its folder holds:{others}" if others else "Check the folder and the name."
    raise CsbError(f"No file matches {pattern}. {cure}")
