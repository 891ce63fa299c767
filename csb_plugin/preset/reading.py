"""Reading a preset file. It runs no code, and opens nothing outside the file's own folder."""

import base64
import binascii
import functools
import os
import re
from pathlib import Path, PureWindowsPath

from ..documents import as_text, known_keys, located, read_document, shown
from ..errors import CsbError
from ..media.formats import is_image, is_movie
from ..media.paths import real
from ..settings import Number
from .bitmap import Bitmap
from .look import SETTINGS
from .masks import FromBitmap, FromChannel, FromFiles, MaskSource
from .preset import Preset
from .style import Code, Origin, Style

FORMAT = 1
TEXT_KEYS = ("description", "credit", "model")
_WHOLE = Number(-(10**6), 10**6, whole=True)


def read_preset(path: Path) -> Preset:
    with located(path):
        document = read_document(path, FORMAT)
        keys = known_keys(document, ["format", "styles", *TEXT_KEYS, *(s.name for s in SETTINGS)])
        keys.pop("format", None)
        for key in keys.keys() & TEXT_KEYS:
            with located(key):
                as_text(keys[key])
        entries = keys.pop("styles", None)
        if not isinstance(entries, list):
            raise CsbError("styles: expected a list whose entries start like '- picture: a.jpg'.")
        styles = []
        for number, entry in enumerate(entries, 1):
            with located(f"style {number}"):
                styles.append(_style(entry, real(path).parent))
        return Preset(styles=tuple(styles), read_from=frozenset([path.absolute()]), **keys)


def _style(entry: object, folder: Path) -> Style:
    readers = {
        "name": as_text,
        "weight": lambda value: value,
        "picture": lambda value: _picture(value, folder),
        "mask": lambda value: _mask(value, folder),
        "code": _code,
    }
    keys = known_keys(entry, readers)
    if not keys.keys() & {"picture", "code"}:
        raise CsbError("has no picture. Add one, as in 'picture: wave.jpg'.")
    for key, value in keys.items():
        with located(key):
            keys[key] = readers[key](value)
    return Style(**keys)


def _picture(value: object, folder: Path) -> Bitmap:
    if isinstance(value, dict):
        return Bitmap(_bytes(known_keys(value, ["png"]).get("png")))
    path = _own_path(as_text(value), folder)
    if not path.is_file():
        raise CsbError(f"there is no file {value!r} in the preset's folder. Copy it there.")
    return Bitmap(path)


def _mask(value: object, folder: Path) -> MaskSource:
    if isinstance(value, dict):
        return FromBitmap(_picture(value, folder))
    text = as_text(value)
    is_path = is_image(text) or is_movie(text) or re.search(r"[/\\]", text)
    return FromFiles(_own_path(text, folder)) if is_path else FromChannel(text)


def _own_path(text: str, folder: Path) -> Path:
    written = PureWindowsPath(text)
    if not text.isprintable() or len(text.encode()) > 255:
        raise CsbError(f"{shown(text)} is not a file name. Put backslashes in 'single quotes'.")
    path = functools.reduce(_child, written.parts[bool(written.anchor) :], folder)
    if written.anchor or not real(path).is_relative_to(folder):
        raise CsbError(
            f"{text} is not a path inside the preset's folder, and a preset may read nothing "
            f"else. Copy it beside the preset and write {written.name}."
        )
    return path


def _child(folder: Path, name: str) -> Path:
    """Presets written on Windows or macOS may have a name in another letter case."""
    if not os.path.lexists(folder / name) and ".." not in folder.parts:
        alike = [path for path in folder.glob("*") if path.name.casefold() == name.casefold()]
        if len(alike) == 1:
            return alike[0]
    return folder / name


def _code(value: object) -> Code:
    names = [*Origin._fields, "values"]
    keys = known_keys(value, names)
    if missing := [name for name in names if name not in keys]:
        raise CsbError(f"lacks {missing[0]}. Delete the whole code, and it is rebuilt.")
    texts = as_text(keys["fingerprint"]), as_text(keys["picture"])
    origin = Origin(*texts, _WHOLE.read(keys["ks"]), _WHOLE.read(keys["style_size"]))
    return Code(origin, _bytes(keys["values"]))


def _bytes(value: object) -> bytes:
    try:
        return base64.b64decode("".join(as_text(value).split()), validate=True)
    except (binascii.Error, ValueError) as error:
        raise CsbError("its data is damaged. Restore the file, or save it again.") from error
