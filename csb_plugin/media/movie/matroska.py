"""The two things in a Matroska or WebM header that PyAV does not reach."""

import re
from fractions import Fraction
from pathlib import Path

import av

_HEADER_BYTES = 8192
_SEGMENT = b"\x18\x53\x80\x67"
_DISPLAY_WIDTH, _DISPLAY_HEIGHT = b"\x54\xb0", b"\x54\xba"
_SMALL_NUMBER = b"(?:\x81.|\x82..)"
_RESERVED = re.compile(
    b"\x53\xb8\x81\x01" + _DISPLAY_WIDTH + _SMALL_NUMBER + _DISPLAY_HEIGHT + _SMALL_NUMBER,
    re.DOTALL,
)


def stated_bytes(path: Path) -> int:
    """The file's length according to its header; 0 for a live recording, which states none."""
    with path.open("rb") as file:
        before, found, after = file.read(_HEADER_BYTES).partition(_SEGMENT)
    if not after:
        return 0
    width = 9 - after[0].bit_length()
    unknown = (1 << 7 * width) - 1
    size = int.from_bytes(after[:width]) & unknown
    return 0 if size == unknown else len(before) + len(found) + width + size


def reserve_display_size(stream: av.VideoStream) -> None:
    """PyAV cannot give the muxer a pixel aspect, but a stereo mode makes it write a display size.

    `write_display_size` then replaces both.
    """
    stream.metadata["stereo_mode"] = "left_right"


def write_display_size(path: Path, size: tuple[int, int], pixel_aspect: Fraction) -> None:
    height, width = size
    with path.open("rb+") as file:
        reserved = _RESERVED.search(file.read(_HEADER_BYTES))
        assert reserved, "the muxer left no room for the display size"
        first = _element(_DISPLAY_WIDTH, max(1, round(width * pixel_aspect)), 6)
        file.seek(reserved.start())
        file.write(first + _element(_DISPLAY_HEIGHT, height, len(reserved[0]) - len(first)))


def _element(name: bytes, value: int, length: int) -> bytes:
    digits = length - len(name) - 1
    return name + bytes([0x80 | digits]) + value.to_bytes(digits)
