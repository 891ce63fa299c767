"""Presets by name: the user's folder first, then the bundled one."""

import os
import re
from contextlib import suppress
from pathlib import Path

import platformdirs

from ..documents import plain_name, suggestion
from ..errors import CsbError
from ..media.paths import at_home

SUFFIXES = (".yaml", ".yml")


def user_folder() -> Path:
    return platformdirs.user_config_path("csb", appauthor=False) / "presets"


def bundled_folder() -> Path:
    """Inside the package in a wheel, and beside it in a clone."""
    package = Path(__file__).resolve().parents[1]
    return package / "presets" if (package / "presets").is_dir() else package.parent / "presets"


def list_presets() -> dict[str, Path]:
    found = {
        plain_name(path.stem): path
        for folder in (bundled_folder(), user_folder())
        for path in sorted(folder.glob("[!.]*"))
        if path.suffix.lower() in SUFFIXES
    }
    return dict(sorted(found.items()))


def find_preset(name_or_path: str | Path) -> Path:
    if _is_path(name_or_path):
        path = Path(at_home(name_or_path))
        if not os.path.isfile(path):  # noqa: PTH113
            raise CsbError(f"There is no preset file {path}. csb preset list shows the names.")
        return path
    name, presets = str(name_or_path), list_presets()
    if plain_name(name) not in presets:
        raise CsbError(f"There is no preset named {name!r}. {suggestion(name, presets)}")
    return presets[plain_name(name)]


def path_for_saving(name_or_path: str | Path) -> Path:
    path = _named_for_saving(name_or_path)
    try:
        with suppress(FileNotFoundError):
            path.stat()
    except OSError as error:
        raise CsbError(f"{path} cannot be written: {error.strerror}.") from error
    return path


def _named_for_saving(name_or_path: str | Path) -> Path:
    if _is_path(name_or_path):
        path = Path(at_home(name_or_path))
        if path.suffix.lower() not in SUFFIXES:
            raise CsbError(f"A preset file's name ends in .yaml, and {path} does not.")
        return path
    name = plain_name(str(name_or_path))
    if not re.fullmatch(r"\w[\w.+()-]{0,99}", name):
        raise CsbError(f"{name!r} cannot name a preset. Use up to 100 letters, digits and dashes.")
    existing = list_presets().get(name)
    own = existing is not None and existing.parent == user_folder()
    return existing if existing and own else user_folder() / f"{name}.yaml"


def _is_path(name_or_path: str | Path) -> bool:
    text = str(name_or_path)
    return isinstance(name_or_path, Path) or text.lower().endswith(SUFFIXES) or "/" in text
