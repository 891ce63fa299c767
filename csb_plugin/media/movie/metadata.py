"""The tags that a movie passes on, and the stamp that says which job wrote it."""

import io
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

import av
from av.container import InputContainer
from av.stream import Stream

from ...errors import CsbError
from .files import exact, is_animated, open_movie, picture_stream, tag
from .integrity import is_cut_short

if TYPE_CHECKING:
    from av.container.core import Chapter

STAMP = "csb_stamp"
# A GIF holds the stamp in a comment, and a WebP in a last chunk.
STAMP_NOTE, STAMP_CHUNK = f"{STAMP}=", b"CSBS"
_TAIL_BYTES = 4096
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
            if is_animated(movie):
                return _animation_stamp(movie)
            return None if is_cut_short(movie) else tag(movie, STAMP)
    except CsbError:
        return None


def _animation_stamp(movie: InputContainer) -> str | None:
    with Path(movie.name).open("rb") as file:
        file.seek(max(file.seek(0, io.SEEK_END) - _TAIL_BYTES, 0))
        tail = file.read()
    if movie.format.name == "gif":
        is_whole = tail.endswith(b"\0;")
        note = movie.metadata.get("comment", "") if is_whole else ""
    else:
        chunk = tail.rpartition(STAMP_CHUNK)[2]
        length = int.from_bytes(chunk[:4], "little")
        note = chunk[4 : 4 + length].decode(errors="replace") if len(chunk) >= 4 + length else ""
    return note.removeprefix(STAMP_NOTE) if note.startswith(STAMP_NOTE) else None


def kept_tags(holder: InputContainer | Stream) -> dict[str, str]:
    tags = {name: value for name in _KEPT if (value := tag(holder, name))}
    return {name: value for name, value in tags.items() if not value.startswith(STAMP_NOTE)}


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
