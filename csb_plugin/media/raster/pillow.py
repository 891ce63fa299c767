"""What Pillow does better than OpenImageIO.

OpenImageIO's JPEG writer ends the process when the disk is full, and its WebP writer holds the GIL.
Its reader cannot be told to leave the gain map of a phone's Ultra HDR photograph alone: it spends
seconds on it, and returns linear light under the tags of the ordinary picture. Of a PNG it
gives no chromaticities, and lets libpng print what is wrong with it.
"""

import io
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import OpenImageIO as oiio
from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from ..colour.primaries import Chromaticities, is_gamut
from ..failures import DamagedError

JPEG_QUALITY = 95
HEADER_BYTES = 2**18
EXIF_TAGS = {274: "Orientation", 271: "Make", 272: "Model", 306: "DateTime", 315: "Artist"}
EXIF_TAGS |= {270: "ImageDescription", 33432: "Copyright", 305: "Software"}
CAMERA_TAGS = {33434: "ExposureTime", 33437: "FNumber", 37386: "Exif:FocalLength"}
CAMERA_TAGS |= {36867: "Exif:DateTimeOriginal", 42036: "Exif:LensModel"}
CAMERA_IFD, TEXT_BYTES = 0x8769, 4000  # all of EXIF must fit 64 kB
# Pillow refuses long text and faulty optional chunks, which libpng passes over.
PNG_HEADER_REFUSED = (ValueError, SyntaxError)


def save_photo(
    path: Path, kind: str, samples: np.ndarray, quality: int | None, attributes: dict[str, Any]
) -> None:
    """A JPEG or a WebP."""
    exif = Image.Exif()
    exif.update(_exif_values(EXIF_TAGS, attributes))
    if camera := _exif_values(CAMERA_TAGS, attributes):
        exif[CAMERA_IFD] = camera
    options = _encoding(kind, quality) | {"icc_profile": attributes.get("ICCProfile")}
    image = Image.fromarray(samples[..., 0] if samples.shape[2] == 1 else samples)
    encoded = io.BytesIO()  # as Pillow does not notice a short write to a file
    image.save(encoded, kind, exif=exif, dpi=_density(attributes), **options)
    path.write_bytes(encoded.getbuffer())


def _encoding(kind: str, quality: int | None) -> dict[str, Any]:
    if kind == "jpeg":
        return {"quality": quality or JPEG_QUALITY, "subsampling": "4:4:4"}
    if quality:
        return {"quality": quality}
    return {"lossless": True, "exact": True, "quality": 0, "method": 1}  # here quality is effort


def _exif_values(tags: dict[int, str], attributes: dict[str, Any]) -> dict[int, Any]:
    values = {tag: attributes[name] for tag, name in tags.items() if name in attributes}
    return {tag: v.encode()[:TEXT_BYTES] if isinstance(v, str) else v for tag, v in values.items()}


def _density(attributes: dict[str, Any]) -> tuple[float, float]:
    """Its ratio is the pixel aspect, the way round that OpenImageIO reads it."""
    if "PixelAspectRatio" in attributes:
        return 300 * attributes["PixelAspectRatio"], 300
    is_printable = attributes.get("ResolutionUnit") in ("in", "inch")
    dots = attributes.get("XResolution", 0) if is_printable else 0
    return dots, dots


def verify_png(path: Path) -> None:
    with path.open("rb") as file:
        try:
            image = PngImageFile(file)
        except PNG_HEADER_REFUSED:
            return
        try:
            image.verify()
        except (OSError, SyntaxError) as error:
            raise DamagedError("it is cut short, or fails its checksum") from error


def png_chromaticities(path: Path) -> Chromaticities | None:
    """Of the cHRM chunk, unless an sRGB chunk overrules it."""
    with suppress(*PNG_HEADER_REFUSED), PngImageFile(path) as image:
        if "chromaticity" in image.info and "srgb" not in image.info:
            white_first = image.info["chromaticity"]
            corners = (*white_first[2:], *white_first[:2])
            return corners if is_gamut(corners) else None
    return None


def has_gain_map(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(2) == b"\xff\xd8" and b"hdrgm:Version" in file.read(HEADER_BYTES)


class BaseJpeg:
    """As much of an ImageInput as the readers use."""

    has_error = False

    def __init__(self, path: Path) -> None:
        self.image = JpegImageFile(path)

    def format_name(self) -> str:
        return "jpeg"

    def spec(self) -> oiio.ImageSpec:
        spec = oiio.ImageSpec(*self.image.size, 3, oiio.UINT8)
        for tag, value in self.image.getexif().items():
            if tag in EXIF_TAGS and isinstance(value, str | int):
                spec.attribute(EXIF_TAGS[tag], value)
        if profile := self.image.info.get("icc_profile"):
            spec.attribute("ICCProfile", f"uint8[{len(profile)}]", np.frombuffer(profile, np.uint8))
        return spec

    def read_image(self, _type: object) -> np.ndarray:
        return np.array(self.image.convert("RGB"))

    def seek_subimage(self, *_: int) -> bool:
        return False

    def geterror(self) -> str:
        return ""

    def close(self) -> None:
        self.image.close()
