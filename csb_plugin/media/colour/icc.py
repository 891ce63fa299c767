"""ICC profiles made of a curve and three colorants, as nearly all RGB and grey ones are."""

import struct
from dataclasses import replace
from functools import lru_cache

import numpy as np
import torch

from .primaries import rec709_from_xyz
from .space import ColourSpace
from .standard import cicp_space
from .tables import TABLE_SIZE, Sampled
from .transfers import Gamma, Srgb, Transfer

CODES = np.linspace(0, 1, TABLE_SIZE)
COMMON_TRANSFERS = (Srgb(), Gamma(2.2), Gamma(1.8), Gamma(2.4), Gamma(2.6), Gamma(1.0))
HDR_CICP_CODES = (16, 18)
PARAMETER_COUNTS = (1, 3, 4, 5, 7)


def colour_model(profile: bytes) -> str:
    return profile[16:20].decode("latin-1").strip()


@lru_cache(16)
def icc_space(profile: bytes) -> ColourSpace | None:
    """None for a profile that needs a full colour engine, such as CMYK's tables."""
    tags = _tags(profile)
    if b"cicp" in tags and tags[b"cicp"][9] in HDR_CICP_CODES:
        return replace(cicp_space(*tags[b"cicp"][8:10]), icc=profile)
    name = _description(tags.get(b"desc", b""))
    if colour_model(profile) == "GRAY" and b"kTRC" in tags:
        return ColourSpace(name, _transfer(_light(tags[b"kTRC"])))
    if not all(bytes([letter]) + kind in tags for letter in b"rgb" for kind in (b"XYZ", b"TRC")):
        return None
    red, green, blue = (_light(tags[tag]) for tag in (b"rTRC", b"gTRC", b"bTRC"))
    if not np.allclose([red, blue], green, atol=2e-3):
        return None
    colorants = np.array([_fixed(tags[tag], 8, 3) for tag in (b"rXYZ", b"gXYZ", b"bXYZ")]).T
    if abs(np.linalg.det(colorants)) < 1e-3:
        return None
    return ColourSpace(name, _transfer(green), rec709_from_xyz(colorants), icc=profile)


def _tags(profile: bytes) -> dict[bytes, bytes]:
    (count,) = struct.unpack_from(">I", profile, 128)
    table = struct.iter_unpack(">4sII", profile[132 : 132 + 12 * min(count, 100)])
    return {name: profile[start : start + size] for name, start, size in table}


def _fixed(tag: bytes, start: int, count: int) -> list[float]:
    return [value / 65536 for value in struct.unpack_from(f">{count}i", tag, start)]


def _description(tag: bytes) -> str:
    if tag.startswith(b"mluc"):
        size, start = struct.unpack_from(">II", tag, 20)
        text = tag[start : start + size].decode("utf-16-be", "replace")
    else:
        text = tag[12:].decode("ascii", "replace")
    return "".join(filter(str.isprintable, text.partition("\0")[0]))[:80] or "Unnamed profile"


def _light(tag: bytes) -> np.ndarray:
    if tag.startswith(b"para"):
        (kind,) = struct.unpack_from(">H", tag, 8)
        return _parametric(kind, _fixed(tag, 12, PARAMETER_COUNTS[kind]))
    (count,) = struct.unpack_from(">I", tag, 8)
    table = np.frombuffer(tag, ">u2", count, 12)
    if count < 2:
        return CODES ** (table[0] / 256 if count else 1)
    return np.interp(CODES, np.linspace(0, 1, count), table / 65535)


def _parametric(kind: int, values: list[float]) -> np.ndarray:
    gamma, a, b, c, d, e, f = values + [1, 1, 0, 0, 0, 0, 0][len(values) :]
    curved = np.maximum(a * CODES + b, 0) ** gamma
    return curved + c if kind < 3 else np.where(d <= CODES, curved + e, c * CODES + f)


def _transfer(light: np.ndarray) -> Transfer:
    for transfer in COMMON_TRANSFERS:
        if np.allclose(transfer.decode(torch.tensor(CODES)).numpy(), light, rtol=4e-3, atol=3e-4):
            return transfer
    return Sampled.of(np.maximum.accumulate(light))
