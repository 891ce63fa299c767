import random
import shutil
from fractions import Fraction

import av
import numpy as np
import pytest

from csb_plugin.errors import CsbError

from ...systems import posix_only
from .tools import PATTERN, TONE, chart_error, chart_movie, decoded, make, opened, pixels, video

SIZE = (64, 96)
OPEN_GOP = "-c:v libx264 -x264-params open-gop=1:keyint=10:bframes=3:b-adapt=0:scenecut=0"
KINDS = {
    "open_gop.mp4": OPEN_GOP,
    "open_gop.mkv": OPEN_GOP,
    "open_gop.ts": OPEN_GOP,
    "open_gop.avi": OPEN_GOP,
    "raw.h264": OPEN_GOP,
    "fragments.mp4": f"{OPEN_GOP} -movflags frag_keyframe+empty_moov",
    "live.mkv": "-g 10 -live 1",
    "hevc.mp4": "-c:v libx265 -x265-params keyint=10:log-level=none",
    "hevc.ts": "-c:v libx265 -x265-params keyint=10:log-level=none",
    "mpeg2.mpg": "-c:v mpeg2video -bf 2 -g 9 -q:v 2",
    "mpeg2.mxf": "-c:v mpeg2video -bf 2 -g 9 -q:v 2",
    "mpeg4.avi": "-c:v mpeg4 -bf 2 -g 9 -q:v 2",
    "mjpeg.avi": "-c:v mjpeg",
    "vp9.webm": "-g 10 -deadline realtime",
    "h264.flv": "-c:v libx264 -g 10",
    "wmv.wmv": "-g 10 -q:v 2",
    "prores.mov": "-c:v prores",
    "animated.gif": "",
}


def assert_reads_like_ffmpeg(path):
    with opened(path) as source:
        expected = decoded(path, source.size)
        assert source.numbers == range(1, len(expected) + 1)
        in_order = [pixels(source, number) for number in source.numbers]
        for position, frame in enumerate(in_order):
            errors = np.abs(expected - frame).mean((1, 2, 3))
            assert errors[position] == errors.min() < 5
        for number in random.Random(0).sample(source.numbers, len(expected)):
            assert np.array_equal(pixels(source, number), in_order[number - 1])


@pytest.mark.parametrize("name", KINDS)
def test_every_frame_is_the_right_one_in_any_order(tmp_path, name):
    assert_reads_like_ffmpeg(make(tmp_path / name, PATTERN, KINDS[name]))


def test_an_edit_list_hides_what_was_trimmed(tmp_path):
    whole = make(tmp_path / "whole.mp4", PATTERN, TONE, "-g 20")
    trimmed = make(tmp_path / "trimmed.mp4", "-ss 0.5 -i", whole, "-c copy")
    assert_reads_like_ffmpeg(trimmed)
    assert len(opened(trimmed).numbers) == 36


