"""The tags that a movie passes on, and the stamp that says which job wrote it."""

from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

import av
from av.container import InputContainer
from av.stream import Stream

from ...errors import CsbError
from .files import exact, open_movie, picture_stream, tag
from .integrity import is_cut_short

if TYPE_CHECKING:
    from av.container.core import Chapter

STAMP = "csb_stamp"
# Cameras write positions and serial numbers under many names, so only these pass.
_KEPT = (
    *("title", "artist", "author", "album", "album_artist", "composer", "copyright", "genre"),
    *("comment", "description", "synopsis", "show", "date", "creation_time", "language"),
    "reel_name",
)


def read_stamp(path: Path) -> str | None:
    """The stamp given to `MovieWriter.join`; None for a foreign, truncated or unreadable file."""
    try:
        with open_movie(Path(path), probe_pictures=False) as movie:
            return None if is_cut_short(movie) else tag(movie, STAMP)
    except CsbError:
        return None


def kept_tags(holder: InputContainer | Stream) -> dict[str, str]:
    return {name: value for name in _KEPT if (value := tag(holder, name))}


def timecode_of(movie: InputContainer, first: av.VideoFrame) -> str | None:
    """MPEG-2 and broadcast H.264 hold it in the frames themselves."""
    holders: list[InputContainer | Stream] = [picture_stream(movie), movie, *movie.streams.data]
    return next(
        filter(None, (tag(holder, "timecode") for holder in holders)),
        first.metadata.get("timecode"),
    )


def chapters_between(movie: InputContainer, start: Fraction, end: Fraction) -> list["Chapter"]:
    """The chapters that overlap this span, cut to it and timed from its start."""
    kept: list[Chapter] = []
    for chapter in movie.chapters():
        base = exact(chapter["time_base"])
        opens, closes = max(chapter["start"] * base, start), min(chapter["end"] * base, end)
        if opens < closes:
            first, last = round((opens - start) / base), round((closes - start) / base)
            kept.append({**chapter, "start": first, "end": last, "time_base": base})
    return kept
