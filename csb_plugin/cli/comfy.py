"""csb comfy"""

import argparse
import importlib.util
import logging
import shutil
import sys
from pathlib import Path

from ..errors import CsbError
from ..preset.library import bundled_folder
from .parser import path_argument

log = logging.getLogger(__name__)

HELP = "add the nodes to a ComfyUI"
EXAMPLES = "example_workflows"
MARK = b"# Written by csb comfy install. Delete this folder to remove the nodes.\n"
LOADER = b"""\
from csb_plugin.preset.library import bundled_folder

__path__.append(str(bundled_folder().parent))
WEB_DIRECTORY = str(bundled_folder().parent / "web")

from .nodes import comfy_entrypoint
"""


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    install = actions.add_parser(
        "install", help=HELP, description="Run this with the Python that runs ComfyUI."
    )
    install.add_argument("folder", type=path_argument, metavar="FOLDER", help="ComfyUI's folder")


def run(arguments: argparse.Namespace) -> int:
    pack = _custom_nodes(arguments.folder) / "csb"
    try:
        _write_pack(pack)
    except OSError as error:
        raise CsbError(f"{pack} cannot be written: {error.strerror}.") from error
    print(f"Installed in {pack}. Restart ComfyUI, and search its nodes for CSBNet.")
    if not importlib.util.find_spec("comfyui_frontend_package"):
        log.warning(
            "%s is not ComfyUI's Python. The nodes load only if csb is installed there too.",
            sys.executable,
        )
    return 0


def _custom_nodes(folder: Path) -> Path:
    """The portable build keeps ComfyUI one folder down."""
    for place in (folder, folder / "custom_nodes", folder / "ComfyUI" / "custom_nodes"):
        if place.is_dir() and place.absolute().name == "custom_nodes":
            return place
    raise CsbError(f"{folder} has no custom_nodes folder. Name the folder that ComfyUI is in.")


def _write_pack(pack: Path) -> None:
    """ComfyUI looks for examples only in the pack's own folder, so they are copied."""
    loader = pack / "__init__.py"
    is_ours = loader.is_file() and loader.read_bytes().startswith(MARK)
    if not is_ours and pack.exists() and any(pack.iterdir()):
        raise CsbError(f"{pack} exists already. A clone needs no install; else move it away first.")
    (pack / EXAMPLES).mkdir(parents=True, exist_ok=True)
    loader.write_bytes(MARK + LOADER)
    for example in bundled_folder().with_name(EXAMPLES).iterdir():
        shutil.copyfile(example, pack / EXAMPLES / example.name)
