"""Colour tags and metadata of picture files other than EXR."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from PIL import ExifTags, JpegImagePlugin

from ..colour import LINEAR, REC709, SRGB, ColourSpace, cicp_space
from ..colour.primaries import to_rec709
from ..colour.standard import ADOBE_RGB
from ..colour.transfers import Gamma
from ..privacy import is_private_value, private_names
from ..still import STAMP_PREFIX, UnknownSpaceError
from .pillow import png_chromaticities

# Only what is listed passes on, as positions and previews hide under many makers' own names.
PASSES = re.compile(
    r"""Artist | Copyright | ImageDescription | DateTime | Keywords | Make | Model
      | ExposureTime | FNumber | [XY]Resolution | ResolutionUnit | FramesPerSecond | smpte:.*
      | Exif:(DateTime|OffsetTime|Subsec|Lens|Focal|Exposure|ISO|Photographic|Flash$|WhiteBal).*
      | dpx:(?!UserData|ImageDescriptor|Packing|EndOf|Version|Encrypt).*""",
    re.VERBOSE,
)
VIDEO_TRANSFERS = ("ITU-R 709", "ITU-R 601", "SMPTE 274M")
VIDEO_GAMMA = 1.96  # how FFmpeg marks a PNG frame of Rec.709 video
UNCALIBRATED = 0xFFFF


@dataclass(frozen=True)
class Tagging:
    """`attributes` state `space` again in a file of the same format; None if nothing can."""

    space: ColourSpace
    reason: str
    attributes: dict[str, Any] | None = field(default_factory=dict)


def passing_metadata(spec: Any) -> dict[str, Any]:
    values = {each.name: _value(each) for each in spec.extra_attribs if PASSES.fullmatch(each.name)}
    private = private_names(values)
    return {
        name: value for name, value in values.items() if name not in private and _can_pass(value)
    }


def tagging(path: Path, kind: str, spec: Any, profiled: ColourSpace | None) -> Tagging:
    if kind in ("dpx", "cineon"):
        return _film_tagging(path, spec.get_string_attribute("dpx:Transfer", "Printing density"))
    if cicp := spec.getattribute("CICP"):
        return Tagging(cicp_space(*cicp[:2]), "from its cICP tag", {"CICP": cicp})
    if profiled:
        attributes = {"ICCProfile": profiled.icc} if profiled.icc else None
        return Tagging(profiled, "from its ICC profile", attributes)
    if spec.format.c_str() in ("half", "float", "double"):
        return Tagging(LINEAR, "the convention for floating-point pictures")
    if kind == "png" and (tagged := _png_tagging(path, _png_gamma(spec))):
        return tagged
    if kind == "jpeg" and _is_camera_adobe_rgb(path, spec):
        return Tagging(ADOBE_RGB, "from its EXIF tags", None)
    return Tagging(SRGB, f"the convention for {kind.upper()}", attributes_for(SRGB, kind))


def attributes_for(space: ColourSpace, kind: str) -> dict[str, Any]:
    """As much of `space` as a format can state."""
    if kind == "dpx":
        transfer = "Linear" if space.is_linear else "User defined"
        if space.is_display:
            return {"dpx:Transfer": "ITU-R 709-4", "dpx:Colorimetric": "ITU-R 709-4"}
        return {"dpx:Transfer": "Logarithmic" if is_log(space) else transfer}
    if space.icc:
        return {"ICCProfile": space.icc}
    if space.is_display:
        return {"oiio:ColorSpace": "srgb_rec709_scene"}
    return {"CICP": (*space.cicp, 0, 1)} if space.cicp and kind == "png" else {}


def is_log(space: ColourSpace) -> bool:
    return space.is_hdr and not space.is_linear and not space.cicp


def gamma_attributes(gamma: float) -> dict[str, Any]:
    name = "lin_rec709_scene" if gamma == 1 else f"g{round(gamma * 10)}_rec709_scene"
    return {"oiio:ColorSpace": name, "oiio:Gamma": gamma}


def _film_tagging(path: Path, transfer: str) -> Tagging:
    if not transfer.startswith(VIDEO_TRANSFERS):
        raise UnknownSpaceError(
            f"{path} may be log: its header says {transfer!r}, which names no curve"
        )
    return Tagging(REC709, f"from its transfer tag, {transfer}")


def _png_tagging(path: Path, gamma: float | None) -> Tagging | None:
    corners = png_chromaticities(path)
    matrix = to_rec709(corners) if corners else None
    is_video = gamma == VIDEO_GAMMA
    transfer = REC709.transfer if is_video else Gamma(gamma) if gamma else SRGB.transfer
    if matrix:
        return Tagging(ColourSpace("Custom RGB", transfer, matrix), "from its chromaticities", None)
    if is_video:
        return Tagging(REC709, "from its gamma tag", {"CICP": (1, 1, 0, 1)})
    if gamma:
        space = ColourSpace(f"Gamma {gamma:g} Rec.709", transfer)
        return Tagging(space, "from its gamma tag", gamma_attributes(gamma))
    return None


def _png_gamma(spec: Any) -> float | None:
    name = spec.get_string_attribute("oiio:ColorSpace")
    if match := re.match("g([0-9]+)_", name):
        return round(spec.get_float_attribute("oiio:Gamma", int(match[1]) / 10), 2)
    return 1.0 if name.startswith("lin_") else None


def _is_camera_adobe_rgb(path: Path, spec: Any) -> bool:
    """Cameras mark Adobe RGB with an interoperability index, and embed no profile."""
    if spec.get_int_attribute("Exif:ColorSpace") != UNCALIBRATED:
        return False
    with JpegImagePlugin.JpegImageFile(path) as image:
        exif = image.getexif()
        has_index = ExifTags.IFD.Interop in exif.get_ifd(ExifTags.IFD.Exif)
        return has_index and exif.get_ifd(ExifTags.IFD.Interop).get(1) == "R03"


def _can_pass(value: Any) -> bool:
    if isinstance(value, int):
        return abs(value) < 2**31  # all that the library takes back
    if isinstance(value, str):
        return not (value.startswith(STAMP_PREFIX) or is_private_value(value.encode()))
    return isinstance(value, float | tuple)


def _value(attribute: Any) -> Any:
    """Text that is not UTF-8 comes with surrogates, which cannot be written back."""
    value = attribute.value
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
