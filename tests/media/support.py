"""Stand-in painters, and files made and read without csb."""

import struct

import numpy as np
import OpenEXR
import OpenImageIO as oiio
import torch

from csb_plugin.media.colour import LINEAR
from csb_plugin.media.display import to_pictures, with_paint
from csb_plugin.media.open import open_source
from csb_plugin.media.options import ReadOptions, WriteOptions
from csb_plugin.media.plate import Plate, View
from csb_plugin.media.write import check_writable, write_image

P3_COLORANTS = [(0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841)]


def unchanged(rgb):
    return rgb


def nudged(rgb):
    """The identity, moved just enough that no pixel counts as unpainted."""
    return rgb + torch.where(rgb > 0.5, -1e-6, 1e-6)


def inverted(rgb):
    return 1 - rgb


def filled(*colour):
    return lambda rgb: torch.tensor(colour, dtype=torch.float32).expand_as(rgb)


def paint(plate, painter):
    pictures = to_pictures(plate)
    return with_paint(plate, pictures, [painter(picture.rgb) for picture in pictures])


def plate_of(pixels, space=LINEAR, size=None, **view):
    pixels = torch.as_tensor(pixels, dtype=torch.float32)
    return Plate(1, (View(pixels, **view),), size or tuple(pixels.shape[:2]), space)


def read(path, **options):
    source = open_source(path, ReadOptions(**options))
    return source.read(source.numbers[0])


def render(path, output, painter=nudged, stamp=None, **options):
    reading = {key: options.pop(key, None) for key in ("colorspace", "layer", "view", "alpha")}
    source = open_source(path, ReadOptions(**reading))
    check_writable(source, output, WriteOptions(**options))
    plate = paint(source.read(source.numbers[0]), painter)
    write_image(plate, output, WriteOptions(**options), stamp)
    return output


def noise(*shape, dtype=np.float32, seed=0):
    random = np.random.default_rng(seed)
    if np.issubdtype(dtype, np.integer):
        return random.integers(0, np.iinfo(dtype).max, shape, dtype, endpoint=True)
    return random.random(shape).astype(dtype)


def planes(names, dtype=np.float16, size=(12, 20)):
    return {name: noise(*size, dtype=dtype, seed=seed) for seed, name in enumerate(names)}


def window(left, top, width, height):
    return tuple(np.array([[left, top], [left + width - 1, top + height - 1]], np.int32))


def save_exr(path, channels, **header):
    OpenEXR.File(header, {k: np.ascontiguousarray(v) for k, v in channels.items()}).write(str(path))
    return path


def save_parts(path, parts):
    made = [OpenEXR.Part(dict(header), dict(channels)) for header, channels in parts]
    OpenEXR.File(made).write(str(path))
    return path


def load_exr(path):
    """Each part as (header, channels)."""
    file = OpenEXR.File(str(path), separate_channels=True)
    return [(dict(p.header), {k: c.pixels for k, c in p.channels.items()}) for p in file.parts]


def save_oiio(path, pixels, attributes=None):
    height, width, count = pixels.shape
    spec = oiio.ImageSpec(width, height, count, str(pixels.dtype).replace("float32", "float"))
    for name, value in (attributes or {}).items():
        spec.attribute(name, *(value if isinstance(value, tuple) else [value]))
    file = oiio.ImageOutput.create(str(path))
    assert file.open(str(path), spec) and file.write_image(pixels) and file.close()
    return path


def load_oiio(path, kind=oiio.FLOAT):
    hints = oiio.ImageSpec()
    hints.attribute("oiio:UnassociatedAlpha", 1)
    file = oiio.ImageInput.open(str(path), hints)
    return file.read_image(kind), oiio.ImageSpec(file.spec())


def srgb_encode(light):
    return np.where(light <= 0.0031308, light * 12.92, 1.055 * np.abs(light) ** (1 / 2.4) - 0.055)


def srgb_decode(code):
    return np.where(code <= 0.04045, code / 12.92, (np.abs(code + 0.055) / 1.055) ** 2.4)


def icc_profile(gammas, colorants=P3_COLORANTS):
    """A display profile with a gamma for each channel; grey if there is just one."""

    def xyz(values):
        return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(v * 65536) for v in values))

    letters = b"rgb" if len(gammas) == 3 else b"k"
    white = xyz((0.9642, 1, 0.8249))
    tags = {b"desc": b"desc\0\0\0\0\0\0\0\5Test\0".ljust(96, b"\0"), b"wtpt": white}
    for letter, gamma, colorant in zip(letters, gammas, colorants, strict=False):
        tags[b"%cTRC" % letter] = b"curv\0\0\0\0" + struct.pack(">IH2x", 1, round(gamma * 256))
        if len(gammas) == 3:
            tags[b"%cXYZ" % letter] = xyz(colorant)
    return _profile(tags, b"mntr" + (b"RGB " if len(gammas) == 3 else b"GRAY") + b"XYZ ")


def cmyk_profile():
    """A press whose inks are nothing like the textbook's."""
    ramp = bytes(range(256))
    corners = (noise(16, 3, dtype=np.uint8) // 4 + 100).tobytes()
    matrix = (np.eye(3) * 65536).astype(">i4").tobytes()
    table = b"mft1\0\0\0\0\4\3\2\0" + matrix + ramp * 4 + corners + ramp * 3
    return _profile({b"A2B0": table}, b"prtrCMYKLab ")


def _profile(tags, kinds):
    table, data, start = b"", b"", 132 + 12 * len(tags)
    for name, tag in tags.items():
        table, data = table + struct.pack(">4sII", name, start + len(data), len(tag)), data + tag
    header = struct.pack(">I4xI", start + len(data), 0x02100000) + kinds
    header = (header.ljust(36, b"\0") + b"acsp").ljust(68, b"\0")
    header += struct.pack(">3i", 63190, 65536, 54061)
    return header.ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + data
