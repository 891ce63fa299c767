import numpy as np
import pytest
from PIL import Image

from csb_plugin.errors import CsbError
from csb_plugin.media.matte import choose_matte
from csb_plugin.media.open import open_source
from csb_plugin.media.options import ReadOptions
from csb_plugin.media.style import read_style

from .movie.tools import decoded, make, write
from .support import inverted, load_oiio, noise, read, render, save_oiio, unchanged

SIZE = (32, 48)
PHOTO = np.dstack([np.add.outer(np.arange(32), np.arange(48)) + n for n in (40, 90, 150)]) / 255
BLACK, WHITE = np.zeros((*SIZE, 3)), np.ones((*SIZE, 3))
EMPTY, OPAQUE = np.zeros(SIZE), np.ones(SIZE)
BOX = np.pad(np.ones((16, 16)), ((8, 8), (16, 16)))
DRAWN = WHITE * BOX[..., None]


def codes(colour, alpha):
    return (np.dstack([colour, alpha]) * 255).round().astype(np.uint8, order="C")


def still(path, colour, alpha):
    """The samples as given, whichever kind of alpha the format implies."""
    is_straight = path.suffix not in (".exr", ".dpx")
    tags = {"oiio:UnassociatedAlpha": int(is_straight), "dpx:Transfer": "ITU-R 709-4"}
    return save_oiio(path, codes(colour, alpha), tags)


def clip(folder, suffix, frames):
    if suffix == "mov":
        feed = b"".join(codes(*frame).tobytes() for frame in frames)
        raw = "-f rawvideo -pix_fmt rgba -s 48x32 -r 24 -i -"
        return make(folder / "in.mov", raw, "-c:v prores_ks -pix_fmt yuva444p10le", feed=feed)
    for number, frame in enumerate(frames, 1):
        still(folder / f"in.{number:04}.{suffix}", *frame)
    return folder / f"in.####.{suffix}"


def has_transparency(path):
    """For each frame, from a source of its own, as on a farm."""
    numbers = open_source(path).numbers
    return [open_source(path).read(number).views[0].alpha is not None for number in numbers]


def with_pixel(plane, value):
    plane = plane.copy()
    plane[3, 3] = value
    return plane


@pytest.mark.parametrize("suffix", ["png", "tga", "tif", "dpx"])
def test_a_picture_with_an_empty_alpha_is_painted_and_keeps_it(tmp_path, suffix, caplog):
    source = still(tmp_path / f"in.{suffix}", PHOTO, EMPTY)
    same = load_oiio(render(source, tmp_path / f"out.{suffix}", inverted))[0]
    np.testing.assert_allclose(same, np.dstack([1 - PHOTO, EMPTY]), atol=1e-6)
    jpeg = load_oiio(render(source, tmp_path / "out.jpg", inverted))[0]
    np.testing.assert_allclose(jpeg, 1 - PHOTO, atol=0.02)
    assert "painted as opaque" in caplog.text
    assert open_source(source).alpha_note == "not transparency (it is empty over a picture)"


@pytest.mark.parametrize("suffix", ["png", "mov"])
def test_a_clip_with_an_empty_alpha_shows_in_an_mp4(tmp_path, suffix):
    source = open_source(clip(tmp_path, suffix, [(PHOTO, EMPTY)] * 3))
    assert np.abs(decoded(write(source, tmp_path / "out.mp4"), SIZE) - PHOTO * 255).mean() < 3
    assert not source.read(2).views[0].matte.any()


@pytest.mark.parametrize("suffix", ["exr", "dpx", "png", "mov"])
@pytest.mark.parametrize("present", [range(4, 8), (2, 3), (1, 2, 3)])
def test_a_matte_that_comes_and_goes_gets_one_treatment(tmp_path, suffix, present):
    path = clip(tmp_path, suffix, [(PHOTO, BOX * (n in present)) for n in range(1, 8)])
    assert has_transparency(path) == [suffix in ("png", "mov")] * 7


@pytest.mark.parametrize(("suffix", "blank"), [("exr", BLACK), ("png", BLACK), ("png", WHITE)])
def test_an_element_that_no_sampled_frame_shows_stays_transparent(tmp_path, suffix, blank):
    frames = [(DRAWN, BOX) if number == 2 else (blank, EMPTY) for number in range(1, 61)]
    source = open_source(clip(tmp_path, suffix, frames))
    assert source.read(2).views[0].alpha.sum() == BOX.sum()


def test_deciding_reads_a_bounded_number_of_frames(tmp_path, monkeypatch):
    source, seen = open_source(clip(tmp_path, "png", [(PHOTO, EMPTY)] * 60)), []
    stored = source.read_stored
    monkeypatch.setattr(source, "read_stored", lambda number: seen.append(number) or stored(number))
    assert all(source.read(number).views[0].alpha is None for number in (30, 31))
    assert len(seen) == 2 + 16


def test_a_bad_frame_does_not_stop_the_decision(tmp_path):
    path = clip(tmp_path, "exr", [(PHOTO, EMPTY)] * 3)
    (tmp_path / "in.0001.exr").write_bytes(b"")
    assert open_source(path).read(2).views[0].alpha is None


def test_a_frame_looks_changed_when_the_meaning_of_its_alpha_does(tmp_path):
    path = clip(tmp_path, "png", [(PHOTO, EMPTY)] * 3)
    before = open_source(path).fingerprint(1)
    still(tmp_path / "in.0003.png", PHOTO, BOX)
    assert open_source(path).fingerprint(1) != before


