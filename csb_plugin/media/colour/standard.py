"""Spaces that tags name. They need no OCIO config."""

from dataclasses import replace

import numpy as np

from ...errors import CsbError, Mention
from . import primaries as p
from .space import ColourSpace
from .transfers import Cineon, Gamma, Hlg, Pq, Srgb, Transfer

HDR_TRANSFERS = (Transfer(), Pq(), Hlg(), Cineon())

# Colour Interop Forum names, which OCIO, OpenEXR and OpenImageIO share.
GAMUTS = {
    "rec709": ("Rec.709", p.BT709, 1),
    "rec2020": ("Rec.2020", p.BT2020, 9),
    "p3d65": ("P3-D65", p.P3_D65, 12),
    "adobergb": ("Adobe RGB", p.ADOBE_RGB, None),
    "ap0": ("AP0", p.AP0, None),
    "ap1": ("AP1", p.AP1, None),
}
ENCODINGS = {
    "lin": ("Linear", Transfer(), 8),
    "srgb": ("sRGB-encoded", Srgb(), 13),
    "g18": ("Gamma 1.8", Gamma(1.8), None),
    "g22": ("Gamma 2.2", Gamma(2.2), 4),
    "g24": ("Gamma 2.4", Gamma(2.4), 1),
    "g26": ("Gamma 2.6", Gamma(2.6), None),
    "pq": ("PQ", Pq(), 16),
    "hlg": ("HLG", Hlg(), 18),
}
COMMON_NAMES = {
    "sRGB-encoded Rec.709": "sRGB",
    "sRGB-encoded P3-D65": "Display P3",
    "SDR Rec.709": "Rec.709",
    "Linear AP0": "ACES2065-1",
    "Linear AP1": "ACEScg",
}

# ITU-T H.273. Video's own curve is taken as sRGB's, as computer displays show it.
CICP_PRIMARIES = {code: (name, xy) for name, xy, code in GAMUTS.values() if code} | {
    4: ("BT.470 M", p.BT470M),
    5: ("Rec.601 PAL", p.BT601_PAL),
    6: ("Rec.601 NTSC", p.BT601_NTSC),
    7: ("SMPTE 240M", p.BT601_NTSC),
    11: ("DCI-P3", p.P3_DCI),
}
CICP_TRANSFERS = (
    {code: (name, transfer) for name, transfer, code in ENCODINGS.values() if code}
    | dict.fromkeys((1, 6, 7, 11, 12, 14, 15), ("SDR", Srgb()))
    | {5: ("Gamma 2.8", Gamma(2.8))}
)
UNSPECIFIED = (0, 2)


def space_of(encoding: str, transfer: Transfer, gamut: str, xy: p.Chromaticities) -> ColourSpace:
    name = f"{encoding} {gamut}"
    return ColourSpace(
        COMMON_NAMES.get(name, name), transfer, p.to_rec709(xy), transfer in HDR_TRANSFERS
    )


def interop_space(identifier: str) -> ColourSpace | None:
    match identifier.split("_"):
        case [encoding, gamut, "scene" | "display"] if encoding in ENCODINGS and gamut in GAMUTS:
            transfer_name, transfer, code = ENCODINGS[encoding]
            gamut_name, corners, primaries = GAMUTS[gamut]
            cicp = (primaries, code) if primaries and code else None
            space = space_of(transfer_name, transfer, gamut_name, corners)
            return replace(space, cicp=cicp, interop_id=identifier)
    return None


def cicp_space(primaries: int, transfer: int) -> ColourSpace:
    """The space of two H.273 codes. Unspecified ones are taken as BT.709."""
    primaries, transfer = (1 if code in UNSPECIFIED else code for code in (primaries, transfer))
    if primaries not in CICP_PRIMARIES or transfer not in CICP_TRANSFERS:
        raise CsbError(
            f"The source is tagged with colour primaries {primaries} and transfer {transfer}, "
            "which csb does not know. Name its colour space with ",
            Mention("colorspace"),
            ".",
        )
    space = space_of(*CICP_TRANSFERS[transfer], *CICP_PRIMARIES[primaries])
    return replace(space, cicp=(primaries, transfer))


def linear_space(chromaticities: p.Chromaticities) -> ColourSpace:
    for gamut, (_, known, _) in GAMUTS.items():
        if np.allclose(chromaticities, known, atol=1e-3):
            return _known(f"lin_{gamut}_scene")
    is_xyz = np.allclose(chromaticities, p.XYZ, atol=1e-3)
    return space_of("Linear", Transfer(), "CIE XYZ" if is_xyz else "custom RGB", chromaticities)


def _known(identifier: str) -> ColourSpace:
    space = interop_space(identifier)
    assert space
    return space


SRGB = _known("srgb_rec709_scene")
LINEAR = _known("lin_rec709_scene")
ACESCG = _known("lin_ap1_scene")
ADOBE_RGB = _known("g22_adobergb_scene")
REC709 = cicp_space(1, 1)
CINEON = space_of("Cineon log", Cineon(), "Rec.709", p.BT709)

SHORT_NAMES = {
    "srgb": SRGB,
    "rec709": REC709,
    "rec.709": REC709,
    "linear": LINEAR,
    "cineon": CINEON,
    "kodaklog": CINEON,
    "hlg": _known("hlg_rec2020_display"),
    "pq": _known("pq_rec2020_display"),
    "display p3": _known("srgb_p3d65_scene"),
}
