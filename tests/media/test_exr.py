import io
from fractions import Fraction

import numpy as np
import OpenEXR
import OpenImageIO as oiio
import pytest

from csb_plugin.errors import CsbError
from csb_plugin.media.colour.primaries import AP0, AP1
from csb_plugin.media.exr.container import Reader, write_parts
from csb_plugin.media.exr.header import packed, string
from csb_plugin.media.open import open_source

from .support import (
    filled,
    inverted,
    load_exr,
    load_oiio,
    noise,
    nudged,
    planes,
    read,
    render,
    save_exr,
    save_oiio,
    save_parts,
    unchanged,
    window,
)


@pytest.fixture
def source(tmp_path):
    return tmp_path / "in.exr"


@pytest.fixture
def output(tmp_path):
    return tmp_path / "out.exr"


def changed_channels(source, output):
    return {
        name
        for (_, before), (_, after) in zip(load_exr(source), load_exr(output), strict=True)
        for name in before | after
        if name not in before
        or name not in after
        or before[name].tobytes() != after[name].tobytes()
    }


def with_passes():
    return (
        planes(["R", "G", "B", "A", "N.X", "N.Y", "N.Z", "diffuse.R", "diffuse.G", "diffuse.B"])
        | planes(["Z", "crypto00.red", "crypto00.green", "crypto00.blue"], np.float32)
        | planes(["id"], np.uint32)
    )


@pytest.mark.parametrize("compression", ["NO", "ZIPS", "PIZ", "PXR24", "B44", "DWAA", "HTJ2K32"])
def test_only_the_colour_changes(source, output, compression):
    save_exr(source, with_passes(), compression=getattr(OpenEXR, f"{compression}_COMPRESSION"))
    assert changed_channels(source, render(source, output, inverted)) == set("RGB")
    assert changed_channels(source, render(source, output, unchanged)) == set()


def test_windows_and_metadata_survive(source, output):
    kept = {
        "dataWindow": window(-5, -3, 20, 12),
        "displayWindow": window(-2, 1, 10, 30),
        "pixelAspectRatio": 2.0,
        "timeCode": OpenEXR.TimeCode(1, 2, 3, 4, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8),
        "framesPerSecond": Fraction(24000, 1001),
        "worldToCamera": noise(4, 4),
        "cryptomatte/0123abc/a name of well over thirty-one letters": "cafeX",
    }
    private = {"latitude": 37.0, "exif/GPSLongitude": "1 W", "preview": OpenEXR.PreviewImage(2, 2)}
    private |= {"quicktime/location": "+48.85+002.29/", "xmp": '<a exif:GPSLatitude="48,51N"/>'}
    save_exr(source, planes("RGB"), **kept | private, lineOrder=OpenEXR.DECREASING_Y)
    source.write_bytes(source.read_bytes().replace(b"cafeX", b"caf\xe9X").replace(b"m44f", b"ours"))
    render(source, output)
    assert b"caf\xe9X" in output.read_bytes()
    assert b"worldToCamera\0ours\0@\0\0\0" + noise(4, 4).tobytes() in output.read_bytes()
    for path in (source, output):
        path.write_bytes(path.read_bytes().replace(b"caf\xe9X", b"cafeX").replace(b"ours", b"m44f"))
    ((before, _),), ((after, _),) = load_exr(source), load_exr(output)
    assert before.keys() - after.keys() == private.keys()
    assert [repr(after[name]) for name in kept] == [repr(before[name]) for name in kept]
    np.testing.assert_allclose(load_oiio(output)[0], load_oiio(source)[0], atol=1e-5)


def test_stereo_parts_are_painted_alike(source, output):
    parts = [
        ({"name": "depth_left", "view": "left"}, planes("Z")),
        ({"name": "spec_left", "view": "left"}, planes(["spec.R", "spec.G", "spec.B"])),
        *(({"name": f"rgba_{eye}", "view": eye}, planes("RGBA")) for eye in ("right", "left")),
    ]
    render(save_parts(source, parts), output, inverted)
    assert [view.name for view in read(source).views] == ["right", "left"]
    assert changed_channels(source, output) == set("RGB")
    assert np.array_equal(load_exr(output)[2][1]["R"], load_exr(output)[3][1]["R"])
    render(source, output, inverted, layer="spec", compression="piz")
    assert changed_channels(source, output) == {"spec.R", "spec.G", "spec.B"}
    assert {header["compression"] for header, _ in load_exr(output)} == {OpenEXR.PIZ_COMPRESSION}


