"""A plate as a PNG, TIFF, JPEG, DPX, WebP or TGA file."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import OpenImageIO as oiio
import torch
from torch import Tensor

from ...errors import CsbError
from ..bands import bands
from ..colour import LINEAR, SRGB, ColourSpace
from ..display import flatten, premultiplied
from ..formats import DPX, FLOAT_DEPTHS, JPEG, PNG, TGA, TIFF, WEBP, Format
from ..plate import Plate, View
from ..rate import stated_rate
from ..request import Request
from ..seal import seal
from ..still import STAMP_PREFIX, is_neutral, metadata_of, to_floats
from . import tags
from .file import is_whole, opened, save
from .pillow import save_photo
from .read import RasterStill

PNG_SUB_FILTER = 0x10


def write(plate: Plate, path: Path, request: Request, stamp: str | None) -> None:
    target, source = request.format, _same_format(plate.original, request.format)
    depth = request.depth_for(plate, same_format=source is not None)
    space, colour_tags = _target_space(plate, source, target, depth)
    is_premultiplied = _is_premultiplied(plate.views[0], source, target)
    pixels, others = _channels(plate, source, space, target, is_premultiplied)
    samples = _quantized([pixels, *(plane[..., None] for plane in others.values())], depth)
    attributes = _metadata(plate, source, target) | colour_tags
    # Told that they are premultiplied, the writers of straight formats would divide the samples.
    attributes["oiio:UnassociatedAlpha"] = int(not (is_premultiplied and target in (TIFF, DPX)))
    if stamp is not None:
        attributes[_stamp_key(target.name)] = STAMP_PREFIX + stamp
    if target in (JPEG, WEBP):
        save_photo(path, target.name, samples, request.quality, attributes)
    else:
        attributes |= _encoding(request, depth)
        save(path, target.name, samples, _spec(samples, list(others), depth), attributes)
    seal(path, stamp)


def read_stamp(path: Path) -> str | None:
    with opened(path) as file:
        kind = file.format_name()
        text = file.spec().get_string_attribute(_stamp_key(kind))
    is_ours = text.startswith(STAMP_PREFIX) and is_whole(path, kind)
    return text.removeprefix(STAMP_PREFIX) if is_ours else None


def _stamp_key(kind: str) -> str:
    return "ImageDescription" if kind == TGA.name else "Software"  # TGA's holds 40 characters


def _same_format(original: object, target: Format) -> RasterStill | None:
    if not isinstance(original, RasterStill):
        return None
    return (
        original if {"cineon": DPX.name}.get(original.kind, original.kind) == target.name else None
    )


def _is_premultiplied(view: View, source: RasterStill | None, target: Format) -> bool:
    """The source's own format gets the kind of alpha that came in."""
    if source:
        return source.is_premultiplied if view.alpha is None else view.premultiplied
    return target is DPX or (target is TIFF and view.premultiplied)


def _target_space(
    plate: Plate, source: RasterStill | None, target: Format, depth: str
) -> tuple[ColourSpace, dict[str, Any]]:
    """The source's own space where the file will still say so, and the tags that say it."""
    space, is_float = plate.space, depth in FLOAT_DEPTHS
    if source and is_float == (source.depth in FLOAT_DEPTHS):
        if source.options.colorspace:
            return space, _restated(source, space, target)
        if source.tagging.attributes is not None:
            return space, source.tagging.attributes
    if is_float:
        return LINEAR, {}
    if not (space.icc and target.holds_icc and not space.is_hdr):
        space = SRGB
    return space, tags.attributes_for(space, target.name)


def _restated(source: RasterStill, space: ColourSpace, target: Format) -> dict[str, Any]:
    """Tags for the space that the user named: the source's own, if they agree with it."""
    if target is DPX:
        is_density = source.metadata.get("dpx:Transfer") == "Printing density"
        return {} if is_density and tags.is_log(space) else tags.attributes_for(space, target.name)
    with suppress(CsbError):
        if source.tagging.space.same_values(space) and source.tagging.attributes:
            return source.tagging.attributes
    return tags.attributes_for(space, target.name)


def _channels(
    plate: Plate, source: RasterStill | None, space: ColourSpace, target: Format, multiply: bool
) -> tuple[Tensor, dict[str, Tensor]]:
    """The colour, as one channel if a grey source is still grey, and the others by name."""
    if multiply:
        pixels, alpha = premultiplied(plate, space)
    else:
        pixels, alpha = flatten(plate, space, keep_alpha=target.holds_alpha)
    if source is None:
        return pixels, {} if alpha is None else {"A": alpha}
    is_grey = source.colours == 1 and not space.icc and is_neutral(pixels)
    return pixels[..., :1] if is_grey else pixels, source.others


def _quantized(pieces: list[Tensor], depth: str) -> np.ndarray:
    """Pieces [H, W, C] side by side. 10 and 12 bits fill 16 the way OpenImageIO reads them."""
    if depth in FLOAT_DEPTHS:
        return to_floats(torch.cat(pieces, 2), depth)
    bits, count = int(depth), sum(piece.shape[2] for piece in pieces)
    samples = np.empty((*pieces[0].shape[:2], count), np.uint8 if bits == 8 else np.uint16)
    for rows in bands(pieces[0]):
        values = torch.cat([piece[rows] for piece in pieces], 2)
        codes = values.clamp_(0, 1).mul_(2**bits - 1).round_().int()
        if bits in (10, 12):
            codes = codes << (16 - bits) | codes >> (2 * bits - 16)
        samples[rows] = codes.numpy()
    return samples


def _spec(samples: np.ndarray, others: list[str], depth: str) -> oiio.ImageSpec:
    height, width, count = samples.shape
    sample_type = {"8": oiio.UINT8, "half": oiio.HALF, "float": oiio.FLOAT}.get(depth, oiio.UINT16)
    spec = oiio.ImageSpec(width, height, count, sample_type)
    names = (*("RGB" if count - len(others) == 3 else "Y"), *others)
    spec.channelnames = names
    spec.alpha_channel = names.index("A") if "A" in names else -1
    return spec


def _metadata(plate: Plate, source: RasterStill | None, target: Format) -> dict[str, Any]:
    metadata = {
        name: value
        for name, value in metadata_of(plate).items()
        if (source or not name.startswith("dpx:"))
        and (target is DPX or not name.startswith("smpte:"))
        and (plate.pixel_aspect == 1 or "Resolution" not in name)
    }
    if target is DPX and not source and (rate := stated_rate(metadata)):
        metadata |= dict.fromkeys(("dpx:FrameRate", "dpx:TemporalFrameRate"), float(rate))
    return (
        metadata if plate.pixel_aspect == 1 else metadata | {"PixelAspectRatio": plate.pixel_aspect}
    )


def _encoding(request: Request, depth: str) -> dict[str, Any]:
    target, level = request.format, request.level or 1
    if target is DPX:
        return {"oiio:BitsPerSample": int(depth)}
    if target is PNG:
        # Run-length matching is twice as fast as deflate's quickest level, and no larger on paint.
        strategy = "default" if request.compression else "rle"
        level = 0 if request.compression == "none" else level
        return {
            "compression": strategy,
            "png:compressionLevel": level,
            "png:filter": PNG_SUB_FILTER,
        }
    if target is TGA:
        return {"compression": request.compression or "rle"}
    name = request.compression or ("lzw" if depth == "8" else "zip")  # LZW enlarges 16-bit grain
    return {
        "compression": f"zip:{level}" if name == "zip" else name,
        "tiff:half": int(depth == "half"),
    }
