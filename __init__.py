"""What ComfyUI loads when this folder lies in its custom_nodes, under any name."""

import importlib
import importlib.util
import sys
from pathlib import Path

WEB_DIRECTORY = "web"


def comfy_entrypoint() -> object:
    if "csb_plugin" not in sys.modules:
        _import_library()
    return importlib.import_module(".nodes", __name__).comfy_entrypoint()


def _import_library() -> None:
    """By its location: on sys.path, this folder's `nodes` would hide ComfyUI's own."""
    start = Path(__file__).resolve().with_name("csb_plugin") / "__init__.py"
    spec = importlib.util.spec_from_file_location("csb_plugin", start)
    assert spec and spec.loader
    sys.modules[spec.name] = library = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(library)
