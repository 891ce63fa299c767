import io
import struct

import numpy as np
import OpenImageIO as oiio
import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps, PngImagePlugin

from csb_plugin.errors import CsbError
from csb_plugin.media.open import open_source
from csb_plugin.media.style import read_style

from .movie.tools import PATTERN, make
from .support import (
    cmyk_profile,
    filled,
    icc_profile,
    load_exr,
    load_oiio,
    noise,
    nudged,
    planes,
    read,
    render,
    save_exr,
    save_oiio,
    srgb_decode,
    srgb_encode,
    unchanged,
)

each_identity = pytest.mark.parametrize("painter", [unchanged, nudged])
TIMECODE = (oiio.TypeTimeCode, (0x01020304, 0))


def picture(channels=3):
    return Image.fromarray(noise(12, 20, channels, dtype=np.uint8).squeeze())


def saved(path, image, **options):
    image.save(path, **options)
    return path


def as_littlecms_shows(path):
    with Image.open(path) as image:
        profile, srgb = image.info.get("icc_profile"), ImageCms.createProfile("sRGB")
        if profile:
            return np.array(
                ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, 1, "RGB"), int
            )
        return np.array(image.convert("RGB"), int)


def dpx_codes(path):
    """Ten-bit RGB, straight from the file's words."""
    data = path.read_bytes()
    order = ">" if data[:4] == b"SDPX" else "<"
    assert data[803] == 10
    words = np.frombuffer(data, f"{order}u4", offset=np.frombuffer(data, f"{order}u4", 2)[1])
    return np.stack([words >> shift & 1023 for shift in (22, 12, 2)], 1)


@each_identity
@pytest.mark.parametrize("suffix", ["png", "tif", "tga", "webp"])
@pytest.mark.parametrize("channels", [1, 2, 3, 4])
def test_eight_bits_and_straight_alpha_are_exact(tmp_path, painter, suffix, channels):
    source = saved(tmp_path / f"in.{suffix}", picture(channels), lossless=True)
    with (
        Image.open(source) as before,
        Image.open(render(source, tmp_path / f"o.{suffix}", painter)) as after,
    ):
        assert after.mode == before.mode
        assert np.array_equal(after, before)


@each_identity
@pytest.mark.parametrize("suffix", ["png", "tif", "dpx"])
@pytest.mark.parametrize("straight", [0, 1])
def test_sixteen_bits_are_exact(tmp_path, painter, suffix, straight):
    pixels = noise(12, 20, 4, dtype=np.uint16)
    pixels[..., :3] = pixels[..., :3] * (pixels[..., 3:] / 65535)
    source = save_oiio(tmp_path / f"in.{suffix}", pixels, {"oiio:UnassociatedAlpha": straight})
    output = render(source, tmp_path / f"out.{suffix}", painter, colorspace="sRGB")
    (before, spec), (after, new_spec) = load_oiio(source), load_oiio(output)
    assert np.array_equal(after, before)
    assert new_spec.get("oiio:UnassociatedAlpha") == spec.get("oiio:UnassociatedAlpha")


def test_a_float_tiff_keeps_its_highlights_and_other_channels(tmp_path):
    pixels = noise(12, 20, 5) * np.float32([40, 40, 40, 1, 900])
    source = save_oiio(tmp_path / "in.tif", pixels)
    after, _ = load_oiio(render(source, tmp_path / "out.tif"))
    np.testing.assert_allclose(after, pixels, rtol=1e-4, atol=1e-3)
    assert np.array_equal(after[..., 3:], pixels[..., 3:])
    assert load_oiio(render(source, tmp_path / "half.tif", depth="half"))[1].format == oiio.HALF


def test_grey_and_palette_take_colour(tmp_path):
    for image in (picture(1), picture().quantize(8)):
        output = render(saved(tmp_path / "in.png", image), tmp_path / "out.png", filled(1, 0, 0))
        assert (as_littlecms_shows(output) == (255, 0, 0)).all()


@each_identity
def test_log_dpx_keeps_its_codes_and_timecode(tmp_path, painter):
    tags = {
        "oiio:BitsPerSample": 10,
        "dpx:Transfer": "Printing density",
        "smpte:TimeCode": TIMECODE,
    }
    source = save_oiio(tmp_path / "in.dpx", noise(12, 20, 3, dtype=np.uint16), tags)
    with pytest.raises(CsbError, match=r"may be log.* with colorspace"):
        open_source(source)
    output = render(source, tmp_path / "out.dpx", painter, colorspace="cineon")
    assert np.array_equal(dpx_codes(output), dpx_codes(source))
    spec = load_oiio(output)[1]
    assert (spec["dpx:Transfer"], spec["dpx:TimeCode"]) == ("Printing density", "01:02:03:04")
    exr = render(source, tmp_path / "out.exr", painter, colorspace="cineon")
    assert load_exr(exr)[0][1]["R"].max() > 10
    assert load_oiio(render(exr, tmp_path / "again.dpx"))[1]["dpx:TimeCode"] == "01:02:03:04"