def test_unrelated_stills_each_have_their_own_meaning(tmp_path):
    still(tmp_path / "cat.png", PHOTO, EMPTY)
    still(tmp_path / "dog.png", PHOTO, BOX)
    assert has_transparency(tmp_path) == [False, True]


@pytest.mark.parametrize(
    ("suffix", "options", "note"),
    [
        ("png", {}, "straight (the convention for its format)"),
        ("mov", {}, "straight (the convention for its format)"),
        ("exr", {}, "premultiplied (the convention for its format)"),
        ("exr", {"layer": "rgb"}, "not transparency (from layer)"),
        ("mov", {"alpha": "premultiplied"}, "premultiplied (from alpha)"),
        ("mov", {"alpha": "ignore"}, "not transparency (from alpha)"),
    ],
)
def test_the_kind_assumed_is_given_with_its_reason(tmp_path, suffix, options, note):
    source = open_source(clip(tmp_path, suffix, [(DRAWN, BOX)] * 2), ReadOptions(**options))
    assert source.alpha_note == note
    assert (source.read(1).views[0].alpha is None) == note.startswith("not")


def test_a_source_without_alpha_has_no_note(tmp_path):
    assert open_source(save_oiio(tmp_path / "a.exr", noise(4, 4, 3))).alpha_note is None


def test_a_premultiplied_movie_gains_no_light_at_soft_edges(tmp_path):
    soft = np.tile(np.linspace(0, 1, SIZE[1]), (SIZE[0], 1))
    path = clip(tmp_path, "mov", [(0.8 * WHITE * soft[..., None], soft)])
    output = render(path, tmp_path / "out.jpg", inverted, alpha="premultiplied")
    np.testing.assert_allclose(load_oiio(output)[0][..., 1], 0.2 * soft, atol=0.02)


@pytest.mark.parametrize("suffix", ["png", "tga", "tif", "dpx", "exr"])
@pytest.mark.parametrize("kind", ["straight", "premultiplied", "ignore"])
def test_a_declared_kind_comes_back_as_it_went_in(tmp_path, suffix, kind):
    source = still(tmp_path / f"in.{suffix}", PHOTO / 2, OPAQUE / 2)
    output = render(source, tmp_path / f"out.{suffix}", unchanged, alpha=kind)
    assert np.array_equal(load_oiio(output)[0], load_oiio(source)[0])


@pytest.mark.parametrize("options", [{"alpha": "premult"}, {"alpha": "straight", "layer": "rgb"}])
def test_a_senseless_declaration_is_refused(options):
    with pytest.raises(CsbError, match="alpha"):
        ReadOptions(**options)


def test_an_empty_alpha_is_obeyed_on_request(tmp_path):
    source = still(tmp_path / "a.png", PHOTO, EMPTY)
    for options in ({"alpha": "straight"}, {"layer": "rgba"}):
        assert not read(source, **options).views[0].alpha.any()


MATTES = {
    "one pixel at 254": ([(DRAWN, with_pixel(OPAQUE, 254 / 255))], False),
    "a ramp with one pixel at 254": ([(PHOTO[..., [0] * 3], with_pixel(OPAQUE, 254 / 255))], False),
    "one pixel at 0": ([(DRAWN, with_pixel(OPAQUE, 0))], False),
    "a clear border": ([(DRAWN, np.pad(OPAQUE[1:], ((1, 0), (0, 0))))], False),
    "an unused alpha": ([(BLACK, EMPTY), (DRAWN, EMPTY)], False),
    "red on black": ([(DRAWN * (1, 0, 0), EMPTY)], False),
    "black on clear": ([(BLACK, BOX)], True),
    "white on clear": ([(DRAWN, BOX)], True),
    "a cut-out": ([(PHOTO, BOX)], True),
    "a small hole": ([(PHOTO, with_pixel(OPAQUE, 0))], True),
    "a photograph with nothing marked": ([(PHOTO, EMPTY)], True),
    "present in 2 and 3": ([(PHOTO, BOX * (n in (2, 3))) for n in range(1, 8)], True),
    "holes in 2 and 3": ([(WHITE, 1 - BOX * (n in (2, 3))) for n in range(1, 8)], True),
}


@pytest.mark.parametrize("suffix", ["png", "exr", "mov"])
@pytest.mark.parametrize("case", MATTES)
def test_a_matte_is_found_in_alpha_or_luminance(tmp_path, suffix, case):
    frames, uses_alpha = MATTES[case]
    choice = choose_matte(open_source(clip(tmp_path, suffix, frames), is_matte=True))
    assert choice.uses_alpha == uses_alpha, choice.reason


def test_a_matte_without_alpha_is_its_luminance(tmp_path):
    Image.new("L", (4, 4), 90).save(tmp_path / "m.png")
    assert choose_matte(open_source(tmp_path / "m.png", is_matte=True)) == (
        False,
        "it has no alpha",
    )


@pytest.mark.parametrize("level", [0, 1 / 255])
def test_a_transparent_style_is_its_hidden_picture_or_an_error(tmp_path, level):
    hidden = read_style(still(tmp_path / "a.png", PHOTO, OPAQUE * level))
    assert np.array_equal(hidden, codes(PHOTO, EMPTY)[..., :3])
    for blank in (BLACK, WHITE):
        with pytest.raises(CsbError, match="fully transparent"):
            read_style(still(tmp_path / "b.png", blank, OPAQUE * level))


def test_white_marks_on_a_clear_style_stay_visible(tmp_path):
    assert np.array_equal(read_style(still(tmp_path / "a.png", WHITE, BOX)), DRAWN * 255)