def test_stereo_in_one_part(source, output):
    colour = [*"RGB", "right.R", "right.G", "right.B"]
    save_exr(source, planes([*colour, "A", "right.A"]), multiView=["left", "right"])
    assert changed_channels(source, render(source, output, inverted)) == set(colour)
    added = {f"paint.{eye}.{name}" for eye in ("left", "right") for name in "RGB"}
    assert changed_channels(source, render(source, output, inverted, new_layer="paint")) == added


def test_a_deep_part_passes_through(source, output):
    deep = oiio.ImageSpec(4, 4, 1, "float")
    deep.deep, deep.channelnames = True, ("Z",)
    samples = oiio.DeepData()
    samples.init(deep)
    samples.set_samples(5, 2)
    samples.set_deep_value(5, 0, 1, 42.0)
    part = save_oiio(source.with_name("flat.exr"), noise(4, 4, 3))
    file = oiio.ImageOutput.create("exr")
    assert file.open(str(source), deep) and file.write_deep_image(samples) and file.close()
    with pytest.raises(CsbError, match="deep image"):
        open_source(source)
    parts = [Reader(io.BytesIO(path.read_bytes())).parts()[0] for path in (part, source)]
    for name, each in zip("ab", parts, strict=True):
        each.header.update(name=string(name), chunkCount=packed("int", "I", len(each.chunks)))
    with source.open("wb") as file:
        write_parts(file, parts)
    result = oiio.ImageInput.open(str(render(source, output, inverted)))
    assert result.read_native_deep_image(1, 0).deep_value(5, 0, 1) == 42


@pytest.mark.parametrize("prefix", ["ViewLayer.Combined.", "beauty."])
def test_the_main_layer_is_found_among_others(source, output, prefix):
    save_exr(source, planes(layer + name for layer in ("AO.", prefix) for name in "RGB"))
    assert changed_channels(source, render(source, output, inverted)) == {prefix + n for n in "RGB"}


def test_layer_mistakes_list_the_layers(source, output):
    save_exr(source, with_passes())
    with pytest.raises(CsbError, match=r"Give layer one of: .*diffuse"):
        read(source, layer="difuse")
    with pytest.raises(CsbError, match="already has"):
        render(source, output, new_layer="diffuse")
    with pytest.raises(CsbError, match="only Z"):
        read(save_exr(source, planes("Z")))


@pytest.mark.parametrize("name", ["CryptoObject", "ViewLayer.Mattes"])
@pytest.mark.parametrize("as_part", [False, True])
def test_cryptomatte_ids_are_never_painted(source, name, as_part):
    header = {"cryptomatte/0123abc/name": name} | ({"name": f"{name}00"} if as_part else {})
    prefix = "" if as_part else f"{name}00."
    save_exr(source, planes([prefix + letter for letter in "RGBA"], np.float32), **header)
    for layer in (None, f"{name}00"):
        with pytest.raises(CsbError, match="holds Cryptomatte IDs"):
            read(source, layer=layer)


@pytest.mark.parametrize("data", ["N", "Pref", "depth", "ViewLayer.Normal", "crypto_asset00"])
def test_a_data_pass_is_painted_only_by_name(source, output, data):
    channels = {f"{data}.{letter}" for letter in "RGB"}
    save_exr(source, planes(channels))
    with pytest.raises(CsbError, match=f"Give layer one of: {data}"):
        read(source)
    assert changed_channels(source, render(source, output, inverted, layer=data)) == channels
    assert open_source(source, is_matte=True).size == (12, 20)
    colour = {f"diffuse.{letter}" for letter in "RGB"}
    save_exr(source, planes(channels | colour))
    assert changed_channels(source, render(source, output, inverted)) == colour


def test_a_file_tagged_as_data_says_so(source):
    with pytest.raises(CsbError, match="tagged as data"):
        read(save_exr(source, planes("RGB"), colorInteropID="data"))


def test_only_positions_and_serial_numbers_are_private(source, output):
    kept = ["exposureLatitude", "sunAltitude", "cloud_altitude", "arri/camera/exposureLatitude"]
    kept += ["longitudinalAberration", "avgPsnr", "serializedScene", "lensModel", "flat"]
    private = ["latitude", "altitude", "cameraLatitude", "dji/AbsoluteAltitude", "GPSSpeed"]
    private += ["setLatitude", "setLongitude", "geo:lat", "geo:lon", "cameraUuid", "lens_sn"]
    private += ["cameraSerialNumber", "lensSerialNumber", "exif/BodySerialNumber", "serialno"]
    save_exr(source, planes("RGB"), **dict.fromkeys(kept + private, "7"))
    ((before, _),), ((after, _),) = load_exr(source), load_exr(render(source, output))
    assert before.keys() - after.keys() == set(private)


