import shutil
import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest
from PIL import Image

from csb_plugin.errors import CsbError
from csb_plugin.jobs import naming
from csb_plugin.media.open import open_source
from csb_plugin.media.options import ReadOptions

from .support import noise


@pytest.fixture
def make(tmp_path):
    def make(*names, size=(8, 6), colour=0):
        for name in names:
            Image.new("RGB", size, colour).save(tmp_path / name)
        return tmp_path

    return make


def summary(path):
    source = open_source(path)
    return source.kind, list(source.numbers)


def test_a_pattern_or_its_folder_keeps_frame_numbers(make):
    folder = make(*(f"影 [v2] 010.{n:04}.PNG" for n in (-1, 0, 1, 5)))
    (folder / "._影 [v2] 010.0002.PNG").touch()
    (folder / "notes.txt").touch()
    expected = ("sequence", [-1, 0, 1, 5])
    assert summary(folder / "影 [v2] 010.####.PNG") == summary(folder) == expected
    assert open_source(folder).read(5).number == 5


def test_an_existing_file_is_a_still(make):
    folder = make("in.0007.png", "in.0008.png", "a ##.png")
    assert summary(folder / "in.0007.png") == ("still", [7])
    assert summary(folder / "a ##.png") == ("still", [1])


@pytest.mark.parametrize(
    "names",
    [
        ["cat.jpg", "dog.png"],
        ["IMG_0001.JPG", "IMG_0002.JPG", "IMG_0003.JPG"],
        ["beach1.png", "beach2.png", "cat.png"],
        ["20240101_101500.jpg", "20240101_113000.jpg", "20240101_180102.jpg"],
        ["poster_v001.png", "poster_v002.png"],
        ["cat1.png", "cat2.png", "dog1.png", "dog2.png"],
        ["option1.png", "option2.png", "option3.png"],
        ["take (1).png", "take (2).png", "take (3).png", "take (4).png"],
    ],
)
def test_unrelated_pictures_are_stills(make, names):
    source = open_source(make(*names))
    assert source.kind == "stills"
    assert [source.path(number).name for number in source.numbers] == names


@pytest.mark.parametrize("portrait", [2, 14, 30])
def test_numbered_pictures_of_differing_sizes_are_stills(make, portrait):
    folder = make(*(f"Holiday {number}.jpg" for number in range(1, 31)))
    assert summary(folder) == ("sequence", list(range(1, 31)))
    source = open_source(make(f"Holiday {portrait}.jpg", size=(6, 8)))
    assert source.kind == "stills"
    assert [n for n in source.numbers if source.read(n).size == (8, 6)] == [portrait]


