"""Templates are run by the reference implementation of Open Job Description."""

import os
import subprocess
import sys
from pathlib import Path

import yaml

from csb_plugin.network import load_model

from ..jobs.support import assert_same_frames, contents, shot
from ..media.movie.tools import PATTERN, TONE, make, sound
from ..systems import posix_only

AWKWARD = "-é {{Param.Output}} $(touch x); 'a\" *"


def openjd(*words):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = [sys.executable, "-m", "openjd", *map(str, words)]
    done = subprocess.run(command, env=os.environ | {"PATH": path}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@posix_only("quotes and stars in names")
def test_a_sequence_in_chunks_whatever_its_name(csb, project):
    plate = shot(project / AWKWARD, 9, first=-4, name=AWKWARD)
    flags = "--style wave.png --strength -4:0.5,4:1 --mask ink.png --frames=-4-0,2-4"
    csb(f"farm {flags} --chunk 4 --job jobs/job.yaml -o", f"./jobs/{AWKWARD}.v1/", plate)
    csb(f"render {flags} -o single", plate)
    (project / "wave.png").unlink()
    assert openjd("run", "jobs/job.yaml").count("4 frames to render") == 2
    assert_same_frames(project / f"jobs/{AWKWARD}.v1", project / "single")


def test_a_movie_is_assembled_with_its_sound(csb, project):
    source = make(project / "in.mov", PATTERN.replace("d=2", "d=3"), TONE, "-s 48x32")
    flags = "in.mov --style wave.png --codec hevc --quality 60 --frames=3-66"
    csb(f"farm {flags} -o out/b.mp4 --job job.yaml")
    csb(f"render {flags} -o single/b.mp4")
    printed = openjd("run", project / "job.yaml")
    for words in ("60 frames to render", ": 4 frames to render", "0 frames to render, 64 done"):
        assert words in printed
    assert contents(project / "out") == contents(project / "single")
    assert 0 < len(sound(project / "out/b.mp4")) < len(sound(source))


def test_the_template_pins_the_model_and_precision(csb, project, authors_folder):
    command = "farm in -o out --style wave.png --job job.yaml --device cuda --model"
    csb(command, authors_folder)
    parameters = yaml.safe_load((project / "job.yaml").read_text())["parameterDefinitions"]
    values = {each["name"]: each["default"] for each in parameters}
    assert values["ExpectModel"] == load_model(authors_folder).fingerprint
    assert (values["Model"], values["Precision"]) == (str(authors_folder), "fp16")
    assert not (project / "out").exists()
    assert "job.yaml exists" in csb(command, authors_folder, status=1)


def test_workers_overwrite_only_what_the_user_was_told_of(csb, project):
    command = "farm in -o out --style wave.png --job job.yaml"
    csb(f"{command} --overwrite")
    assert "--overwrite" not in (project / "job.yaml").read_text()
    csb("render in -o out --style ink.png --frames=1")
    assert "another look" in csb(command, status=1)
    assert "Replace  1 file" in csb(f"{command} --overwrite")
    assert "--overwrite" in (project / "job.yaml").read_text()


def test_a_master_and_a_review_share_their_tasks(csb, project):
    flags = "in --style wave.png --quality 60"
    csb(f"farm {flags} -o out/master/ -o out/b.mp4 --job job.yaml")
    csb(f"render {flags} -o single/master/ -o single/b.mp4")
    openjd("run", project / "job.yaml")
    assert contents(project / "out") == contents(project / "single")
