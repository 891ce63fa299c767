"""Installs get the tested releases, and paint the example from anywhere without a network."""

import shutil
import subprocess
import sys
import tomllib

import av
import pytest
from packaging.requirements import Requirement

from .fakes import EXAMPLES

ROOT = EXAMPLES.parent
OFFLINE = """
import pathlib, sys

def refuse(event, _):
    assert not event.startswith("socket."), event

sys.addaudithook(refuse)
sys.path.insert(0, "site")
import csb_plugin
from csb_plugin.cli.main import main

assert pathlib.Path(csb_plugin.__file__).parts[-3] == "site"
sys.exit(main("render clip.mp4 -o painted.mp4 --preset starry-night --frames 1-3".split()))
"""


@pytest.mark.parametrize("kind", ["wheel", "git"])
def test_an_install_renders_the_example(tmp_path, kind):
    if kind == "git" and not (ROOT / ".git").exists():
        pytest.skip("not a git checkout")
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation"]
    source = f"git+{ROOT.as_uri()}" if kind == "git" else ROOT
    subprocess.run([*pip, "--target", tmp_path / "site", source], check=True)
    shutil.copy(EXAMPLES / "clip.mp4", tmp_path)
    subprocess.run([sys.executable, "-c", OFFLINE], cwd=tmp_path, check=True)
    with av.open(tmp_path / "painted.mp4") as movie:
        assert [frame.width for frame in movie.decode(video=0)] == [960] * 3


def test_every_dependency_is_pinned_within_its_range():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = dict(line.lower().split("==") for line in lines if "==" in line)
    extras = (each for extra in project["optional-dependencies"].values() for each in extra)
    for wanted in map(Requirement, [*project["dependencies"], *extras]):
        if wanted.name != project["name"]:
            assert pins[wanted.name.lower()] in wanted.specifier


@pytest.mark.skipif(sys.platform == "win32", reason="a shell script")
def test_setup_installs_again_only_when_the_pins_or_the_project_change(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (pip := tmp_path / ".venv/bin/pip").parent.mkdir(parents=True)
    pip.write_text('#!/bin/sh\necho "$@" >>calls\n')
    pip.chmod(0o755)
    inputs = [tmp_path / "constraints.txt", tmp_path / "pyproject.toml"]

    def installs_so_far():
        subprocess.run([tmp_path / "scripts/setup"], check=True)
        return (tmp_path / "calls").read_text().count("-c constraints.txt -e .")

    for path in inputs:
        path.write_text("old")
    assert [installs_so_far(), installs_so_far()] == [1, 1]
    for count, path in enumerate(inputs, 2):
        path.write_text("new")
        assert installs_so_far() == count
