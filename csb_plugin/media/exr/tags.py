"""EXR metadata: colour tags, and what may or may not pass on."""

import re
from pathlib import Path
from typing import Any

from ...errors import CsbError
from ..colour import LINEAR, ColourSpace, named_space
from ..colour.primaries import AP0, chromaticities_of, is_gamut, to_rec709
from ..colour.standard import GAMUTS, interop_space, linear_space
from ..privacy import is_private_value, private_names
from ..rate import stated_rate
from ..still import UnknownSpaceError
from .header import DATA, Header, packed, string

STAMP = "csb:stamp"
ACES_FLAG = "acesImageContainerFlag"
COLOUR_TAGS = ("colorInteropID", "chromaticities", "adoptedNeutral", "oiio:ColorSpace", ACES_FLAG)
WOULD_LIE = re.compile(
    rf"thumbnail|^{STAMP}$|^oiio:(SHA-1|AverageColor|ConstantColor)", re.IGNORECASE
)
# OpenImageIO's names for the attributes that other formats have too.
TEXTS = {"Copyright": "owner", "ImageDescription": "comments", "DateTime": "capDate"}
PAIRS = {
    "smpte:TimeCode": ("timeCode", "timecode", "2I"),
    "FramesPerSecond": ("framesPerSecond", "rational", "iI"),
}


def tagged_space(path: Path, header: Header) -> tuple[ColourSpace, str]:
    identifier = header.text("colorInteropID")
    if identifier == DATA:
        raise UnknownSpaceError(f"{path} is tagged as data, not colour")
    if identifier and identifier != "unknown":
        try:
            return interop_space(identifier) or named_space(identifier), "from its colorInteropID"
        except CsbError:
            raise UnknownSpaceError(
                f"{path} is tagged {identifier!r}, not a known colour"
            ) from None
    if "chromaticities" in header:
        corners = header.numbers("chromaticities", "8f")
        if not is_gamut(corners):
            raise UnknownSpaceError(f"{path} has chromaticities that enclose no colours")
        return linear_space(corners), "from its chromaticities"
    if ACES_FLAG in header:
        return linear_space(AP0), "an ACES container"
    return LINEAR, "the convention for an untagged EXR"


def retagged(header: Header, space: ColourSpace) -> Header:
    tags = Header({name: value for name, value in header.items() if name not in COLOUR_TAGS})
    if space.interop_id:
        tags["colorInteropID"] = string(space.interop_id)
    if space.is_linear:
        named = (xy for _, xy, _ in GAMUTS.values() if to_rec709(xy) == space.matrix)
        corners = next(named, chromaticities_of(space.matrix))
        tags["chromaticities"] = packed("chromaticities", "8f", *corners)
    return tags


def cleaned(header: Header) -> Header:
    """Without what is private, an earlier stamp, or a likeness of the unpainted picture."""
    private = private_names(header)
    return Header(
        (name, attribute)
        for name, attribute in header.items()
        if attribute.type != "preview"
        and not WOULD_LIE.search(name)
        and not (name in private or is_private_value(attribute.value))
    )


def export_metadata(header: Header) -> dict[str, Any]:
    texts = {
        key: header[name].value.decode(errors="replace")
        for key, name in TEXTS.items()
        if name in header
    }
    return texts | {
        key: header.numbers(spelling, layout)
        for key, (name, kind, layout) in PAIRS.items()
        for spelling in (key, name)  # some tools store OpenImageIO's name
        if spelling in header and header[spelling].type == kind
    }


def import_metadata(metadata: dict[str, Any]) -> Header:
    header = Header({name: string(metadata[key]) for key, name in TEXTS.items() if key in metadata})
    if rate := stated_rate(metadata):
        metadata = metadata | {"FramesPerSecond": rate.as_integer_ratio()}
    for key, (name, kind, layout) in PAIRS.items():
        if key in metadata:
            header[name] = packed(kind, layout, *metadata[key])
    return header
