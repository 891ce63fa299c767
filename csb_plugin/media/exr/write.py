"""A plate as an EXR file: the source's own parts with new colour, or a new file."""

import re
from collections.abc import Sequence
from pathlib import Path

from ...errors import CsbError, Mention
from ..colour import ACESCG, LINEAR, ColourSpace
from ..display import premultiplied
from ..formats import EXR_COMPRESSIONS
from ..plate import Plate, View
from ..request import Request
from ..seal import seal
from ..still import is_neutral, metadata_of, to_floats
from . import codec, tags
from .container import Part, Reader, write_parts
from .header import DATA, FLOAT, HALF, Header, packed, screen_attributes, string
from .layers import Layer, split_name
from .read import ExrStill


def check(still: object, request: Request) -> None:
    """Refuse a new layer or a compression that would harm this source."""
    if request.new_layer is not None:
        _check_new_layer(still, request.new_layer)
    if isinstance(still, ExrStill) and request.compression:
        for part in {layer.part for layer in still.layers}:
            _check_compression(request.compression, _untouched_types(still, part, request))


def write(plate: Plate, path: Path, request: Request, stamp: str | None) -> None:
    check(plate.original, request)
    if isinstance(plate.original, ExrStill):
        parts = _repainted_parts(plate, plate.original, request)
    else:
        parts = [_new_part(plate, request)]
    if stamp is not None:
        parts[0].header[tags.STAMP] = string(stamp)
    with path.open("wb") as file:
        write_parts(file, parts)
    seal(path, stamp)


def read_stamp(path: Path) -> str | None:
    with path.open("rb") as file:
        reader = Reader(file)
        reader.check_whole()
    return reader.headers[0].text(tags.STAMP) or None


def _new_part(plate: Plate, request: Request) -> Part:
    space = plate.space if plate.space.is_linear else ACESCG if plate.space.matrix else LINEAR
    pixels, alpha = premultiplied(plate, space)
    depth = request.depth_for(plate)
    planes = dict(zip("RGB", pixels.unbind(2), strict=True))
    if alpha is not None:
        planes["A"] = alpha
        _check_compression(request.compression or "", {"A": HALF if depth == "half" else FLOAT})
    channels = {name: codec.new_channel(to_floats(plane, depth)) for name, plane in planes.items()}
    window = packed("box2i", "4i", 0, 0, plate.size[1] - 1, plate.size[0] - 1)
    header = Header(dataWindow=window, displayWindow=window, type=string("scanlineimage"))
    header |= screen_attributes(plate.pixel_aspect)
    header |= tags.import_metadata(metadata_of(plate))
    return _encode(tags.retagged(header, space), channels, request, codec.ZIP)


def _repainted_parts(plate: Plate, still: ExrStill, request: Request) -> list[Part]:
    painted = _painted_channels(plate, still, request)
    parts = []
    for index, part in enumerate(still.parts):
        header = _truthful_header(still, index, plate.space, request)
        if index in painted or _wants_recompressing(header, request):
            channels = painted.get(index) or codec.decode(part)
            parts.append(_encode(header, channels, request, header.compression))
        else:
            parts.append(Part(header, part.chunks))
    return parts


def _painted_channels(plate: Plate, still: ExrStill, request: Request) -> dict[int, codec.Channels]:
    painted = {layer.part: still.writable_channels(layer.part) for layer in still.layers}
    for layer, view, source in zip(still.layers, plate.views, still.views, strict=True):
        channels, depth = painted[layer.part], request.depth or still.depth_of(layer)
        in_place = source if request.new_layer else view
        if request.new_layer:
            eye = f"{layer.view}." if still.headers[layer.part].multi_view else ""
            _put(channels, [f"{request.new_layer}.{eye}{name}" for name in "RGB"], view, depth)
            depth = still.depth_of(layer)
        if (
            in_place.pixels is not source.pixels
            or depth != still.depth_of(layer)
            or layer.is_chroma
        ):
            _replace_colour(channels, layer, in_place, depth)
    return painted


def _truthful_header(still: ExrStill, part: int, space: ColourSpace, request: Request) -> Header:
    header = tags.cleaned(still.headers[part])
    if request.compression or request.depth or request.new_layer:
        header.pop(tags.ACES_FLAG, None)  # that container allows one layout only
    if _is_truly_tagged(still, space):
        return header
    is_painted = any(layer.part == part for layer in still.layers)
    retagged = tags.retagged(header, space)
    if header.text("colorInteropID") == DATA and not is_painted:
        retagged["colorInteropID"] = header["colorInteropID"]
    return retagged


def _replace_colour(channels: codec.Channels, layer: Layer, view: View, depth: str) -> None:
    is_grey = len(layer.colour) == 1
    if layer.is_chroma or (is_grey and not is_neutral(view.pixels)):
        for name in layer.colour:
            del channels[name]
        _put(channels, [layer.prefix + name for name in "RGB"], view, depth)
    else:
        _put(channels, layer.colour, view, depth)


def _put(channels: codec.Channels, names: Sequence[str], view: View, depth: str) -> None:
    for name, plane in zip(names, view.pixels.unbind(2), strict=False):
        channels[name] = codec.new_channel(to_floats(plane, depth), channels.get(name))


def _encode(header: Header, channels: codec.Channels, request: Request, source: int) -> Part:
    if request.compression:
        compression = EXR_COMPRESSIONS.index(request.compression)
    else:
        compression = source if source in codec.LOSSLESS else codec.ZIP
    return codec.encode(header, channels, compression, request.level)


def _wants_recompressing(header: Header, request: Request) -> bool:
    is_subsampled = any(channel.is_subsampled for channel in header.channels.values())
    if request.compression is None or header.is_deep or is_subsampled:
        return False
    wanted = EXR_COMPRESSIONS.index(request.compression)
    return wanted in codec.LOSSLESS and wanted != header.compression


def _is_truly_tagged(still: ExrStill, space: ColourSpace) -> bool:
    try:
        return still.tagged_space()[0].same_values(space)
    except CsbError:
        return False


def _untouched_types(still: ExrStill, part: int, request: Request) -> dict[str, int]:
    layers = [] if request.new_layer else [each for each in still.layers if each.part == part]
    painted = {name for layer in layers for name in layer.colour}
    channels = still.headers[part].channels
    return {name: channel.type for name, channel in channels.items() if name not in painted}


def _check_compression(compression: str, untouched: dict[str, int]) -> None:
    if damaged := codec.damaged_by(compression, untouched):
        raise CsbError(
            "With ",
            Mention("compression", compression),
            ", channels that are not painted would be damaged "
            f"({', '.join(damaged[:6])}). Use zip or piz.",
        )


def _check_new_layer(still: object, name: str) -> None:
    if not isinstance(still, ExrStill):
        raise CsbError(
            "A layer can be added only to an EXR source. Leave out ", Mention("new_layer"), "."
        )
    if not re.fullmatch(r"[\w-]{1,50}", name):
        raise CsbError(
            f"{name!r} cannot name a layer. Give ",
            Mention("new_layer"),
            " up to 50 letters, digits, _ or -.",
        )
    taken = {
        piece
        for header in still.headers
        for channel in header.channels
        for piece in (*split_name(header, channel)[:2], header.text("name"))
    }
    if name in taken | {layer.name for layer in still.layers}:
        raise CsbError(
            f"{still.path} already has a layer {name!r}. Give ",
            Mention("new_layer"),
            " another name.",
        )