@pytest.mark.parametrize(
    ("stated", "rate", "bits"),
    [
        (23.976, (24000, 1001), 0x01020323),
        (50.0, (50, 1), 0x81020324),
        (59.94, (60000, 1001), 0x01028369),
        (60.0, (60, 1), 0x01028329),
    ],
)
def test_timecode_flags_and_standard_rates_pass_between_dpx_and_exr(tmp_path, stated, rate, bits):
    tags = {"dpx:FrameRate": stated, "smpte:TimeCode": (oiio.TypeTimeCode, (bits, 0))}
    source = save_oiio(tmp_path / "in.dpx", np.array(picture()), tags)
    exr = render(source, tmp_path / "out.exr", colorspace="sRGB")
    assert load_exr(exr)[0][0]["framesPerSecond"].as_integer_ratio() == rate
    assert b"timeCode\0timecode\0" + struct.pack("<2I", 8, bits) in exr.read_bytes()
    spec = load_oiio(render(exr, tmp_path / "out.dpx"))[1]
    assert spec["smpte:TimeCode"][0] == bits
    assert spec["dpx:FrameRate"] == np.float32(rate[0] / rate[1])


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_pictures_are_upright(tmp_path, suffix, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    source = saved(tmp_path / f"in.{suffix}", picture(1).convert("RGB"), exif=exif, lossless=True)
    with Image.open(source) as before, Image.open(render(source, tmp_path / "out.png")) as after:
        expected = np.array(ImageOps.exif_transpose(before), int)
        assert np.abs(np.array(ImageOps.exif_transpose(after)) - expected).max() <= 1
    assert open_source(source).size == expected.shape[:2]


@pytest.mark.parametrize("suffix", ["png", "tif", "jpg", "webp"])
@pytest.mark.parametrize("gammas", [(2.2,) * 3, (1.96,) * 3, (1.8, 2.2, 2.0), (1.8,)])
def test_profiles_look_as_littlecms_shows_them(tmp_path, suffix, gammas):
    if len(gammas) == 1 and suffix == "webp":
        pytest.skip("WebP has no grey")
    image = picture(len(gammas)).point(lambda code: 90 + code // 3)
    source = saved(tmp_path / f"in.{suffix}", image, icc_profile=icc_profile(gammas), lossless=True)
    expected = as_littlecms_shows(source)
    assert np.abs(read_style(source) - expected).max() <= 2
    for name in ("out.png", "out.tif", "out.tga"):
        assert np.abs(as_littlecms_shows(render(source, tmp_path / name)) - expected).max() <= 2


def test_wide_gamut_colour_and_its_profile_survive(tmp_path):
    profile = icc_profile((2.2,) * 3)
    source = saved(tmp_path / "in.png", picture(), icc_profile=profile)
    with Image.open(render(source, tmp_path / "out.png")) as after:
        assert after.info["icc_profile"] == profile
        assert np.array_equal(after, picture())


@pytest.mark.parametrize("suffix", ["jpg", "tif"])
def test_cmyk(tmp_path, suffix):
    source = saved(tmp_path / f"in.{suffix}", Image.new("CMYK", (16, 16), (200, 30, 60, 40)))
    output = render(source, tmp_path / f"out.{suffix}")
    assert np.abs(as_littlecms_shows(output) - as_littlecms_shows(source)).max() <= 2


@pytest.mark.parametrize("suffix", ["jpg", "tif"])
def test_cmyk_with_a_profile(tmp_path, suffix):
    inks, exif = Image.fromarray(noise(12, 20, 4, dtype=np.uint8), "CMYK"), Image.Exif()
    plain = saved(tmp_path / f"a.{suffix}", inks, icc_profile=cmyk_profile())
    exif[ExifTags.Base.Orientation] = 6
    turned = saved(tmp_path / f"b.{suffix}", inks, icc_profile=cmyk_profile(), exif=exif)
    assert open_source(plain).reason == "converted with its ICC profile"
    assert np.array_equal(np.rot90(read_style(plain), -1), read_style(turned))
    with Image.open(render(plain, tmp_path / f"out.{suffix}")) as after:
        assert (after.mode, after.info.get("icc_profile")) == ("RGB", None)
    with Image.open(plain) as image:
        srgb, press = ImageCms.createProfile("sRGB"), io.BytesIO(cmyk_profile())
        flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
        expected = ImageCms.profileToProfile(image, press, srgb, 1, "RGB", flags=flags)
    assert np.array_equal(read_style(plain), expected)


def test_a_lab_tiff(tmp_path):
    image = picture().point(lambda code: 90 + code // 3)
    lab = ImageCms.profileToProfile(image, *map(ImageCms.createProfile, ("sRGB", "LAB")), 0, "LAB")
    source = saved(tmp_path / "in.tif", lab, icc_profile=None)
    assert np.abs(read_style(source) - np.array(image, int)).max() <= 3


@pytest.mark.parametrize("suffix", ["bmp", "gif", "jp2", "ppm"])
def test_formats_that_are_only_read(tmp_path, suffix):
    image = picture().quantize(16).convert("RGB")
    assert np.array_equal(read_style(saved(tmp_path / f"in.{suffix}", image)), image)


def test_metadata_in_another_encoding(tmp_path):
    source = save_oiio(tmp_path / "in.tif", np.array(picture()), {"Copyright": "X 2026"})
    source.write_bytes(source.read_bytes().replace(b"X 2026", b"\xa9 2026"))
    assert load_oiio(render(source, tmp_path / "out.png"))[1]["Copyright"].endswith(" 2026")


def test_a_cameras_adobe_rgb_has_no_profile(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.IFD.Exif] = {ExifTags.Base.ColorSpace: 0xFFFF, ExifTags.IFD.Interop: {1: "R03"}}
    assert "Adobe" in open_source(saved(tmp_path / "in.jpg", picture(), exif=exif)).space.name


def test_a_pq_png_stays_pq(tmp_path):
    tags = {"CICP": ("int[4]", (9, 16, 0, 1))}
    source = save_oiio(tmp_path / "in.png", noise(12, 20, 3, dtype=np.uint16), tags)
    assert read(render(source, tmp_path / "out.png")).space.cicp == (9, 16)


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp", "exr"])
def test_position_is_dropped_and_credit_kept(tmp_path, suffix):
    exif = Image.Exif()
    exif[ExifTags.Base.Copyright] = "Our studio"
    exif[ExifTags.IFD.GPSInfo] = {1: "N", 2: (37.0, 49.0, 0.0)}
    source = saved(tmp_path / "in.jpg", picture(), exif=exif)
    assert "GPS:LatitudeRef" in load_oiio(source)[1]
    output = render(source, tmp_path / f"out.{suffix}", stamp="x")
    spec = load_oiio(output)[1]
    assert spec["Copyright"] == "Our studio"
    assert not [each.name for each in spec.extra_attribs if "gps" in each.name.lower()]
    assert tmp_path.name.encode() not in output.read_bytes()


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp", "exr", "dpx", "tga"])
def test_serial_numbers_are_dropped(tmp_path, suffix):
    exif, tags = Image.Exif(), ExifTags.Base
    exif[ExifTags.IFD.Exif] = {tags.LensSerialNumber: "SN1234", tags.BodySerialNumber: "SN1234"}
    photo = saved(tmp_path / "in.jpg", picture(), exif=exif)
    scan = save_oiio(
        tmp_path / "in.dpx", np.array(picture()), {"dpx:InputDeviceSerialNumber": "SN1234"}
    )
    for source in (photo, scan):
        assert b"SN1234" in source.read_bytes()
        output = render(source, tmp_path / f"out.{suffix}", colorspace="sRGB")
        assert b"SN1234" not in output.read_bytes()
        assert "SN1234" not in load_oiio(output)[1].serialize()


def test_png_to_exr_is_linear_and_premultiplied(tmp_path):
    codes = np.array(picture(4)) / 255
    pixels, spec = load_oiio(render(saved(tmp_path / "in.png", picture(4)), tmp_path / "out.exr"))
    np.testing.assert_allclose(
        pixels[..., :3], srgb_decode(codes[..., :3]) * codes[..., 3:], atol=1e-3
    )
    assert (spec["colorInteropID"], spec.format) == ("lin_rec709_scene", oiio.HALF)


@pytest.mark.parametrize("suffix", ["png", "tif", "dpx", "tga"])
def test_exr_to_other_formats_is_srgb_and_says_so(tmp_path, suffix):
    channels = {name: plane / 2 for name, plane in planes("RGB").items()}
    source = save_exr(tmp_path / "in.exr", channels, pixelAspectRatio=2.0)
    output = render(source, tmp_path / f"out.{suffix}")
    expected = srgb_encode(np.dstack(list(channels.values())).astype(float))
    np.testing.assert_allclose(load_oiio(output)[0], expected, atol=2.1e-3)
    assert read(output).space.is_display
    assert read(output).pixel_aspect == pytest.approx(2)


def test_styles(tmp_path):
    assert np.array_equal(read_style(saved(tmp_path / "a.png", picture())), picture())
    clear = saved(tmp_path / "b.png", Image.new("RGBA", (2, 2), (0, 0, 255, 51)))
    assert (read_style(clear) == (204, 204, 255)).all()
    light = {name: np.ones((2, 2), np.float16) for name in "RGB"}
    assert (read_style(save_exr(tmp_path / "c.exr", light)) == 225).all()
    with pytest.raises(CsbError, match="Save the style as"):
        read_style(save_oiio(tmp_path / "d.dpx", noise(2, 2, 3, dtype=np.uint16)))
    with pytest.raises(CsbError, match=r"gone\.png"):
        read_style(tmp_path / "gone.png")


def test_jpeg_2000_alpha_is_straight(tmp_path):
    rgba = np.full((16, 16, 4), (168, 201, 236, 66), np.uint8)
    Image.fromarray(rgba).save(tmp_path / "a.jp2")
    result = render(tmp_path / "a.jp2", tmp_path / "b.png", lambda rgb: rgb)
    assert np.array_equal(Image.open(result), rgba)


def save_psd(path, samples):
    """A negative count of layers makes the fourth channel transparency."""
    height, width, count = samples.shape
    header = struct.pack(">4sH6xHIIHH8x", b"8BPS", 1, count, height, width, 8, 3)
    layers = struct.pack(">IIh18x8s4xI18x", 56, 48, -1 if count == 4 else 1, b"8BIMnorm", 12)
    path.write_bytes(header + layers + samples.transpose(2, 0, 1).tobytes())
    return path


def test_a_psd_is_read_unless_it_has_transparency(tmp_path):
    samples = (noise(8, 12, 4) * 255).astype(np.uint8)
    assert np.array_equal(
        read_style(save_psd(tmp_path / "a.psd", samples[..., :3])), samples[..., :3]
    )
    with pytest.raises(CsbError, match="PSD with transparency"):
        read(save_psd(tmp_path / "b.psd", samples))


@pytest.mark.parametrize("tail", [b"", bytes(9999)], ids=["cut", "overwritten"])
def test_a_damaged_png_gives_one_message_and_prints_nothing(tmp_path, capfd, tail):
    path = tmp_path / "a.png"
    Image.fromarray((noise(32, 32, 3) * 255).astype(np.uint8)).save(path)
    path.write_bytes(path.read_bytes()[:900] + tail)
    with pytest.raises(CsbError, match=r"a\.png is damaged"):
        read(path)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("fault", ["long text", "checksum of a comment"])
def test_a_png_that_only_pillow_refuses_is_read(tmp_path, fault):
    chunks = PngImagePlugin.PngInfo()
    chunks.add_text(
        "Comment", "note" * (2**19 if fault == "long text" else 1), fault == "long text"
    )
    path = saved(tmp_path / "a.png", picture(), pnginfo=chunks)
    path.write_bytes(path.read_bytes().replace(b"\0note", b"\0tone"))
    assert np.array_equal(read_style(path), picture())


def test_png_frames_that_ffmpeg_took_from_video_keep_their_values(tmp_path):
    tags = "-frames:v 1 -vf setparams=color_primaries=bt709:color_trc=bt709"
    source = make(tmp_path / "a.png", PATTERN, tags)
    again = render(source, tmp_path / "b.png")
    for path in (source, again):
        assert np.array_equal(read_style(path), Image.open(source))


def test_png_chromaticities_count_unless_it_says_srgb(tmp_path):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"cHRM", struct.pack(">8I", 31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000))
    wide = read(saved(tmp_path / "a.png", picture(), pnginfo=chunks)).space
    assert wide.same_values(read(tmp_path / "a.png", colorspace="Display P3").space)
    chunks.add(b"sRGB", b"\0")
    assert read(saved(tmp_path / "b.png", picture(), pnginfo=chunks)).space.is_display
