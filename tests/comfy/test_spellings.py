"""On macOS a folder has many spellings, and realpath keeps the one that was typed."""

import importlib.util
import sys
from types import SimpleNamespace

import pytest

from csb_plugin import CsbError

from .installs import ROOT


@pytest.mark.skipif(sys.platform != "linux", reason="makes two names that differ only in case")
def test_a_read_only_root_is_so_in_any_letter_case(tmp_path, monkeypatch):
    (tmp_path / "show/plates").mkdir(parents=True)
    (tmp_path / "show/PLATES").symlink_to("plates")
    folders = SimpleNamespace(
        get_output_directory=lambda: tmp_path / "show",
        get_input_directory=lambda: tmp_path / "show/plates",
        get_system_user_directory=lambda _: tmp_path,
    )
    monkeypatch.setitem(sys.modules, "folder_paths", folders)
    spec = importlib.util.spec_from_file_location("paths", ROOT / "nodes/paths.py")
    spec.loader.exec_module(paths := importlib.util.module_from_spec(spec))
    monkeypatch.setattr(paths, "_real", paths._normal)
    paths.Guard().check(tmp_path / "show/Paint/a.exr", True)
    with pytest.raises(CsbError, match="may only read"):
        paths.Guard().check(tmp_path / "show/PLATES/a.exr", True)
