"""Stereo and 360° marks, as FFmpeg's own program reads them."""

import struct

import av
import numpy as np
import pytest

from .test_header import with_box
from .tools import PATTERN, SUFFIXES, TARGETS, TONE, convert, decoded, make, sound, video

SHORT = PATTERN, TONE, "-t 0.2"
POSE = struct.pack(">3i", 30 << 16, -10 << 16, 5 << 16)
PROJECTIONS = {
    "equirectangular": (b"equi", struct.pack(">4I", 0, 0, 0, 0)),
    "tiled equirectangular": (b"equi", struct.pack(">4I", 2**28, 0, 2**30, 2**29)),
    "cubemap": (b"cbmp", struct.pack(">2I", 0, 3)),
}


def full_box(name, contents):
    return struct.pack(">I4s4x", 12 + len(contents), name) + contents


def spherical(folder, projection="equirectangular"):
    inside = full_box(b"prhd", POSE) + full_box(*PROJECTIONS[projection])
    boxes = full_box(b"svhd", b"test\0") + struct.pack(">I4s", 8 + len(inside), b"proj") + inside
    stereo = with_box(make(folder / "in.mp4", *SHORT), b"st3d", b"\0\0\0\0\1")
    return with_box(stereo, b"sv3d", boxes)


def marks(path):
    found = video(path).get("side_data_list", [])
    return {each.pop("side_data_type"): each for each in found}


@pytest.mark.parametrize(("suffix", "codec"), TARGETS)
def test_a_360_movie_keeps_its_marks_and_plays(tmp_path, suffix, codec):
    original = spherical(tmp_path)
    marked = convert(original, tmp_path / f"marked.{suffix}", codec=codec)
    plain = convert(tmp_path / "in.mp4", tmp_path / f"plain.{suffix}", codec=codec)
    assert marks(original).keys() == {"Stereo 3D", "Spherical Mapping"}
    assert marks(marked) == marks(original)
    assert marks(plain) == {}
    assert np.array_equal(decoded(marked, (64, 96)), decoded(plain, (64, 96)))
    assert np.array_equal(sound(marked), sound(plain))
    assert video(marked)["sample_aspect_ratio"] == "1:1"


@pytest.mark.parametrize("projection", PROJECTIONS)
def test_each_projection_survives_every_container_in_turn(tmp_path, projection):
    path = original = spherical(tmp_path, projection)
    assert marks(original)["Spherical Mapping"]["projection"] == projection
    for suffix in SUFFIXES:
        path = convert(path, tmp_path / f"out.{suffix}")
        assert marks(path) == marks(original)


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize(
    ("name", "marking", "packing"),
    [
        ("in.mkv", "-metadata:s:v stereo_mode=left_right", "side by side"),
        ("in.mkv", "-metadata:s:v stereo_mode=top_bottom", "top and bottom"),
        ("in.mp4", "-x264-params frame-packing=3", "side by side"),
    ],
)
def test_stereo_is_kept(tmp_path, name, marking, packing, suffix):
    original = make(tmp_path / name, *SHORT, marking)
    result = convert(original, tmp_path / f"out.{suffix}")
    assert marks(result) == {"Stereo 3D": {"type": packing, "inverted": 0}}
    assert video(result)["sample_aspect_ratio"] == video(original)["sample_aspect_ratio"]


@pytest.mark.parametrize("mode", ["right_left", "bottom_top"])
def test_a_rarer_packing_stays_in_matroska(tmp_path, mode):
    original = make(tmp_path / "in.mkv", *SHORT, f"-metadata:s:v stereo_mode={mode}")
    assert video(convert(original, tmp_path / "out.mkv"))["tags"]["stereo_mode"] == mode


def test_an_anaglyph_stays_one(tmp_path):
    """Made and read by PyAV, as the ffmpeg program may be too old."""
    with av.open(tmp_path / "in.mkv", "w") as out:
        stream = out.add_stream("ffv1", 24, width=96, height=64)
        stream.metadata["stereo_mode"] = "anaglyph_cyan_red"
        out.mux(stream.encode(av.VideoFrame.solid(96, 64)) + stream.encode(None))
    with av.open(convert(tmp_path / "in.mkv", tmp_path / "out.mkv")) as result:
        assert result.streams.video[0].metadata["stereo_mode"] == "anaglyph_cyan_red"


def test_a_packing_that_has_no_mark_is_reported(tmp_path, caplog):
    original = make(tmp_path / "in.mkv", *SHORT, "-metadata:s:v stereo_mode=bottom_top")
    assert marks(convert(original, tmp_path / "out.mp4")) == {}
    assert "cannot be marked as bottom_top" in caplog.text


def test_the_eyes_follow_a_rotation(tmp_path):
    packed = make(tmp_path / "a.mp4", *SHORT, "-x264-params frame-packing=3")
    turned = make(tmp_path / "b.mp4", "-i", packed, "-c copy -metadata:s:v rotate=180")
    assert video(convert(turned, tmp_path / "out.mkv"))["tags"]["stereo_mode"] == "right_left"
