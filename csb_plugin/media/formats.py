"""The kinds of file, by extension. Imports nothing heavy."""

import os
import struct
import warnings
from dataclasses import dataclass
from pathlib import Path

from ..errors import CsbError
from ..limits import MAX_SIDE

BY_PRECISION = ("8", "10", "12", "half", "16", "float")
FLOAT_DEPTHS = ("half", "float")


@dataclass(frozen=True)
class Format:
    """A picture format that can be written. `name` is OpenImageIO's."""

    name: str
    suffixes: tuple[str, ...]
    depths: tuple[str, ...]
    compressions: tuple[str, ...] = ()
    holds_alpha: bool = True
    holds_icc: bool = False
    max_side: int = MAX_SIDE


EXR_COMPRESSIONS = ("none", "rle", "zips", "zip", "piz", "pxr24", "b44", "b44a", "dwaa", "dwab")
EXR = Format("openexr", (".exr", ".sxr"), FLOAT_DEPTHS, EXR_COMPRESSIONS)
PNG = Format("png", (".png",), ("8", "16"), ("zip", "none"), holds_icc=True)
TIFF = Format(
    "tiff",
    (".tif", ".tiff"),
    ("8", "16", *FLOAT_DEPTHS),
    ("zip", "lzw", "packbits", "none"),
    holds_icc=True,
)
JPEG = Format("jpeg", (".jpg", ".jpeg", ".jpe", ".jfif"), ("8",), holds_alpha=False, holds_icc=True)
DPX = Format("dpx", (".dpx",), ("8", "10", "12", "16"), ("none",))
WEBP = Format("webp", (".webp",), ("8",), holds_icc=True, max_side=16383)
TGA = Format("targa", (".tga",), ("8",), ("rle", "none"))

WRITABLE = {
    suffix: each for each in (EXR, PNG, TIFF, JPEG, DPX, WEBP, TGA) for suffix in each.suffixes
}
IMAGE_SUFFIXES = frozenset(
    [
        *WRITABLE,
        ".apng",
        ".bmp",
        ".cin",
        ".gif",
        ".hdr",
        ".jp2",
        ".jxl",
        ".pfm",
        ".pgm",
        ".ppm",
        ".psd",
    ]
)
MOVIE_SUFFIXES = frozenset(
    [".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".mxf", ".ts", ".mts", ".m2ts", ".mpg"]
) | {".mpeg", ".wmv", ".flv", ".ogv", ".3gp", ".y4m", ".dv", ".m2v", ".vob"}
ANIMATION_SUFFIXES = (".gif", ".png", ".apng", ".webp")
WEBP_ANIMATION_FLAG = 0x02
PILLOW_ERRORS = (OSError, EOFError, SyntaxError, ValueError, LookupError, struct.error)
# What phones and cameras record, and no library here decodes or develops.
UNREAD_SUFFIXES = frozenset(
    [".heic", ".heif", ".hif", ".avif", ".dng", ".cr2", ".cr3", ".nef", ".arw", ".raf", ".orf"]
) | {".rw2", ".r3d", ".braw", ".ari", ".crm"}


def is_movie(path: str | Path) -> bool:
    """Of a source: by its extension, or because the file is an animation."""
    return Path(path).suffix.lower() in MOVIE_SUFFIXES or is_animation(Path(path))


def is_movie_output(path: str | Path, frames: int) -> bool:
    """Whether so many frames are written under this name as one movie. It is no pattern."""
    suffix = Path(path).suffix.lower()
    return suffix in MOVIE_SUFFIXES or suffix == ".gif" or (suffix == ".webp" and frames > 1)


def is_animation(path: Path) -> bool:
    """A file that cannot be read is left to the reader of pictures, which says why."""
    if path.suffix.lower() not in ANIMATION_SUFFIXES or not os.path.isfile(path):  # noqa: PTH113
        return False
    from PIL import Image

    is_flagged = False
    try:
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            head = file.read(21)
            is_flagged = head[8:16] == b"WEBPVP8X" and bool(head[20] & WEBP_ANIMATION_FLAG)
            with Image.open(file, formats=("GIF", "PNG", "WEBP")) as image:
                return getattr(image, "is_animated", False)
    except (*PILLOW_ERRORS, Image.DecompressionBombError):
        return is_flagged  # Pillow does not open a WebP that is cut short.


def is_image(path: str | Path) -> bool:
    return Path(path).suffix.lower() in IMAGE_SUFFIXES


def is_media(path: str | Path) -> bool:
    return is_image(path) or is_movie(path)


def writable_format(path: str | Path) -> Format:
    if found := WRITABLE.get(Path(path).suffix.lower()):
        return found
    known = ", ".join(dict.fromkeys(each.suffixes[0] for each in WRITABLE.values()))
    raise CsbError(f"{path} is not a kind of picture that csb writes. End its name in: {known}.")
