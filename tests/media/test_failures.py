import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, features

from csb_plugin.errors import CsbError
from csb_plugin.media.exr.container import Reader, write_parts
from csb_plugin.media.exr.header import packed
from csb_plugin.media.open import files_named, open_source

from ..systems import posix_only
from .movie.tools import PATTERN, make
from .support import inverted, load_exr, load_oiio, noise, planes, read, render, save_exr, save_oiio

PICTURE = Image.fromarray(noise(16, 16, 3, dtype=np.uint8))
SHORT_OF_MEMORY = """
import resource, sys
from pathlib import Path
from csb_plugin.media.open import open_source

unlimited = resource.getrlimit(resource.RLIMIT_AS)
for path in sys.argv[1:]:
    source = open_source(path)
    source.read(1)
    for megabytes in (8, 24, 40, 64, 96):
        used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + megabytes * 2**20, unlimited[1]))
        try:
            source.read(1)
        except Exception as error:
            print(path, megabytes, isinstance(error, MemoryError) or error)
        resource.setrlimit(resource.RLIMIT_AS, unlimited)
"""


def rewritten(path, change):
    with path.open("rb") as file:
        parts = Reader(file).parts()
    change(parts[0].header)
    with path.open("wb") as file:
        write_parts(file, parts)
    return path


@pytest.mark.parametrize("options", ["", "-compression zip16 -format half", "-vf setsar=0"])
def test_ffmpegs_exr_is_read_and_written_whole(tmp_path, options):
    source = make(tmp_path / "in.exr", PATTERN, "-frames:v 1", options)
    np.testing.assert_array_equal(read(source).views[0].pixels, load_oiio(source)[0])
    output = render(source, tmp_path / "out.exr", inverted)
    assert b"pixelAspectRatio\0float" in output.read_bytes()
    assert read(output).pixel_aspect == 1


@pytest.mark.parametrize("name", ["lineOrder", "screenWindowCenter", "screenWindowWidth"])
def test_an_exr_may_lack_what_openexr_supplies(tmp_path, name):
    channels = planes("RGB")
    source = rewritten(save_exr(tmp_path / "in.exr", channels), lambda header: header.pop(name))
    output = render(source, tmp_path / "out.exr", lambda rgb: rgb)
    assert np.array_equal(load_exr(output)[0][1]["R"], channels["R"])
    assert name.encode() in output.read_bytes()


def test_a_newer_compression_is_not_damage(tmp_path):
    newer = {"compression": packed("compression", "B", 40)}
    source = rewritten(save_exr(tmp_path / "a.exr", planes("RGB")), lambda h: h.update(newer))
    with pytest.raises(CsbError, match=r"a\.exr has a compression that is newer"):
        read(source)


@pytest.mark.parametrize("kind", ["png", "webp", "tif", "bmp", "jxl", "jp2", "exr"])
def test_a_picture_is_read_under_another_extension(tmp_path, kind):
    source = save_oiio(tmp_path / f"a.{kind}", noise(32, 32, 3, dtype=np.uint8))
    expected = read(source).views[0].pixels
    assert read(source.rename(tmp_path / "a.jpg")).views[0].pixels.equal(expected)


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "a HEIC picture"),
        (b"\0\0\0\x18ftypmif1\0\0\0\0mif1heix", "a HEIC picture"),
        (b"\0\0\0\x18ftypcrx \0\0\0\1crx isom", "a camera raw file"),
        (b"version https://git-lfs.github.com/spec/v1\n", "a Git LFS pointer"),
        (b"\n<!DOCTYPE html><html>Not found</html>", "a web page"),
        (b'<?xml version="1.0"?>\n<svg></svg>', "an SVG drawing"),
        (b"%PDF-1.7\n", "a PDF"),
        (b"", "empty"),
    ],
)
@pytest.mark.parametrize("suffix", ["jpg", "png", "exr", "tga"])
def test_other_contents_are_named(tmp_path, contents, cause, suffix):
    (tmp_path / f"a.{suffix}").write_bytes(contents)
    with pytest.raises(CsbError, match=rf"a\.{suffix} is {cause}"):
        read(tmp_path / f"a.{suffix}")


@pytest.mark.skipif(not features.check("avif"), reason="this Pillow writes no AVIF")
def test_an_avif_named_jpg(tmp_path):
    PICTURE.save(tmp_path / "a.jpg", "avif")
    with pytest.raises(CsbError, match="is an AVIF picture"):
        read(tmp_path / "a.jpg")


@pytest.mark.parametrize("kind", ["mp4", "mkv", "avi"])
def test_a_movie_named_jpg(tmp_path, kind):
    with pytest.raises(CsbError, match="is a movie"):
        read(make(tmp_path / f"a.{kind}", PATTERN, "-frames:v 2").rename(tmp_path / "a.jpg"))


def test_a_tiff_compression_that_is_not_built_in_is_not_damage(tmp_path):
    path, uncompressed = tmp_path / "a.tif", b"\x03\x01\x03\0\1\0\0\0"
    PICTURE.save(path)
    jpeg_2000 = (34712).to_bytes(2, "little")
    path.write_bytes(path.read_bytes().replace(uncompressed + b"\1\0", uncompressed + jpeg_2000))
    with pytest.raises(CsbError, match="uses a feature that csb cannot read"):
        read(path)


def test_a_faulty_profile_is_named_and_can_be_overruled(tmp_path):
    PICTURE.save(tmp_path / "a.tif", icc_profile=bytes(16) + b"RGB " + bytes(40))
    with pytest.raises(CsbError, match=r"faulty ICC profile.*with colorspace"):
        read(tmp_path / "a.tif")
    assert read(tmp_path / "a.tif", colorspace="sRGB").size == (16, 16)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on address space")
def test_running_out_of_memory_blames_no_file(tmp_path):
    black = np.zeros((3000, 4000, 3), np.uint8)
    paths = [save_oiio(tmp_path / f"a.{kind}", black) for kind in ("png", "jpg", "tif", "exr")]
    command = [sys.executable, "-c", SHORT_OF_MEMORY, *paths]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    lines = [line for line in lines if line.startswith(str(tmp_path))]  # OpenEXR prints its own
    assert [line for line in lines if not line.endswith(" True")] == []
    assert len(lines) == 5 * len(paths)


@pytest.mark.parametrize("name", ["loop.png", "loop.mp4", "loop.####.png", "loop.png/a.####.png"])
@posix_only("error for a looping link")
def test_a_looping_link_is_named(tmp_path, name):
    link = tmp_path / name.partition("/")[0]
    link.symlink_to(link.name)
    with pytest.raises(CsbError, match=r"cannot be read: .*symbolic links"):
        open_source(tmp_path / name)


@pytest.mark.parametrize("name", ["a" * 300 + ".png", "a\0.png", "~nobody-here.png"])
def test_an_impossible_name_gets_a_message(tmp_path, name):
    assert files_named(tmp_path / name) == []
    with pytest.raises(CsbError, match=r"cannot be read|does not exist"):
        open_source(tmp_path / name)
