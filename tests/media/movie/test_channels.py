"""Every channel of sound arrives, in its place and apart from the others."""

import struct

import numpy as np
import pytest

from .test_header import with_box
from .tools import PATTERN, SUFFIXES, convert, make, run, streams

RATE = 48000
BY_SPEAKER_MASK = 1 << 16
MPEG_5_1_C = 123 << 16 | 6  # Core Audio's tag for L C R Ls Rs LFE


def pitches(count, lfe=None):
    return [60 if channel == lfe else 400 + 230 * channel for channel in range(count)]


def with_tones(path, hertz, layout=None, codec="pcm_s16le"):
    samples = 0.3 * np.sin(2 * np.pi * np.arange(RATE // 2)[:, None] * hertz / RATE)
    labels = f"-channel_layout {layout}" if layout else "-guess_layout_max 0"
    raw = f"-f f32le -ar {RATE} -ac {len(hertz)} {labels} -i -"
    encoding = f"-t 0.5 -c:v mjpeg -c:a {codec}"
    return make(path, PATTERN, raw, encoding, feed=samples.astype("f4").tobytes())


def relabel(path, tag, speakers):
    data = bytearray(path.read_bytes())
    at = data.rindex(b"chan") + 8
    data[at : at + 8] = struct.pack(">2I", tag, speakers)
    path.write_bytes(data)


def assert_apart(path, hertz):
    (track,) = streams(path, "audio")
    assert track["channels"] == len(hertz)
    heard = np.frombuffer(run("ffmpeg", "-i", path, "-f f32le -"), "f4").reshape(-1, len(hertz))
    spectrum = np.abs(np.fft.rfft(heard[RATE // 10 : RATE // 5], axis=0)) / (0.3 * RATE / 20)
    np.testing.assert_allclose(spectrum[np.array(hertz) // 10], np.eye(len(hertz)), atol=0.05)


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("count", [2, 3, 4, 5, 6, 7, 8, 9, 16, 24])
def test_unlabelled_channels(tmp_path, count, suffix):
    original = with_tones(tmp_path / "in.mkv", hertz := pitches(count))
    assert "channel_layout" not in streams(original, "audio")[0]
    assert_apart(convert(original, tmp_path / f"whole.{suffix}"), hertz)
    assert_apart(convert(original, tmp_path / f"part.{suffix}", range(3, 11)), hertz)


@pytest.mark.parametrize("suffix", ["mp4", "mov", "webm"])
@pytest.mark.parametrize(
    ("layout", "count", "lfe", "lossy_layout"),
    [
        ("2.1", 3, 2, None),
        ("4.0", 4, None, None),
        ("5.0", 5, None, "5.0"),
        ("5.1(side)", 6, 3, "5.1"),
        ("hexagonal", 6, None, None),
        ("7.1", 8, 3, "7.1"),
    ],
)
def test_labelled_channels(tmp_path, layout, count, lfe, lossy_layout, suffix):
    original = with_tones(tmp_path / "in.mov", hertz := pitches(count, lfe), layout)
    if layout == "7.1":  # FFmpeg 5 writes the tag of another order.
        relabel(original, BY_SPEAKER_MASK, 0x63F)
    result = convert(original, tmp_path / f"out.{suffix}", range(3, 11))
    assert_apart(result, hertz)
    own = streams(original, "audio")[0]["channel_layout"]
    expected = {"mov": own, "mp4": lossy_layout or own, "webm": lossy_layout}[suffix]
    assert streams(result, "audio")[0].get("channel_layout") == expected


@pytest.mark.parametrize("suffix", ["mp4", "webm"])
def test_surround_in_film_order_reaches_the_same_speakers(tmp_path, suffix):
    left, right, centre, lfe, left_surround, right_surround = hertz = pitches(6, lfe=3)
    film = [left, centre, right, left_surround, right_surround, lfe]
    original = with_tones(tmp_path / "in.mov", film, "5.1")
    relabel(original, MPEG_5_1_C, 0)
    assert_apart(convert(original, tmp_path / f"out.{suffix}"), hertz)


def test_ambisonic_pcm_stays_ambisonic_as_opus(tmp_path):
    plain = with_tones(tmp_path / "in.mov", hertz := pitches(4))
    first_order = struct.pack(">BBIBBI4I", 0, 0, 1, 0, 0, 4, 0, 1, 2, 3)
    result = convert(with_box(plain, b"SA3D", first_order, b"smhd"), tmp_path / "out.webm")
    assert_apart(result, hertz)
    assert streams(result, "audio")[0]["channel_layout"] == "ambisonic 1"
