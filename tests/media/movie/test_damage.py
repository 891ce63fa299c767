import random

import av
import numpy as np
import pytest

from csb_plugin.errors import CsbError

from .tools import PATTERN, TONE, make, opened, pixels

HEVC = "-c:v libx265 -x265-params keyint=12:log-level=none"


def read_all(path):
    with opened(path) as source:
        return [pixels(source, number) for number in source.numbers]


def packet_span(path, position):
    with av.open(str(path)) as movie:
        packet = list(movie.demux(video=0))[position]
        return packet.pos, packet.size


@pytest.mark.parametrize("share", [0.5, 0.9])
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("cut.mp4", "-movflags faststart"),
        ("fragments.mp4", "-movflags frag_keyframe+empty_moov"),
        ("cut.mov", "-c:v prores -movflags faststart"),
        ("cut.mkv", ""),
        ("cut.webm", "-deadline realtime"),
        ("cut.ts", ""),
        ("cut.avi", "-c:v mjpeg -q:v 1"),
        ("cut.mxf", "-c:v mpeg2video -q:v 1"),
    ],
)
def test_a_truncated_movie_is_an_error(tmp_path, name, encoding, share):
    path = make(tmp_path / name, PATTERN, TONE, encoding)
    data = path.read_bytes()
    path.write_bytes(data[: int(len(data) * share) | 1])
    with pytest.raises(CsbError, match=rf"{name} is (cut short|damaged) at frame \d+"):
        read_all(path)


def test_a_recording_that_lost_its_index_is_an_error(tmp_path):
    path = make(tmp_path / "cut.mp4", PATTERN)
    path.write_bytes(path.read_bytes()[:9000])
    with pytest.raises(CsbError, match=r"cut\.mp4 cannot be opened"):
        opened(path)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("h264.mp4", "-g 12 -bf 0"),
        ("hevc.mp4", f"{HEVC}:bframes=0"),
        ("vp9.mp4", "-c:v libvpx-vp9 -g 12 -deadline realtime"),
        ("prores.mov", "-c:v prores"),
        ("ffv1.mov", "-c:v ffv1 -level 3 -g 1 -slicecrc 1"),
        ("mpeg2.mov", "-c:v mpeg2video -g 12"),
    ],
)
def test_a_corrupt_frame_is_named_and_the_rest_still_reads(tmp_path, name, encoding):
    path = make(tmp_path / name, PATTERN, encoding)
    clean, data = read_all(path), bytearray(path.read_bytes())
    start, size = packet_span(path, 24)
    # HEVC has no redundancy inside a slice, so only damage to its framing shows.
    intact = 0 if "hevc" in name else 8
    data[start + intact : start + size // 2] = random.Random(0).randbytes(size // 2 - intact)
    path.write_bytes(data)
    source = opened(path)
    for number in range(1, 25):
        assert np.array_equal(pixels(source, number), clean[number - 1])
    with pytest.raises(CsbError, match=f"{name} is damaged at frame 25"):
        source.read(25)
    assert np.array_equal(pixels(source, 40), clean[39])


@pytest.mark.parametrize("suffix", ["mkv", "ts"])
def test_a_hole_in_the_middle_is_not_taken_for_a_pause(tmp_path, suffix):
    path = make(tmp_path / f"hole.{suffix}", PATTERN, "-c:v libx264 -g 6 -cluster_time_limit 200")
    data = bytearray(path.read_bytes())
    start, end = packet_span(path, 20)[0] - 8, packet_span(path, 30)[0] - 40
    data[start:end] = bytes(end - start)
    path.write_bytes(data)
    with pytest.raises(CsbError, match=rf"hole\.{suffix} is damaged at frame (1[5-9]|2[0-2])"):
        read_all(path)


def test_a_change_of_size_is_named(tmp_path):
    parts = [make(tmp_path / f"{n}.h264", PATTERN, f"-s {n}x64").read_bytes() for n in (96, 64)]
    (tmp_path / "both.h264").write_bytes(b"".join(parts))
    with pytest.raises(CsbError, match="starts at 96x64, but frame 49 is 64x64"):
        read_all(tmp_path / "both.h264")


def test_a_frame_that_is_not_there(tmp_path):
    with pytest.raises(CsbError, match="has frames 1 to 48, but no 0"):
        opened(make(tmp_path / "clip.mp4", PATTERN)).read(0)
