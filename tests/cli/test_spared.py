"""Neither finished work nor anything that a run reads is replaced."""

import os
import shutil

import OpenImageIO as oiio
import pytest
from PIL import Image

from csb_plugin import CsbError, Preset
from csb_plugin.media.movie import read_stamp as read_movie_stamp
from csb_plugin.media.write import read_stamp
from csb_plugin.models import DEFAULT_MODEL, bundled_models

from ..fakes import scene
from ..jobs.support import contents, paint, save, shot
from ..media.movie.tools import make

OWN = "styles:\n- picture: wave.png\n- {picture: wave.png, mask: ink.png}\n"


@pytest.mark.parametrize(
    ("first", "second"), [("in/a.####.png", "in/a.0003.png"), ("in/a.0003.png", "in")]
)
def test_a_file_alone_is_another_source_than_its_sequence(csb, project, first, second):
    csb(f"render {first} -o out/ --style wave.png")
    before = contents(project / "out")
    printed = csb(f"render {second} -o out/ --style wave.png", status=1)
    assert "another source" in printed and "changed" not in printed
    assert contents(project / "out") == before
    assert "changed" not in csb(f"render {second} -o out/ --style wave.png --overwrite")
    assert contents(project / "out")["a.0003.png"] != before["a.0003.png"]


def retouch(path):
    """By a program that keeps the file's tags."""
    edited = path.with_stem("edited")
    if path.stem == "b":
        make(edited, "-i", path, "-vf hflip -movflags use_metadata_tags")
        assert read_movie_stamp(edited)
    elif path.suffix == ".png":
        picture = oiio.ImageBuf(str(path))
        picture.setpixel(3, 3, (1, 0, 1))
        assert picture.write(str(edited)) and read_stamp(edited)
    else:
        data = bytearray(path.read_bytes())
        data[len(data) * 3 // 4] ^= 1
        edited.write_bytes(data)
        assert read_stamp(edited)
    edited.replace(path)


@pytest.mark.parametrize("name", ["#.png", "#.exr", "#.tif", "#.jpg", "#.dpx", "b.mp4", "b.mkv"])
def test_a_retouched_output_outlives_a_change_of_an_earlier_plate(csb, project, name):
    command = f"render in --style wave.png -o 'out/{name}'"
    csb(command)
    retouch(project / "out" / name.replace("#", "3"))
    retouched = contents(project / "out")
    assert "4 done already" in csb(command)
    save(project / "in/a.0002.png", scene(32, 48, 5))
    assert "has been edited" in csb(command, status=1)
    assert contents(project / "out") == retouched
    csb(f"{command} --overwrite")
    assert contents(project / "out") != retouched


def test_every_format_follows_its_plate_while_untouched(project):
    pictures = [f"out/#.{x}" for x in ("png", "exr", "tif", "jpg", "dpx", "webp", "tga")]
    outputs = pictures + [f"out/b.{x}" for x in ("mp4", "mov", "mkv", "webm", "gif", "webp")]
    paint("in", outputs)
    before = contents(project / "out")
    Image.open("out/1.png").verify()
    save(project / "in/a.0001.png", scene(32, 48, 5))
    paint("in", outputs)
    assert not before.items() & contents(project / "out").items()


@pytest.mark.parametrize(
    "command",
    [
        "render in/a.0001.png --preset own.yaml -o wave.png",
        "render in/a.0001.png --preset own.yaml -o ink.png",
        "render in/a.0001.png --preset own.yaml --style in/a.0002.png -o wave.png",
        "render in/a.0001.png --preset own.yaml --style in/a.0002.png -o ink.png",
        "render in/a.0001.png --preset own.yaml -o b.png -o own.png",
        "render in/a.0001.png --preset ink --model model.safetensors -o model.png",
        "farm in -o out --preset own.yaml --job own.yaml",
        "farm in -o out --preset job.preset.yaml --job job.yaml",
        "batch jobs.yaml",
        "preset save wave.yaml --style wave.png",
        "preset save wave.yaml --preset ink --mask wave.png",
        "preset sheet in -o config/presets/wave.png",
    ],
)
def test_overwrite_spares_what_the_run_reads(csb, project, command):
    (project / "own.yaml").write_text(OWN)
    (project / "job.preset.yaml").write_text(OWN)
    (project / "jobs.yaml").write_text("jobs: [{input: ink.png, output: jobs.png, preset: ink}]")
    shutil.copy(bundled_models()[DEFAULT_MODEL], "model.safetensors")
    (user := project / "config/presets").mkdir(parents=True)
    for name in ("own.yaml", "wave.png", "ink.png"):
        shutil.copy(name, user)
    for name in ("own.yaml", "jobs.yaml", "model.safetensors"):
        os.link(name, (project / name).with_suffix(".png"))
    os.link("wave.png", "wave.yaml")
    before = contents(project)
    assert "would replace" in csb(f"{command} --overwrite", status=1)
    assert contents(project) == before


def test_one_job_of_a_batch_spares_the_preset_picture_of_another(csb, project):
    (project / "own.yaml").write_text(OWN)
    first = "{input: in/a.0001.png, output: wave.png, preset: ink}"
    second = "{input: in, output: out, preset: own.yaml}"
    (project / "jobs.yaml").write_text(f"jobs: [{first}, {second}]")
    assert "which another job reads" in csb("batch jobs.yaml --overwrite", status=1)


def test_a_picture_given_in_python_is_spared_from_any_folder(project, monkeypatch):
    preset = Preset.from_style("wave.png").changed(strength=0.5)
    monkeypatch.chdir(shot(project / "in", 1).parent)
    with pytest.raises(CsbError, match="would replace"):
        paint("a.0001.png", "../wave.png", preset, overwrite=True)