def test_lossy_compression_spares_what_is_not_painted(source, output):
    with pytest.raises(CsbError, match=r"N\.Y"):
        render(save_exr(source, with_passes()), output, compression="dwaa")
    save_exr(source, planes("RGBAZ", size=(64, 64)))
    with pytest.raises(CsbError, match="A, Z"):
        render(source, output, compression="b44")
    sizes = [render(source, output, compression=f"dwaa:{n}").stat().st_size for n in (5, 500)]
    assert sizes[1] < sizes[0]
    assert changed_channels(source, output) == set("RGB")


def test_depth_changes_only_the_colour_and_never_overflows(source, output):
    save_exr(source, {name: plane * 1e6 for name, plane in planes("RGBZ", np.float32).items()})
    ((_, channels),) = load_exr(render(source, output, depth="half"))
    assert (channels["R"].dtype, channels["Z"].dtype) == (np.float16, np.float32)
    assert channels["R"].max() == 65504


def test_mipmaps_of_the_unpainted_picture_are_dropped(source, output):
    oiio.ImageBufAlgo.make_texture(oiio.MakeTxTexture, oiio.ImageBuf(noise(80, 80, 3)), str(source))
    pixels, spec = load_oiio(render(source, output))
    assert spec.tile_width == 64
    assert not oiio.ImageInput.open(str(output)).seek_subimage(0, 1)
    np.testing.assert_allclose(pixels, load_oiio(source)[0], atol=1e-4)


def test_luminance_gains_colour_only_when_painted(source, output):
    save_exr(source, planes("YA"))
    assert changed_channels(source, render(source, output, unchanged)) == set()
    assert load_exr(render(source, output, filled(1, 0, 0)))[0][1].keys() == set("RGBA")


@pytest.mark.parametrize(
    ("header", "name", "reason"),
    [
        ({}, "Linear Rec.709", "untagged"),
        ({"chromaticities": AP1}, "ACEScg", "chromaticities"),
        ({"acesImageContainerFlag": 1}, "ACES2065-1", "container"),
        ({"colorInteropID": "lin_rec2020_scene"}, "Linear Rec.2020", "colorInteropID"),
        ({"colorInteropID": "ocio:lin_awg4_scene"}, "Linear ARRI Wide Gamut 4", "colorInteropID"),
    ],
)
def test_colour_tags(source, header, name, reason):
    opened = open_source(save_exr(source, planes("RGB"), **header))
    assert opened.space.name == name
    assert reason in opened.reason


@pytest.mark.parametrize("header", [{"colorInteropID": "mine:x"}, {"chromaticities": (0.0,) * 8}])
def test_senseless_tags_name_the_setting(source, header):
    with pytest.raises(CsbError, match="with colorspace"):
        open_source(save_exr(source, planes("RGB"), **header))


def test_colorspace_replaces_tags_that_would_lie(source, output):
    save_exr(source, planes("RGB"), chromaticities=AP0, acesImageContainerFlag=1)
    ((header, _),) = load_exr(render(source, output, colorspace="ACEScg"))
    assert header["colorInteropID"] == "lin_ap1_scene"
    assert header["chromaticities"] == pytest.approx(AP1)
    assert "acesImageContainerFlag" not in header


def test_nan_is_reported_and_does_not_spread(source, output, caplog):
    channels = planes("RGB")
    channels["R"][0, :2] = np.nan, np.inf
    pixels, _ = load_oiio(render(save_exr(source, channels), output, nudged))
    assert "in.exr has 2 NaN" in caplog.text
    assert np.isfinite(pixels).all()


def test_a_plate_with_an_empty_alpha_is_painted_but_glow_is_not(source, output):
    channels = planes("RGB") | {"A": np.zeros((12, 20), np.float16)}
    save_exr(source, channels)
    assert changed_channels(source, render(source, output, inverted)) == set("RGB")
    assert changed_channels(source, render(source, output, inverted, layer="rgba")) == set()
    save_exr(source, {name: plane * np.eye(12, 20, dtype="f2") for name, plane in channels.items()})
    assert changed_channels(source, render(source, output, inverted)) == set()


def test_a_huge_header_is_refused(source):
    save_exr(source, planes("RGB"), displayWindow=window(0, 0, 10**5, 10**5))
    with pytest.raises(CsbError, match="past the limit"):
        open_source(source)
