"""The kinds of file, by extension. Imports nothing heavy."""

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
    [*WRITABLE, ".bmp", ".cin", ".gif", ".hdr", ".jp2", ".jxl", ".pfm", ".pgm", ".ppm", ".psd"]
)
MOVIE_SUFFIXES = frozenset(
    [".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".mxf", ".ts", ".mts", ".m2ts", ".mpg"]
) | {".mpeg", ".wmv", ".flv", ".ogv", ".3gp", ".y4m", ".dv", ".m2v", ".vob"}
# What phones and cameras record, and no library here decodes or develops.
UNREAD_SUFFIXES = frozenset(
    [".heic", ".heif", ".hif", ".avif", ".dng", ".cr2", ".cr3", ".nef", ".arw", ".raf", ".orf"]
) | {".rw2", ".r3d", ".braw", ".ari", ".crm"}


def is_movie(path: str | Path) -> bool:
    return Path(path).suffix.lower() in MOVIE_SUFFIXES


def is_image(path: str | Path) -> bool:
    return Path(path).suffix.lower() in IMAGE_SUFFIXES


def is_media(path: str | Path) -> bool:
    return is_image(path) or is_movie(path)


def writable_format(path: str | Path) -> Format:
    if found := WRITABLE.get(Path(path).suffix.lower()):
        return found
    known = ", ".join(dict.fromkeys(each.suffixes[0] for each in WRITABLE.values()))
    raise CsbError(f"{path} is not a kind of picture that csb writes. End its name in: {known}.")
