import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from csb_plugin.errors import CsbError
from csb_plugin.media.colour import SRGB
from csb_plugin.media.open import open_source
from csb_plugin.media.options import WriteOptions
from csb_plugin.media.write import MAX_STAMP, check_writable, read_stamp, write_image

from ..systems import posix_only
from .support import noise, plate_of, read, render

each_format = pytest.mark.parametrize("suffix", ["exr", "png", "tif", "jpg", "dpx", "webp", "tga"])
PLATE = plate_of(noise(70, 50, 3), SRGB)
STAMP = "0aF:=/+ 9-".ljust(MAX_STAMP, "z")


def written(path, stamp=STAMP):
    write_image(PLATE, path, WriteOptions(), stamp)
    return path


@each_format
def test_a_stamp_comes_back_but_never_passes_through(tmp_path, suffix):
    path = written(tmp_path / f"é [1].{suffix.upper()}")
    assert read_stamp(path) == STAMP
    for name in (f"again.{suffix}", "other.exr", "other.png"):
        output = render(path, tmp_path / name)
        assert read_stamp(output) is None
        assert b"zzzzzzzzzzzz" not in output.read_bytes()


@each_format
@pytest.mark.parametrize("share", [0, 0.01, 0.5, 0.9, 0.9999])
def test_a_truncated_file_has_no_stamp_and_is_not_read(tmp_path, suffix, share):
    path = written(tmp_path / f"a.{suffix}")
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * share)])
    assert read_stamp(path) is None
    if share <= 0.9:
        with pytest.raises(CsbError, match=rf"a\.{suffix}"):
            read(path)


def test_what_is_no_picture_has_no_stamp(tmp_path):
    (tmp_path / "a.png").write_text("hello")
    assert [read_stamp(tmp_path / name) for name in ("a.png", "gone.exr", "")] == [None] * 3


@each_format
@pytest.mark.parametrize("lacking", [1, 3000])
@posix_only("limit on file size")
def test_a_full_disk_leaves_the_old_file(tmp_path, suffix, lacking):
    import resource

    path = written(tmp_path / f"a.{suffix}")
    before, limits = path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    assert signal.getsignal(signal.SIGXFSZ) == signal.SIG_IGN
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) - lacking, limits[1]))
    try:
        with pytest.raises(CsbError, match="cannot be written"):
            written(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [before]


@each_format
def test_threads_may_write_at_once(tmp_path, suffix):
    with ThreadPoolExecutor(4) as pool:
        paths = pool.map(lambda n: written(tmp_path / f"{n}.{suffix}", str(n)), range(8))
    assert [read_stamp(path) for path in paths] == list("01234567")


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.cin", {}, r"\.dpx"),
        ("a.png", {"depth": "half"}, "8, 16"),
        ("a.exr", {"compression": "lzw"}, "piz"),
        ("a.exr", {"compression": "dwaa:x"}, "level"),
        ("a.jpg", {"compression": "zip"}, "Use quality"),
        ("a.jpg", {"quality": 0}, "1 to 100"),
        ("a.png", {"codec": "h264"}, "movies"),
        ("a.png", {"new_layer": "paint"}, "Write an EXR"),
        ("a.exr", {"new_layer": "paint"}, "EXR source"),
    ],
)
def test_the_impossible_is_refused_up_front(tmp_path, name, options, message):
    with pytest.raises(CsbError, match=message):
        check_writable(open_source(written(tmp_path / "in.png")), name, WriteOptions(**options))


def test_a_size_that_the_format_cannot_hold(tmp_path):
    write_image(plate_of(noise(1, 16384, 3), SRGB), tmp_path / "in.png", WriteOptions())
    with pytest.raises(CsbError, match="16383"):
        check_writable(open_source(tmp_path / "in.png"), "a.webp", WriteOptions())


@pytest.mark.parametrize(
    ("suffix", "small", "large"),
    [
        ("jpg", {"quality": 20}, {}),
        ("webp", {"quality": 20}, {}),
        ("png", {}, {"depth": "16"}),
        ("png", {"compression": "zip:9"}, {"compression": "none"}),
        ("tif", {"compression": "zip"}, {"compression": "none"}),
        ("dpx", {"depth": "10"}, {"depth": "12"}),
    ],
)
def test_options_take_effect(tmp_path, suffix, small, large):
    plate, path, sizes = plate_of(noise(70, 50, 3) / 8, SRGB), tmp_path / f"a.{suffix}", []
    for options in (small, large):
        write_image(plate, path, WriteOptions(**options))
        sizes.append(path.stat().st_size)
    assert sizes[0] < sizes[1]