def test_a_stream_that_starts_between_keyframes(tmp_path):
    data = make(tmp_path / "whole.ts", PATTERN, OPEN_GOP).read_bytes()
    (tmp_path / "late.ts").write_bytes(data[len(data) // 188 // 3 * 188 :])
    assert_reads_like_ffmpeg(tmp_path / "late.ts")


@pytest.mark.parametrize("matrix", ["bt709", "smpte170m", "bt2020nc", "smpte240m"])
@pytest.mark.parametrize("levels", ["tv", "pc"])
@pytest.mark.parametrize("layout", ["yuv420p", "yuv422p10le", "yuv444p12le"])
def test_matrix_and_range_tags_are_honoured(tmp_path, matrix, levels, layout):
    scale = f"scale=out_color_matrix={matrix.removesuffix('nc')}:out_range={levels}"
    tags = f"-colorspace {matrix} -color_range {levels}"
    graph = f"-vf {scale}:flags=accurate_rnd,format={layout}"
    path = chart_movie(tmp_path / "chart.mkv", graph, tags, "-c:v ffv1")
    assert chart_error(pixels(opened(path), 1)) < 1.6


@pytest.mark.parametrize(
    "encoding",
    [
        "-c:v mjpeg -q:v 1 -pix_fmt yuvj420p",
        "-c:v libx264 -qp 0 -pix_fmt yuvj420p",
        "-c:v libx264rgb -qp 0",
        "-c:v rawvideo -pix_fmt uyvy422",
        "-c:v v210",
        "-c:v png -pix_fmt rgb48be",
        "-c:v qtrle -pix_fmt argb",
        "-c:v r210",
        "-c:v dnxhd -profile dnxhr_hq -vf pad=320:128,scale=out_color_matrix=bt709,format=yuv422p",
    ],
)
def test_pixel_formats(tmp_path, encoding):
    assert chart_error(pixels(opened(chart_movie(tmp_path / "chart.mov", encoding)), 1)) < 2.1


@pytest.mark.parametrize("layout", ["gray", "gray16be", "ya8", "monob", "pal8"])
def test_grey_and_palette(tmp_path, layout):
    path = make(tmp_path / "grey.mov", PATTERN, f"-frames:v 1 -c:v png -pix_fmt {layout}")
    assert np.abs(pixels(opened(path), 1) - decoded(path, SIZE)[0]).max() <= 1.5


@pytest.mark.parametrize(("size", "matrix"), [("720:576", "bt601"), ("1280:720", "bt709")])
def test_untagged_video_is_read_by_its_size(tmp_path, size, matrix):
    graph = f"-vf pad={size},scale=out_color_matrix={matrix},format=yuv420p"
    path = chart_movie(tmp_path / "chart.mp4", graph, "-qp 0 -preset ultrafast")
    source = opened(path)
    assert "color_space" not in video(path)
    assert "untagged" in source.reason
    assert chart_error(pixels(source, 1)[:, :320]) < 2.1


@pytest.mark.parametrize(
    ("codec", "siting", "centre"),
    [
        ("libx264 -qp 0", "left", (16.5, 16)),
        ("libx264 -qp 0", "center", (16.5, 16.5)),
        ("libx264 -qp 0", "topleft", (16, 16)),
        ("libvpx-vp9 -lossless 1", "unspecified", (16.5, 16)),
    ],
)
def test_chroma_lands_where_the_stream_sites_it(tmp_path, codec, siting, centre):
    planes = np.full(64 * 64 * 3 // 2, 128, np.uint8)
    planes[64 * 64 + 8 * 32 + 8] = 168
    raw = "-f rawvideo -pix_fmt yuv420p -s 64x64 -i -"
    encoding = f"-c:v {codec} -chroma_sample_location {siting}"
    picture = pixels(opened(make(tmp_path / "dot.mp4", raw, encoding, feed=planes.tobytes())), 1)
    blue = picture[..., 2] - picture[0, 0, 2]
    found = [(axis * blue).sum() / blue.sum() for axis in np.indices(blue.shape)]
    assert found == pytest.approx(centre, abs=0.05)


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("mirrored", [False, True])
def test_rotated_and_mirrored_movies_are_upright(tmp_path, turns, mirrored):
    path = make(tmp_path / "turned.mp4", PATTERN, "-frames:v 1 -vf setsar=2 -movflags faststart")
    turn = np.linalg.matrix_power([[0, 1], [-1, 0]], turns) * [-1 if mirrored else 1, 1]
    data = bytearray(path.read_bytes())
    start = data.index(b"tkhd") + 44
    data[start : start + 20] = (np.insert(turn.ravel(), 2, 0) << 16).astype(">i4").tobytes()
    path.write_bytes(data)
    source = opened(path)
    assert source.size == (SIZE[::-1] if turns % 2 else SIZE)
    assert source.read(1).pixel_aspect == (0.5 if turns % 2 else 2)
    assert np.abs(pixels(source, 1) - decoded(path, source.size)[0]).mean() < 6


@pytest.mark.parametrize("first_field", ["tff", "bff"])
@pytest.mark.parametrize("codec", ["libx264 -qp 1", "mpeg2video -q:v 1", "prores_ks"])
def test_interlaced_frames_lose_their_combs(tmp_path, codec, first_field):
    bar = "color=black:s=96x64:r=50:d=0.4,geq=lum='16+200*between(X,4*N,4*N+15)':cb=128:cr=128"
    weave = f"-vf interlace=scan={first_field}:lowpass=0 -flags +ildct+ilme"
    order = f"-top {int(first_field == 'tff')}"
    source = opened(
        make(tmp_path / "fields.mov", f"-f lavfi -i {bar}", weave, order, f"-c:v {codec}")
    )
    in_order = [pixels(source, number) for number in source.numbers]
    assert len(in_order) == 10
    for position, frame in enumerate(in_order[1:-1], 1):
        lit = np.flatnonzero(frame[8:-8, :, 1].mean(0) > 128)
        assert np.abs(np.diff(frame[8:-8], axis=0)).mean() < 2
        assert (lit[0], lit[-1]) == (8 * position, 8 * position + 15)
    for number in (10, 1, 7, 3):
        assert np.array_equal(pixels(source, number), in_order[number - 1])


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("vp9.webm", "-pix_fmt yuva420p -lossless 1"),
        ("vp8.webm", "-c:v libvpx -pix_fmt yuva420p -auto-alt-ref 0 -qmin 0 -qmax 4 -crf 4"),
        ("prores.mov", "-c:v prores_ks -pix_fmt yuva444p10le"),
        ("png.mov", "-c:v png"),
        ("ffv1.mkv", "-c:v ffv1 -pix_fmt gbrap16le"),
    ],
)
def test_alpha_is_straight_and_reaches_one(tmp_path, name, encoding):
    rgba = np.full((64, 96, 4), 200, np.uint8)
    rgba[..., 3] = np.repeat([0, 100, 255], 32)
    raw = "-f rawvideo -pix_fmt rgba -s 96x64 -i -"
    view = opened(make(tmp_path / name, raw, encoding, feed=rgba.tobytes())).read(1).views[0]
    assert not view.premultiplied
    assert view.alpha[32, 16::32].tolist() == pytest.approx([0, 100 / 255, 1], abs=0.003)
    assert view.pixels[32, 48].tolist() == pytest.approx([200 / 255] * 3, abs=0.01)


def test_colour_comes_from_the_tags_unless_it_is_named(tmp_path):
    tags = "-color_primaries bt2020 -color_trc smpte2084 -colorspace bt2020nc"
    path = make(tmp_path / "pq.mp4", PATTERN, "-frames:v 1 -pix_fmt yuv420p10le", tags)
    assert (opened(path).space.cicp, opened(path).read(1).bits) == ((9, 16), 10)
    named = opened(path, colorspace="sRGB")
    assert (named.space.name, named.reason) == ("sRGB", "from colorspace")


def test_fingerprints_follow_content(tmp_path):
    def fingerprints(path):
        source = opened(path)
        return [source.fingerprint(number) for number in source.numbers]

    encoding = "-c:v mpeg4 -q:v 2 -g 12 -sc_threshold 1000000000"
    first = make(tmp_path / "first.mp4", PATTERN, encoding)
    box = "-vf drawbox=w=20:h=20:t=fill:enable=eq(n\\,15)"
    changed = fingerprints(make(tmp_path / "second.mp4", PATTERN, box, encoding))
    same = [a == b for a, b in zip(fingerprints(first), changed, strict=True)]
    assert same == [not 15 <= position < 24 for position in range(48)]
    assert fingerprints(shutil.copy(first, tmp_path / "copy.mp4")) == fingerprints(first)
    turned = make(tmp_path / "turned.mp4", "-i", first, "-c copy -metadata:s:v rotate=90")
    assert fingerprints(turned)[0] != fingerprints(first)[0]


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "ts"])
def test_rate_and_trim(tmp_path, suffix):
    source = opened(make(tmp_path / f"ntsc.{suffix}", PATTERN.replace("r=24", "r=30000/1001")))
    assert source.rate == Fraction(30000, 1001)
    assert source.numbers_between(0, None) == source.numbers
    assert source.numbers_between(10 * 1.001 / 30, 20 * 1.001 / 30) == range(11, 21)
    assert not source.numbers_between(5, 6)