def test_numbered_pictures_that_look_unlike_are_stills(tmp_path):
    for number in range(1, 13):
        blocks = Image.fromarray(noise(3, 4, 3, dtype=np.uint8, seed=number))
        blocks.resize((64, 48)).save(tmp_path / f"photo{number}.png")
    assert open_source(tmp_path).kind == "stills"


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("shot%d.png", range(1, 13)),
        ("Shot 1 %d.jpg", range(1, 13)),
        ("out%d.png", range(4)),
        ("frame_%d.png", range(1, 4)),
        ("%d.png", range(1, 4)),
        ("a.%d.png", range(1, 4)),
        ("f%03d.png", range(1, 3)),
        ("sh010_%d.png", range(1001, 1004)),
    ],
)
def test_a_pan_with_a_cut_in_it_is_a_sequence(tmp_path, name, numbers):
    for place, number in enumerate(numbers):
        scene = Image.fromarray(noise(3, 8, 3, dtype=np.uint8, seed=place // 6)).resize((128, 48))
        scene.crop((place, 0, place + 64, 48)).save(tmp_path / (name % number))
    assert summary(tmp_path) == ("sequence", list(numbers))


@pytest.mark.parametrize("names", [["cat.png", "dog.png"], ["a.0001.png", "a.0002.png"]])
def test_a_movie_among_pictures_is_named(make, names, caplog):
    (make(*names) / "clip.MOV").touch()
    assert len(open_source(make()).numbers) == 2
    assert "clip.MOV" in caplog.text


@pytest.mark.parametrize("name", ["My%20dog.png", "C#.png", "~wave.png"])
def test_an_odd_name_is_the_one_typed(make, name):
    folder = make("C1.png")
    with pytest.raises(CsbError, match="does not exist"):
        open_source(folder / name)
    source = open_source(make(name) / name)
    assert naming.picture_paths(source, [1], folder / "o" / name) == {1: folder / "o" / name}


@pytest.mark.parametrize("name", ["a.%04d.png", "a.%04d.left.png"])
def test_one_file_of_a_sequence_keeps_its_number_and_says_it_is_alone(make, name, caplog):
    folder = make(name % 7)
    naming.picture_paths(source := open_source(folder / (name % 7)), source.numbers, "b.####.png")
    assert not caplog.text
    make(name % 8)
    (path,) = naming.picture_paths(source, source.numbers, "b.####.png").values()
    assert path.name == "b.0007.png"
    assert naming.movie_path(source, "b.mp4")
    assert caplog.text.count(f"name the source {folder / name.replace('%04d', '####')}") == 2


def test_a_thumbnail_beside_a_sequence_is_reported(make, caplog):
    assert summary(make("a.1001.png", "a.1002.png", "thumb.jpg")) == ("sequence", [1001, 1002])
    assert "leaving out 1" in caplog.text


def test_several_sequences_are_listed(make):
    folder = make("a.0001.png", "a.0002.png", "b_001.png", "b_002.png")
    for name in ("", "a.##.png"):
        with pytest.raises(CsbError, match=r"(?s)a\.####\.png  1-2.*b_###\.png  1-2"):
            open_source(folder / name)


@pytest.mark.parametrize("name", ["", "gone.png", "gone.mp4", "gone.####.png", "gone/a.####.png"])
def test_nothing_there(tmp_path, name):
    with pytest.raises(CsbError, match=tmp_path.name):
        open_source(tmp_path / name)


def test_a_bad_frame_is_named(make):
    source = open_source(make("a.1.png", "a.2.png", "a.3.png", "a.4.png") / "a.#.png")
    make("a.2.png", size=(4, 4))
    source.path(3).unlink()
    source.path(4).write_bytes(source.path(4).read_bytes()[:45])
    for number, cause in [(2, "is 4x4"), (3, "cannot be read"), (4, "is damaged")]:
        with pytest.raises(CsbError, match=rf"a\.{number}\.png \(frame {number}\) {cause}"):
            source.read(number)


def test_a_fingerprint_follows_the_content(make):
    folder = make("a.tga")
    source = open_source(folder / "a.tga")
    before = source.fingerprint(1)
    assert open_source(shutil.copy(folder / "a.tga", folder / "b.tga")).fingerprint(1) == before
    make("a.tga", colour=1)
    assert source.fingerprint(1) != before


def test_messages_leave_the_wording_of_settings_to_the_front(make):
    def as_flag(mention):
        return f"--{mention.name}"

    path = make("a.png") / "a.png"
    assert open_source(path, ReadOptions("sRGB")).reason.worded(as_flag) == "from --colorspace"
    with pytest.raises(CsbError) as refusal:
        open_source(path, ReadOptions(layer="diffuse"))
    assert refusal.value.message.worded(as_flag).endswith("Leave out --layer.")


def test_a_huge_header_is_refused(make):
    path = make("a.png") / "a.png"
    data = bytearray(path.read_bytes())
    data[16:24] = struct.pack(">II", 40000, 1)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    path.write_bytes(data)
    with pytest.raises(CsbError, match="past the limit"):
        open_source(path)


def test_a_still_loads_neither_av_nor_openexr(make):
    code = (
        "import sys; from csb_plugin.media import mask, open, style, write;"
        "open.open_source(sys.argv[1]).read(1);"
        "assert not {'av', 'OpenEXR', 'csb_plugin.media.colour.ocio'} & sys.modules.keys()"
    )
    assert subprocess.run([sys.executable, "-c", code, make("a.png") / "a.png"]).returncode == 0


def test_phone_and_raw_files_are_named_as_unread(tmp_path, caplog):
    (tmp_path / "IMG_0001.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    Image.new("RGB", (8, 8)).save(tmp_path / "IMG_0002.JPG")
    assert len(open_source(tmp_path).numbers) == 1
    assert ".heic files" in caplog.text
    with pytest.raises(CsbError, match=r"does not read \.HEIC"):
        open_source(tmp_path / "IMG_0001.HEIC")
