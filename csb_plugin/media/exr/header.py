"""The header of one part. Attributes stay as bytes, so those of any type and encoding survive."""

import struct
from typing import Any, NamedTuple

from ...picture import Box

UINT, HALF, FLOAT = range(3)
DATA = "data"  # the colorInteropID of a part that holds no colour


class Attribute(NamedTuple):
    type: str
    value: bytes


class Channel(NamedTuple):
    type: int
    is_subsampled: bool


def to_text(raw: bytes) -> str:
    return raw.decode(errors="surrogateescape")


def to_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def string(text: str) -> Attribute:
    return Attribute("string", to_bytes(text))


def packed(type_name: str, layout: str, *values: float) -> Attribute:
    return Attribute(type_name, struct.pack(f"<{layout}", *values))


def screen_attributes(pixel_aspect: float = 1.0) -> "Header":
    """What every header must have, besides its windows and encoding."""
    return Header(
        pixelAspectRatio=packed("float", "f", pixel_aspect),
        screenWindowCenter=packed("v2f", "2f", 0, 0),
        screenWindowWidth=packed("float", "f", 1),
    )


class Header(dict[str, Attribute]):
    def text(self, name: str) -> str:
        return to_text(self[name].value) if name in self else ""

    def numbers(self, name: str, layout: str) -> tuple[Any, ...]:
        return struct.unpack(f"<{layout}", self[name].value)

    def box(self, name: str) -> Box:
        left, top, right, bottom = self.numbers(name, "4i")
        return Box(top, left, bottom - top + 1, right - left + 1)

    @property
    def origin(self) -> tuple[int, int]:
        data, display = self.box("dataWindow"), self.box("displayWindow")
        return data.top - display.top, data.left - display.left

    @property
    def is_deep(self) -> bool:
        return self.text("type").startswith("deep")

    @property
    def is_tiled(self) -> bool:
        return "tile" in self.text("type")

    @property
    def compression(self) -> int:
        return self["compression"].value[0]

    @property
    def channels(self) -> dict[str, Channel]:
        channels, rest = {}, self["channels"].value
        while rest[0]:
            name, _, rest = rest.partition(b"\0")
            kind, *sampling = struct.unpack_from("<i4xii", rest)
            channels[to_text(name)], rest = Channel(kind, sampling != [1, 1]), rest[16:]
        return channels

    @property
    def multi_view(self) -> list[str]:
        """The views that this part's channel names may hold; the first is the default."""
        views, rest = [], self["multiView"].value if "multiView" in self else b""
        while rest:
            end = 4 + int.from_bytes(rest[:4], "little")
            views.append(to_text(rest[4:end]))
            rest = rest[end:]
        return views
