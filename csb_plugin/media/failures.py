"""Why a picture cannot be read. Only a file that is damaged is called so."""

import errno
import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from ..errors import CsbError
from ..held import wait_until_readable
from .formats import is_image


class DamagedError(Exception):
    """A file's contents are not what its format demands."""


class UnreadError(Exception):
    """A sound file that csb cannot read. The text follows its name, and ends with the cure."""


# What the decoders, and the parsing of headers and profiles, raise on bytes that make no sense.
DAMAGE = (DamagedError, struct.error, LookupError, ValueError, RuntimeError, SyntaxError)
CHANGED = "changed while it was being read. Try again once it is whole."
# The libraries report these two causes as text only.
NO_MEMORY = re.compile(r"bad.alloc|(out of|insufficient|enough|allocate) memory", re.IGNORECASE)
UNSUPPORTED = re.compile(r"unsupported|not (supported|configured|implemented)", re.IGNORECASE)

EXPORT = "Export it as TIFF or EXR"
RENAME = "Give it its own extension, such as .mp4, .mov or .mkv"
FETCH = "Fetch the picture itself"
PICTURE = "Name a picture, a sequence or a movie"
# What is found under a picture's extension, by its first bytes. The first match counts.
OTHER_CONTENTS = (
    (rb"\Z", "empty", "Copy or render it again"),
    (rb"....ftypavi[fs]|....ftypm[is]f1.{4,24}avif", "an AVIF picture", EXPORT),
    (rb"....ftyp(he[iv].|m[is]f1)", "a HEIC picture", EXPORT),
    (rb"....ftypcrx |FUJIFILMCCD|II(RO|U\0|\*\0....CR)", "a camera raw file", EXPORT),
    (rb"(RIFF|RF64|BW64)....WAVE|FORM....AIF[FC]|....ftypM4[AB] |fLaC|caff|ID3", "sound", PICTURE),
    (
        rb"OggS.{24}(\x01vorbis|OpusHead|\x7fFLAC)|\xff[\xe2\xe3\xf1-\xf3\xf9-\xfd]",
        "sound",
        PICTURE,
    ),
    (rb"....(ftyp(?!jp2|jxl)|moov|mdat|wide)|\x1aE\xdf\xa3|RIFF....AVI ", "a movie", RENAME),
    (rb"qoif", "a QOI picture", EXPORT),
    (rb"II\xbc\x01", "a JPEG XR picture", EXPORT),
    (rb"gimp xcf", "a GIMP document", EXPORT),
    (rb"%PDF|%!PS", "a PDF or PostScript document", EXPORT),
    (rb"PK\x03\x04", "a zip archive", "Unpack it"),
    (rb"version https://git-lfs", "a Git LFS pointer", "Run git lfs pull"),
    (rb"(?i).{0,3}\s*<(!doctype html|html)", "a web page", FETCH),
    (rb"(?i).{0,3}\s*<(.*<)?svg", "an SVG drawing", EXPORT),
)


@contextmanager
def explained(name: str, path: Path, bytes_needed: int = 0) -> Iterator[None]:
    """Turns a failure to read `path` into a CsbError that names its cause, or a MemoryError."""
    wait_until_readable(path)
    try:
        yield
    except UnreadError as error:
        raise CsbError(f"{name} {error}") from error
    except OSError as error:
        if error.errno == errno.ENOMEM:
            raise MemoryError(f"reading {name}") from error
        raise unreadable(name, error) from error
    except DAMAGE as error:
        if NO_MEMORY.search(str(error)):
            raise MemoryError(f"reading {name}") from error
        # Some decoders give no reason. This raises if it was memory.
        np.empty(bytes_needed, np.uint8)
        raise CsbError(f"{name} {_cause(path, error)}") from error


def unreadable(name: object, error: OSError) -> CsbError:
    return CsbError(
        f"{name} cannot be read: {error.strerror or error}. "
        "Check that it is there, whole and readable."
    )


def _cause(path: Path, error: Exception) -> str:
    try:
        with path.open("rb") as file:
            head = file.read(512)
    except OSError:
        return CHANGED
    for signature, contents, cure in OTHER_CONTENTS:
        if re.match(signature, head, re.DOTALL):
            is_misnamed = bool(head) and is_image(path)
            return f"is {contents}{', whatever its name says' * is_misnamed}. {cure}."
    if UNSUPPORTED.search(str(error)):
        return f"uses a feature that csb cannot read ({error}). {EXPORT}, with zip compression."
    return f"is damaged or not a picture: {error}. Copy or render it again."
