"""Movies to and from real picture files."""

import numpy as np
import OpenImageIO as oiio
import pytest
from hypothesis import given
from hypothesis import strategies as st

from csb_plugin.media.movie import MovieWriter
from csb_plugin.media.movie.timecode import advance, from_bits, to_bits
from csb_plugin.media.open import open_source
from csb_plugin.media.options import ReadOptions, WriteOptions

from .tools import PATTERN, TONE, decoded, make, opened, rate_of, sound, times, video, write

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


@given(st.integers(0, 10**7), st.sampled_from(":;"))
def test_timecode_bits_round_trip(frames, mark):
    timecode = advance(f"00:00:00{mark}00", frames, 30)
    assert from_bits(to_bits(timecode)) == timecode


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
