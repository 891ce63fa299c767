"""Writing a preset as one self-contained file, with what people edit at the top."""

import base64
from pathlib import Path
from typing import Any

import yaml

from ..atomic import atomic_path
from ..errors import CsbError
from ..limits import MAX_YAML_BYTES
from ..media.paths import real
from .look import SETTINGS
from .preset import Preset
from .reading import FORMAT, TEXT_KEYS
from .style import Style


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(
    bytes,
    lambda dumper, data: dumper.represent_scalar(
        "tag:yaml.org,2002:str", base64.encodebytes(data).decode(), "|"
    ),
)
_Dumper.add_representer(
    tuple, lambda dumper, keys: dumper.represent_mapping("tag:yaml.org,2002:map", keys, True)
)


def write_preset(preset: Preset, path: Path, overwrite: bool = False) -> None:
    styles = [_entry(style, preset.style_size, real(path).parent) for style in preset.styles]
    data = _dump(preset, styles).encode()
    if len(data) > MAX_YAML_BYTES:
        raise CsbError(f"The preset would pass {MAX_YAML_BYTES >> 20} MB. Lower its style-size.")
    try:
        if not path.parent.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
        with atomic_path(path, replace=overwrite) as partial:
            partial.write_bytes(data)
    except FileExistsError:
        raise CsbError(f"{path} exists. Choose another name, or ask to overwrite it.") from None
    except OSError as error:
        raise CsbError(f"{path} cannot be written: {error.strerror}.") from error


def describe(preset: Preset) -> str:
    """The file as a person reads it: its blocks of data are named, not shown."""
    return _dump(preset, [_summary(style) for style in preset.styles])


def _dump(preset: Preset, styles: list[dict[str, Any]]) -> str:
    document = {
        "format": FORMAT,
        **{key: getattr(preset, key) for key in TEXT_KEYS if getattr(preset, key)},
        **{setting.key: getattr(preset, setting.name) for setting in SETTINGS},
        "styles": styles,
    }
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def _summary(style: Style) -> dict[str, Any]:
    entry: dict[str, Any] = {"name": style.name, "weight": style.weight}
    if style.mask is not None:
        entry["mask"] = str(style.mask)
    entry["picture"] = "included" if style.picture else "not included"
    entry["code"] = f"cached for weights {style.code.origin.fingerprint}" if style.code else "none"
    return entry


def _entry(style: Style, style_size: int, folder: Path) -> dict[str, Any]:
    entry: dict[str, Any] = {"name": style.name, "weight": style.weight}
    if style.mask is not None:
        entry["mask"] = style.mask.stored(folder)
    if style.code:
        origin = {
            key.replace("_", "-"): value for key, value in style.code.origin._asdict().items()
        }
        entry["code"] = origin | {"values": style.code.values}
    if style.picture:
        entry["picture"] = {"png": style.picture.within(style_size).png()}
    return entry
