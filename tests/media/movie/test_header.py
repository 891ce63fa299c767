import struct

import av
import numpy as np
import pytest

from csb_plugin.errors import CsbError

from .tools import PATTERN, TONE, make, opened, pixels, video


def with_box(path, name, contents, track=b"vmhd"):
    """A copy whose (video) track's description ends in this box. FFmpeg writes `moov` last."""
    data, box = (
        bytearray(path.read_bytes()),
        struct.pack(">I4s", 8 + len(contents), name) + contents,
    )
    inside = data.index(track, data.rindex(b"moov"))
    parents = [data.rindex(each, 0, inside) for each in (b"moov", b"trak", b"mdia", b"minf")]
    parents += [data.index(each, inside) for each in (b"stbl", b"stsd")]
    for at in (*parents, parents[-1] + 16):
        size = int.from_bytes(data[at - 4 : at])
        data[at - 4 : at] = (size + len(box)).to_bytes(4)
    data[at - 4 + size : at - 4 + size] = box
    copy = path.with_stem("boxed")
    copy.write_bytes(data)
    return copy


def aperture(*numbers):
    return b"clap", struct.pack(">8i", *numbers)


def dolby_vision(profile, compatibility):
    record = struct.pack(">BBHB19x", 1, 0, profile << 9 | 0x1D, compatibility << 4)
    return b"dvcC" if profile < 8 else b"dvvC", record


def remuxed(path, suffix):
    """By PyAV, as the ffmpeg program may be too old to know of crops."""
    with av.open(path) as movie, av.open(path.with_suffix(suffix), "w") as out:
        stream = out.add_stream_from_template(movie.streams.video[0])
        for packet in movie.demux(video=0):
            if packet.size:
                packet.stream = stream
                out.mux(packet)
    return path.with_suffix(suffix)


@pytest.mark.parametrize(
    ("codec", "suffix"), [("libx264", ".mov"), ("qtrle", ".mov"), ("libx264", ".mkv")]
)
def test_a_containers_crop_is_applied(tmp_path, codec, suffix):
    whole = make(tmp_path / "a.mov", TONE, PATTERN, f"-map 0 -map 1 -t 0.2 -c:v {codec}")
    cropped = with_box(whole, *aperture(80, 1, 40, 1, 2, 1, -4, 1))
    cropped = cropped if suffix == ".mov" else remuxed(cropped, suffix)
    with opened(whole) as before, opened(cropped) as after:
        assert after.size == (40, 80)
        np.testing.assert_allclose(pixels(after, 2), pixels(before, 2)[8:48, 10:90], atol=1e-3)
        assert after.fingerprint(2) != before.fingerprint(2)


def test_the_crop_comes_before_rotation(tmp_path):
    plain = make(tmp_path / "a.mp4", PATTERN, "-t 0.2")
    data = bytearray(plain.read_bytes())
    matrix = data.rindex(b"tkhd") + 44
    data[matrix : matrix + 20] = struct.pack(">5i", 0, 2**16, 0, -(2**16), 0)
    (turned := tmp_path / "b.mp4").write_bytes(data)
    cropped = with_box(turned, *aperture(80, 1, 40, 1, 2, 1, -4, 1))
    with opened(plain) as before, opened(cropped) as after:
        expected = np.rot90(pixels(before, 1)[8:48, 10:90], -1)
        np.testing.assert_allclose(pixels(after, 1), expected, atol=1e-3)


@pytest.mark.parametrize(
    ("numbers", "size"),
    [
        ((809, 10, 64, 1, 0, 1, 0, 1), (64, 80)),
        ((95, 1, 63, 1, -1, 2, -1, 2), (63, 95)),
        ((200, 1, 64, 1, 0, 1, 0, 1), (64, 96)),
        ((80, 1, 40, 1, 0, 0, 0, 0), (64, 96)),
    ],
)
def test_fractional_apertures_are_even_and_senseless_ones_ignored(tmp_path, numbers, size):
    with opened(with_box(make(tmp_path / "a.mov", PATTERN, "-t 0.2"), *aperture(*numbers))) as clip:
        assert clip.size == size


@pytest.mark.parametrize("suffix", [".mp4", ".mkv"])
def test_dolby_vision_is_refused_only_without_an_ordinary_base_layer(tmp_path, suffix):
    plain = make(tmp_path / "a.mp4", PATTERN, "-t 0.2 -c:v libx265 -x265-params log-level=none")

    def tagged(*profile):
        path = with_box(plain, *dolby_vision(*profile))
        assert video(path)["side_data_list"][0]["dv_profile"] == profile[0]
        return path if suffix == ".mp4" else remuxed(path, suffix)

    with opened(tagged(8, 4)) as source:
        assert source.size == (64, 96)
    with pytest.raises(CsbError, match="Dolby Vision profile 5"):
        opened(tagged(5, 0))
