"""Metadata that tells where a picture was taken, or with whose equipment."""

import re
from collections.abc import Iterable

WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
IDENTIFIER = re.compile(r"serial(?!i[sz])|\bsn\b|(camera|body|lens|device) ?(uuid|unique ?id)")
POSITION = re.compile(r"\bgps|longitude|\b(lat|lon|lng)$")
# Exposure has a latitude and the sun an altitude, so what they are said of matters.
COORDINATE = re.compile(r"(latitude|altitude)")
PLACE = re.compile(r"cam|loc|geo|pos|site|shoot|capture|drone|flight|absolute|relative|exif|gnss")
# Under any name: a phone's +48.85+002.29/, or fields inside XMP.
PRIVATE_VALUE = re.compile(rb"^[+-]\d\d\.\d+[+-]\d{3}\.\d|GPSL(at|ong)itude|:\w*SerialNumber")


def private_names(names: Iterable[str]) -> set[str]:
    """Those of one file's attributes that hold a position or a serial number."""
    names = list(names)
    folded = {name.casefold() for name in names}
    return {name for name in names if _is_private(name, folded)}


def is_private_value(value: bytes) -> bool:
    return bool(PRIVATE_VALUE.search(value))


def _is_private(name: str, beside: set[str]) -> bool:
    words = _words(name)
    if IDENTIFIER.search(words) or POSITION.search(words):
        return True
    own = _words(re.split("[:/]", name)[-1])
    if not COORDINATE.search(own):
        return False
    has_longitude = COORDINATE.sub("longitude", name.casefold()) in beside
    return has_longitude or bool(COORDINATE.fullmatch(own) or PLACE.match(own))


def _words(name: str) -> str:
    return " ".join(WORD.findall(name)).lower()
