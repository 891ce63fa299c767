"""Renders, resuming, names and presets, with the Windows builds of the libraries."""

import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import av
import numpy as np
import pytest

from csb_plugin import Preset
from csb_plugin.cli.console import Progress

from ..fakes import EXAMPLES
from ..jobs.support import contents, levels, shot

LOOK = "--style wave.png --precision fp32"
ODD_NAMES = ["naïve 雪 🎨", "take #3 [v2] (final)", "50% & more; it's {ok}", "~wave, $1^"]


def decoded(path):
    with av.open(path) as movie:
        return np.stack([frame.to_ndarray(format="rgb24") for frame in movie.decode(video=0)])


@pytest.mark.parametrize("suffix", ["mp4", "mov", "mkv", "webm"])
def test_a_movie_shows_what_its_frames_do(csb, suffix):
    csb(f"render in -o frames {LOOK}")
    csb(f"render in -o b.{suffix} {LOOK}")
    expected = np.stack([levels(path) for path in sorted(Path("frames").iterdir())])
    source = np.stack([levels(path) for path in sorted(Path("in").iterdir())])
    found = decoded(f"b.{suffix}")
    assert np.abs(found - expected).mean() < np.abs(found - source).mean() / 2
    assert "4 done already" in csb(f"render in -o b.{suffix} {LOOK}")
    assert not list(Path().glob(".*"))


def test_the_example_renders_with_a_bundled_preset(csb):
    csb("render -o b.mp4 --preset starry-night --frames 1-2", EXAMPLES / "clip.mp4")
    assert decoded("b.mp4").shape == (2, *decoded(EXAMPLES / "clip.mp4").shape[1:])


def test_exrs_are_written_read_and_resumed(csb, project):
    csb(f"render in -o plates/a.####.exr {LOOK} --strength 0")
    csb(f"render plates -o whole {LOOK}")
    assert np.abs(levels(project / "whole/a.0004.exr") - levels("plates/a.0004.exr")).mean() > 2
    csb(f"render plates -o out {LOOK} --frames 1-2")
    assert "2 done already" in csb(f"render plates -o out {LOOK}")
    assert contents(project / "out") == contents(project / "whole")


def test_a_killed_render_resumes_to_the_same_bytes(csb, project):
    shot(project / "long", 60, size=(16, 16))
    command = f"render long {LOOK} -o out/b.####.exr"
    with subprocess.Popen([sys.executable, "-m", "csb_plugin", *command.split()]) as process:
        while process.poll() is None and not list(project.glob("out/*.exr")):
            time.sleep(0.01)
        process.kill()
    kept = len(list(project.glob("out/*.exr")))
    assert kept and f" {kept} done already" in csb(command)
    csb(command.replace("out/", "whole/"))
    assert contents(project / "out") == contents(project / "whole")


def test_ctrl_break_stops_it_cleanly(csb, project, monkeypatch):
    """Raised from within, since Wine cannot send it to another process."""
    with monkeypatch.context() as patch:
        patch.setattr(Progress, "__call__", lambda *_: signal.raise_signal(signal.SIGBREAK))
        printed = csb(f"render in -o b.mp4 {LOOK}", status=128 + signal.SIGBREAK)
    assert "Run the same command again" in printed and not list(project.rglob("*.partial"))
    csb(f"render in -o b.mp4 {LOOK}")
    assert len(decoded("b.mp4")) == 4


@pytest.mark.parametrize("name", ODD_NAMES)
def test_odd_names_pass_through_every_library(csb, project, name):
    source = shot(project / name, 2, name=name)
    style = shutil.copy("wave.png", project / f"{name}.png")
    for suffix in ("####.exr", "####.tif", "mov", "####.jpg"):
        output = project / name / "out" / f"{name}.{suffix}"
        csb("render --style", style, source, "-o", output)
        assert "2 done already" in csb("render --style", style, source, "-o", output)
        source = output
    assert len(contents(output.parent)) == 7


@pytest.mark.parametrize(
    "name", ["take:1.png", "what?.mp4", "a|b/c.png", "x" * 300 + ".png"], ids=len
)
def test_a_name_that_windows_forbids_is_refused_before_painting(csb, project, name):
    before = contents(project)
    assert "Windows allows" in csb(f"render wave.png {LOOK} -o", project / name, status=1)
    assert contents(project) == before


def test_a_tilde_is_the_home_folder_only_by_itself(csb, project, monkeypatch):
    monkeypatch.setenv("USERPROFILE", str(project / "in"))
    monkeypatch.setenv("USERNAME", "in")
    shutil.copy("wave.png", "~wave.png")
    csb("render --style ~wave.png -o ~out.png", "~\\a.0001.png")
    assert (project / "~out.png").is_file()


def test_a_drive_that_is_not_there_is_named(csb):
    drive = next(f"{letter}:" for letter in "QRSTUVW" if not Path(f"{letter}:/").exists())
    assert f"no drive {drive}" in csb(f"render in {LOOK} -o {drive}/out/", status=1)


@pytest.mark.parametrize("spelling", ["WAVE.PNG", "in\\..\\wave.png", "\\\\?\\{}\\wave.png"])
def test_a_source_is_known_by_any_spelling(csb, project, spelling):
    command = "render wave.png --style ink.png --overwrite -o"
    assert "which this render reads" in csb(command, spelling.format(project), status=1)


def test_a_preset_is_saved_listed_and_rendered(csb, project):
    csb("preset save Été --style wave.png --description '雪 on water'")
    assert "雪 on water" in csb("preset list")
    assert Preset.load("été").description == "雪 on water"
    csb("render in -o by-name --preset été")
    csb("render in -o by-style --style wave.png")
    assert contents(project / "by-name") == contents(project / "by-style")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_preset_survives_notepad(csb, project, encoding):
    csb("preset save a.yaml --style wave.png --description Été")
    shown, path = csb("preset show a.yaml"), project / "a.yaml"
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert csb("preset show", ".\\a.yaml") == shown
