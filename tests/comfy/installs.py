"""The two ways to install the pack, each from the working tree."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from .server import Server

ROOT = Path(__file__).resolve().parents[2]
CLONE_NAME = "ComfyUI-csb"


def as_clone(base):
    """With only what the registry's archive would hold."""
    server = Server(base, base / "custom_nodes" / CLONE_NAME, PYTHONPATH="")
    left_out = {ROOT / line for line in (ROOT / ".comfyignore").read_text().split()}
    left_out |= {ROOT / name for name in ("build", "dist", "runs")}

    def ignored(folder, names):
        return [name for name in names if name[0] == "." or Path(folder, name) in left_out]

    shutil.copytree(ROOT, server.library, ignore=ignored)
    return _with_probes(server)


def as_wheel(base):
    server = Server(base, base / "site", PYTHONPATH=str(base / "site"))
    build = [sys.executable, "-P", "-m", "hatchling", "build", "-t", "wheel", "-d", base]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(base.glob("*.whl"))) as wheel:
        wheel.extractall(server.library)
    server.command("comfy", "install", base)
    return _with_probes(server)


def _with_probes(server):
    shutil.copy(Path(__file__).with_name("probe.py"), server.custom_nodes)
    return server