@posix_only("colons in names, and bytes as arguments")
def test_awkward_names_and_tags(tmp_path, monkeypatch):
    title = [b"-metadata", b"title=caf\xe9"]
    path = make(tmp_path / "plain.mp4", PATTERN, title).rename(tmp_path / "take:1 [é] %d.MP4")
    monkeypatch.chdir(tmp_path)
    assert opened(path.relative_to(tmp_path)).read(48).size == SIZE


def test_what_is_not_footage_is_refused(tmp_path):
    cover = make(tmp_path / "cover.png", PATTERN, "-frames:v 1")
    song = make(tmp_path / "song.mp4", TONE, "-i", cover, "-c:v copy -disposition:v attached_pic")
    (tmp_path / "text.mp4").write_text("not a movie")
    for path, message in [
        (song, "sound, but no moving picture"),
        (tmp_path / "text.mp4", "cannot be opened"),
        (tmp_path / "absent.mp4", "No such file"),
    ]:
        with pytest.raises(CsbError, match=f"{path.name}.*{message}"):
            opened(path)


def test_a_huge_picture_is_refused_from_the_header(tmp_path):
    with av.open(str(tmp_path / "huge.mkv"), "w") as out:
        packet = av.Packet(b"junk")
        packet.stream = out.add_mux_stream("ffv1", 24, width=40000, height=16)
        packet.pts, packet.time_base = 0, Fraction(1, 24)
        out.mux(packet)
    with pytest.raises(CsbError, match="40000x16, past the limit"):
        opened(tmp_path / "huge.mkv")
