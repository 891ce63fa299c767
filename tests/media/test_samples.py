"""Published files, written by other programs."""

import numpy as np
import OpenImageIO as oiio
import pytest
from PIL import Image

from csb_plugin.media.display import to_pictures
from csb_plugin.media.style import read_style

from .support import inverted, load_exr, load_oiio, nudged, read, render, unchanged
from .test_raster import as_littlecms_shows

EXRS = """AllHalfValues Beachball_multipart.0002 BrightRingsNanInf CandleGlass Carrots Desk
DisplayWindow_t02 DisplayWindow_t07 DisplayWindow_t08 DisplayWindow_t09 Garden GoldenGate XYZ
grid-overscan"""
each_identity = pytest.mark.parametrize("painter", [unchanged, nudged])


@pytest.fixture
def formats(shared):
    return shared / "data" / "formats"


def shown(path, **options):
    return to_pictures(read(path, **options))[0].rgb.numpy()


@each_identity
@pytest.mark.parametrize("name", EXRS.split())
def test_exr(formats, tmp_path, name, painter):
    source = formats / "exr" / f"{name}.exr"
    output = render(source, tmp_path / "out.exr", painter)
    for (header, before), (new_header, after) in zip(
        load_exr(source), load_exr(output), strict=True
    ):
        assert header.keys() - new_header.keys() <= {"preview", "latitude", "longitude", "altitude"}
        assert all(
            repr(header[key]) == repr(new_header[key]) for key in new_header.keys() - {"lineOrder"}
        )
        exact = before.keys() - set("" if painter is unchanged else "RGBY")
        assert all(before[key].tobytes() == after[key].tobytes() for key in exact)
    before, after = load_oiio(source)[0], load_oiio(output)[0]
    finite = np.isfinite(before).all(2)
    scale = np.abs(before[finite]).max(1, keepdims=True) + 0.01
    assert (np.abs(after[finite] - before[finite]) / scale).max() < 1e-3


@each_identity
def test_integer_files_are_exact(formats, tmp_path, painter):
    sources = [
        path for kind in ("png", "tiff", "dpx", "converted") for path in formats.glob(f"{kind}/*")
    ]
    for source in (path for path in sources if path.suffix != ".mov"):
        suffix = source.suffix.replace("cin", "dpx")
        space = "cineon" if suffix == ".dpx" else None
        output = render(source, tmp_path / f"out{suffix}", painter, colorspace=space)
        assert np.array_equal(load_oiio(output)[0], load_oiio(source)[0]), source.name


def test_the_same_picture_in_other_encodings_looks_the_same(formats):
    assert np.abs(shown(formats / "exr/XYZ.exr") - shown(formats / "exr/Rec709.exr")).mean() < 1e-3
    log = shown(formats / "converted/Desk_cineon_log_10bit.dpx", colorspace="cineon")
    assert np.abs(log - shown(formats / "exr/Desk.exr")[::2, ::2]).mean() < 0.02
    upright, turned = (shown(formats / f"jpeg/Landscape_{n}.jpg") for n in (1, 6))
    assert np.abs(upright - turned).mean() < 0.02


def test_luminance_and_chroma(formats, tmp_path):
    source = formats / "exr/Flowers.exr"
    result = load_oiio(render(source, tmp_path / "out.exr"))[0]
    core = oiio.get_int_attribute("openexr:core")
    oiio.attribute("openexr:core", 0)
    try:
        expected = load_oiio(source)[0]
    finally:
        oiio.attribute("openexr:core", core)
    assert np.abs(result - expected).mean() < 0.02 * expected.mean()
    ((_, channels),) = load_exr(render(source, tmp_path / "out.exr", inverted, new_layer="paint"))
    assert np.abs(channels["G"] - result[..., 1]).max() < 4e-3


@pytest.mark.parametrize("name", ["sky_display_p3.jpg", "video-001.cmyk.jpeg"])
def test_photographs_look_as_pillow_shows_them(formats, name):
    source = formats / "jpeg" / name
    assert np.abs(read_style(source)[::7] - as_littlecms_shows(source)[::7]).max() <= 2


def test_an_empty_alpha_does_not_hide_a_photograph(formats, tmp_path):
    with Image.open(render(formats / "exr/Carrots.exr", tmp_path / "out.png")) as image:
        assert image.mode == "RGB"


@pytest.mark.parametrize("suffix", ["png", "exr", "dpx"])
@pytest.mark.parametrize(
    "name", ["video/hdr_hlg_10bit.mov", "converted/Beachball_prores4444_alpha.mov"]
)
def test_a_movie_frame_looks_the_same_as_a_picture(formats, tmp_path, name, suffix):
    output = render(formats / name, tmp_path / f"out.{suffix}")
    before, after = (to_pictures(read(path))[0] for path in (formats / name, output))
    assert read(output).bits >= 10
    if before.alpha is not None:
        np.testing.assert_allclose(after.alpha, before.alpha, atol=1e-3)
    if suffix != "exr" or read(formats / name).space.is_hdr:  # white is rolled off from an EXR
        weight = 1 if before.alpha is None else before.alpha[..., None]
        assert ((after.rgb - before.rgb) * weight).abs().mean() < 1e-3
