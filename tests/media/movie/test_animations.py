"""GIF, WebP and PNG as movies. Pillow is the independent maker and reader."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

from csb_plugin.errors import CsbError
from csb_plugin.jobs.naming import movie_path
from csb_plugin.media.movie import read_stamp
from csb_plugin.media.open import open_source

from ...fakes import EXAMPLES
from .tools import (
    PATTERN,
    TONE,
    Pictures,
    convert,
    make,
    pixels,
    probe,
    rate_of,
    times,
    video,
    write,
)

READ, WRITTEN = ["gif", "webp", "png"], ["gif", "webp"]
DURATIONS = [100, 200, 50, 30, 700]


def drawn(position, backdrop=255):
    """A green square that moves over red."""
    rgba = np.full((32, 96, 4), (200, 30, 90, backdrop), np.uint8)
    rgba[8:24, 16 * position : 16 * position + 16] = 0, 255, 40 * position, 255
    return rgba


def animation(path, backdrop=255, duration=DURATIONS, count=5, **options):
    first, *rest = (Image.fromarray(drawn(position % 5, backdrop)) for position in range(count))
    options = {"lossless": True, "disposal": 2 if path.suffix == ".gif" else 0} | options
    first.save(path, save_all=True, append_images=rest, duration=duration, **options)
    return path


def shown(path):
    """The frames as RGBA, and their durations."""
    with Image.open(path) as image:
        frames = ImageSequence.Iterator(image)
        pairs = [(np.array(each.convert("RGBA"), float), each.info["duration"]) for each in frames]
    return np.stack([frame for frame, _ in pairs]), [duration for _, duration in pairs]


@pytest.mark.parametrize("suffix", [*READ, "apng"])
def test_an_animation_is_a_movie_with_its_timing(tmp_path, suffix):
    with open_source(animation(tmp_path / f"in.{suffix}")) as source:
        assert (source.kind, source.numbers, source.space.name) == ("movie", range(1, 6), "sRGB")
        for number in (1, 2, 5, 3, 1, 4):
            assert np.array_equal(pixels(source, number).round(), drawn(number - 1)[..., :3])
        assert source.read(1).views[0].alpha is None
        result = write(source, tmp_path / "out.mp4")
    assert times(result) == pytest.approx([0, 0.1, 0.3, 0.35, 0.38])
    assert float(probe(result)["format"]["duration"]) == pytest.approx(1.08)
    assert video(result)["color_transfer"] == "bt709"


@pytest.mark.parametrize(("suffix", "backdrop"), [("gif", 0), ("webp", 100), ("png", 100)])
def test_alpha_is_read(tmp_path, suffix, backdrop):
    with open_source(animation(tmp_path / f"in.{suffix}", backdrop)) as source:
        for number in source.numbers:
            alpha = source.read(number).views[0].alpha.numpy() * 255
            assert np.array_equal(alpha.round(), drawn(number - 1, backdrop)[..., 3])


@pytest.mark.parametrize("options", [{"lossless": False}, {"allow_mixed": True}])
def test_lossy_webp_reads_as_libwebp_shows_it(tmp_path, options):
    path = tmp_path / "in.webp"
    with open_source(EXAMPLES / "clip.mp4") as clip:
        parts = (pixels(clip, number)[200:328, 400:592] for number in range(1, 5))
        first, *rest = (Image.fromarray(part.astype(np.uint8)) for part in parts)
    first.save(path, save_all=True, append_images=rest, duration=40, **options)
    with open_source(path) as source:
        found = np.stack([pixels(source, number) for number in source.numbers])
    assert np.abs(found - shown(path)[0][..., :3]).mean() < 1


@pytest.mark.parametrize("suffix", READ)
def test_one_frame_is_a_picture(tmp_path, suffix):
    assert open_source(animation(tmp_path / f"in.{suffix}", duration=50, count=1)).kind == "still"


@pytest.mark.parametrize("share", [0.7, 0.9])
@pytest.mark.parametrize("suffix", READ)
def test_a_truncated_animation_is_an_error(tmp_path, suffix, share):
    path = animation(tmp_path / f"in.{suffix}")
    data = path.read_bytes()
    path.write_bytes(data[: int(len(data) * share)])
    with pytest.raises(CsbError, match=rf"in\.{suffix} is (cut short|damaged)"):
        open_source(path)


@pytest.mark.parametrize("ending", [b"\x21\xfe\x03abc\0;", b";and more", b""])
def test_a_gif_s_unusual_ending_is_harmless(tmp_path, ending):
    path = animation(tmp_path / "in.gif")
    path.write_bytes(path.read_bytes()[:-1] + ending)
    assert shown(convert(path, tmp_path / "out.gif"))[1] == DURATIONS


def test_delays_too_short_to_play_are_a_tenth_of_a_second(tmp_path):
    path = animation(tmp_path / "in.gif", duration=[0, 10, 20, 10, 0])
    assert shown(convert(path, tmp_path / "out.gif"))[1] == [100, 100, 20, 100, 100]


@pytest.mark.parametrize("suffix", READ)
def test_a_rounded_rate_is_the_standard_one(tmp_path, suffix):
    ends = np.arange(401) * 1000 / 24
    durations = {
        "gif": np.diff(ends.round(-1)),
        "webp": np.diff(ends.round()),
        "png": np.diff(ends),
    }
    path = animation(tmp_path / f"in.{suffix}", duration=durations[suffix].tolist(), count=400)
    with open_source(path) as source:
        assert source.rate == 24


def test_an_icc_profile_is_honoured(tmp_path, shared):
    with Image.open(shared / "data/formats/jpeg/sky_display_p3.jpg") as photo:
        profile = photo.info["icc_profile"]
    for suffix in ("webp", "png"):
        with open_source(animation(tmp_path / f"in.{suffix}", icc_profile=profile)) as source:
            assert source.space.icc == profile


@pytest.mark.parametrize("backdrop", [0, 255])
@pytest.mark.parametrize("suffix", WRITTEN)
def test_an_animation_is_written_exactly(tmp_path, suffix, backdrop):
    original = animation(tmp_path / "in.png", backdrop)
    result = convert(original, tmp_path / f"out.{suffix}", every=2, quality=100)
    (found, durations), expected = shown(result), shown(original)[0]
    assert durations == DURATIONS
    assert np.array_equal(found[..., 3], expected[..., 3])
    assert np.array_equal(found[found[..., 3] > 0], expected[expected[..., 3] > 0])


@pytest.mark.parametrize("suffix", WRITTEN)
def test_a_movie_becomes_an_animation_that_keeps_time(tmp_path, suffix, caplog):
    original = make(tmp_path / "in.mp4", PATTERN, TONE, "-vf setsar=2")
    result = convert(original, tmp_path / f"out.{suffix}", range(13, 37))
    frames, durations = shown(result)
    assert frames.shape == (24, 64, 192, 4)
    assert np.cumsum(durations) == pytest.approx(np.arange(1, 25) * 1000 / 24, abs=5.1)
    assert Image.open(result).info["loop"] == 0
    assert "holds no sound" in caplog.text
    assert rate_of(convert(result, tmp_path / "back.mkv")) == 24


@pytest.mark.parametrize(("suffix", "fps", "least"), [("gif", 60, 20), ("webp", 120, 11)])
def test_a_fast_movie_keeps_its_speed(tmp_path, suffix, fps, least, caplog):
    source = Pictures(*(drawn(position % 5)[..., :3] / 255 for position in range(fps // 2)))
    durations = shown(write(source, tmp_path / f"out.{suffix}", fps=str(fps)))[1]
    assert min(durations) >= least
    assert sum(durations) == pytest.approx(500, abs=least)
    assert "left out to keep the speed" in caplog.text


@pytest.mark.parametrize(("loop", "plays"), [(None, 1), (0, 0), (2, 3)])
def test_the_number_of_plays_is_kept(tmp_path, loop, plays):
    webp = convert(animation(tmp_path / "in.gif", loop=loop), tmp_path / "out.webp")
    assert Image.open(webp).info["loop"] == plays
    assert Image.open(convert(webp, tmp_path / "out.gif")).info.get("loop") == loop


@pytest.mark.parametrize("count", [1, 3])
@pytest.mark.parametrize("suffix", WRITTEN)
def test_a_stamp_belongs_to_one_whole_animation(tmp_path, suffix, count):
    source = Pictures(*(drawn(position % count)[..., :3] / 255 for position in range(3)))
    stamped = write(source, tmp_path / f"out.{suffix}", stamp="first")
    assert read_stamp(stamped) == "first"
    assert b"first" not in convert(stamped, tmp_path / "again.mkv").read_bytes()
    stamped.write_bytes(stamped.read_bytes()[:-5])
    assert read_stamp(stamped) is None


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [("a.gif", {"codec": "h264"}, "Leave out codec"), ("a.webp", {}, "at most 16383 pixels")],
)
def test_what_an_animation_cannot_hold_is_refused(tmp_path, name, options, message):
    with pytest.raises(CsbError, match=message):
        write(Pictures(np.zeros((4, 17000, 3))), tmp_path / name, **options)


@pytest.mark.parametrize(
    ("source", "output", "numbers", "movie"),
    [
        ("in.gif", "a.webp", None, "a.webp"),
        ("in.gif", "a.webp", [2], None),
        ("in.gif", "a.gif", [2], "a.gif"),
        ("in.gif", "a.####.webp", None, None),
        ("in.gif", "out/", None, "out/in.gif"),
        ("in.png", "out/", None, "out/in.webp"),
        ("in.png", "in.png", [2], None),
    ],
)
def test_which_outputs_are_animations(tmp_path, monkeypatch, source, output, numbers, movie):
    monkeypatch.chdir(tmp_path)
    with open_source(animation(tmp_path / source)) as opened:
        assert movie_path(opened, output, numbers) == (movie and Path(movie))


def test_an_animation_in_a_folder_is_left_out_like_any_movie(tmp_path, caplog):
    animation(tmp_path / "moving.png")
    still = animation(tmp_path / "still.png", duration=50, count=1)
    source = open_source(tmp_path)
    assert [source.path(number) for number in source.numbers] == [still]
    assert "moving.png" in caplog.text
