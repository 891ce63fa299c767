"""An installed copy paints the example from outside the checkout, without a network."""

import shutil
import subprocess
import sys

import av
import pytest

from .fakes import EXAMPLES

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
    root = EXAMPLES.parent
    if kind == "git" and not (root / ".git").exists():
        pytest.skip("not a git checkout")
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation"]
    source = f"git+{root.as_uri()}" if kind == "git" else root
    subprocess.run([*pip, "--target", tmp_path / "site", source], check=True)
    shutil.copy(EXAMPLES / "clip.mp4", tmp_path)
    subprocess.run([sys.executable, "-c", OFFLINE], cwd=tmp_path, check=True)
    with av.open(tmp_path / "painted.mp4") as movie:
        assert [frame.width for frame in movie.decode(video=0)] == [960] * 3
