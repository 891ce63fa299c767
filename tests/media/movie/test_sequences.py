"""Movies to and from real picture files."""

from fractions import Fraction

import numpy as np
import OpenImageIO as oiio
import pytest
from hypothesis import given
from hypothesis import strategies as st

from csb_plugin.media.movie import MovieWriter
from csb_plugin.media.movie.timecode import advance, from_bits, to_bits
from csb_plugin.media.open import open_source
from csb_plugin.media.options import ReadOptions, WriteOptions
from csb_plugin.media.write import write_image

from .tools import PATTERN, TONE, decoded, make, opened, rate_of, sound, times, video, write

WHOLE_RATES = (24, 25, 30, 48, 50, 60, 72, 96, 100, 120, 240)
RATES = {
    "exr": ("framesPerSecond", "rational", (25, 1)),
    "dpx": ("dpx:FrameRate", "float", 25.0),
}


@pytest.mark.parametrize("kind", RATES)
def test_a_sequence_gives_its_rate_and_timecode(tmp_path, kind):
    for frame in range(3):
        picture = oiio.ImageBuf(np.full((32, 32, 3), 0.5, np.float32))
        picture.specmod().attribute(*RATES[kind])
        picture.specmod().attribute("smpte:TimeCode", oiio.TypeTimeCode, (0x10203015 + frame, 0))
        assert picture.write(str(tmp_path / f"shot.{1001 + frame}.{kind}"))
    source = open_source(tmp_path / f"shot.####.{kind}", ReadOptions(colorspace="Rec.709"))
    result = write(source, tmp_path / "out.mov", [1002, 1003])
    assert (rate_of(result), video(result)["tags"]["timecode"]) == (25, "10:20:30:16")
    assert rate_of(write(source, tmp_path / "out.mp4", fps="30")) == 30


def test_plates_offer_their_rate_and_timecode_to_pictures(tmp_path):
    source = opened(make(tmp_path / "in.mov", PATTERN, "-timecode 10:20:30:15"))
    offered = source.read(11).original.metadata
    assert offered == {"FramesPerSecond": (24, 1), "smpte:TimeCode": (0x10203101, 0)}


@given(st.integers(0, 10**7), st.sampled_from(":;"), st.sampled_from(WHOLE_RATES))
def test_timecode_bits_round_trip(frames, mark, rate):
    timecode, following = (advance(f"00:00:00{mark}00", frames + n, rate) for n in (0, 1))
    assert from_bits(to_bits(timecode, rate), rate) == timecode
    assert from_bits(to_bits(timecode, rate), rate, to_bits(following, rate)) == timecode


@pytest.mark.parametrize("kind", RATES)
@pytest.mark.parametrize(
    ("rate", "start", "second"),
    [
        ("48", "10:20:30:46", "10:20:30:47"),
        ("50", "10:20:30:48", "10:20:30:49"),
        ("60", "10:20:30:09", "10:20:30:10"),
        ("60000/1001", "10:20:59;59", "10:21:00;04"),
        ("120", "10:20:30:110", "10:20:30:111"),
    ],
)
def test_fast_timecode_comes_back_from_pictures(tmp_path, kind, rate, start, second):
    fast = PATTERN.replace("r=24", f"r={rate}")
    original = make(tmp_path / "in.mov", fast, f"-frames:v 3 -timecode {start}")
    with opened(original) as movie:
        for number in movie.numbers:
            write_image(movie.read(number), tmp_path / f"a.{number}.{kind}", WriteOptions())
    source = open_source(tmp_path / f"a.#.{kind}")
    for numbers, expected in (([1, 2, 3], start), ([2, 3], second)):
        found = video(write(source, tmp_path / "out.mov", numbers))
        assert found["tags"]["timecode"] == expected
        assert Fraction(found["r_frame_rate"]) == Fraction(found["avg_frame_rate"]) == movie.rate
    assert movie.rate == Fraction(rate)


def test_fast_timecode_counts_pairs_of_frames():
    assert to_bits("10:20:30:49", 50) == 0x10203024 | 1 << 15
    assert from_bits(0x10203024 | 1 << 31, 50) == "10:20:30:49"
    assert from_bits(0xFFFFFFFF, 24) is None


def test_fast_timecode_that_counts_single_frames_is_read_so():
    assert from_bits(0x10203015, 50, following=0x10203016) == "10:20:30:15"
    assert from_bits(0x10203035, 60) == "10:20:30:35"


def test_a_farm_assembles_pictures_with_the_original_s_sound(tmp_path):
    original = make(tmp_path / "in.mp4", PATTERN, TONE)
    make(tmp_path / "painted.%04d.png", "-i", original, "-vf negate")
    pictures, result = open_source(tmp_path / "painted.####.png"), tmp_path / "out.mp4"
    writer = MovieWriter(opened(original), pictures.numbers, result, WriteOptions())
    writer.write_segment(map(pictures.read, pictures.numbers), tmp_path / "all.mkv")
    writer.join([tmp_path / "all.mkv"], None)
    assert np.abs(255 - decoded(result, (64, 96)) - decoded(original, (64, 96))).mean() < 8
    assert np.array_equal(times(result), times(original))
    assert np.array_equal(sound(result), sound(original))
