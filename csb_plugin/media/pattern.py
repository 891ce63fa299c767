"""Names of numbered files: shot.####.exr. Imports nothing heavy."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import filterfalse
from pathlib import Path

from ..errors import CsbError
from .formats import is_image

# A short token must stand apart from the words around it, or it is part of a plain name:
# C#.png, icon@2x.png, take #3.png, My%20dog.png, 100%done.png, $Fun.png. A mark that ends a word,
# as in frame#.png, may be either; after the letter of a note it is a sharp.
TOKEN = re.compile(
    r"""(?P<marks> \#{2,} | @{2,} | (?<![^._ -]) [#@] (?![^._-]) )
      | (?: (?<=[^\W_]{2}) | (?<=[^\W_A-G]) ) (?P<attached> [#@] ) (?![^._-])
      | %(?P<printf> 0[0-9]{1,2} | [0-9]? (?!d[^\W_]) )d
      | \$F(?P<houdini> [0-9]? )(?![^\W_])
      | \$\{F(?P<braced> [0-9]? )\}""",
    re.VERBOSE,
)
URL_ESCAPE = re.compile(r"%[2-9a-f][0-9a-f]", re.IGNORECASE)
# A hyphen is a sign only after another separator: a.-001 is frame -1, and a-001 is frame 1.
NUMBER = re.compile(r"((?:(?<![^._ -])-)?[0-9]+)")
VERSION_PREFIX = re.compile(r"(?:^|[._ -])[vV]$")


@dataclass(frozen=True)
class Pattern:
    """`padding` counts a minus sign, as printf does: frame -1 of #### is -001."""

    folder: Path
    prefix: str
    padding: int
    suffix: str

    def __str__(self) -> str:
        marked = self.folder / f"{self.prefix}{'#' * self.padding}{self.suffix}"
        printf = self.folder / f"{self.prefix}%0{self.padding}d{self.suffix}"
        return str(marked if parse_pattern(marked) == self else printf)

    def path(self, number: int) -> Path:
        return self.folder / self._name(number)

    def number(self, name: str) -> int | None:
        """The frame that a file of this name holds, if it is one of the pattern's."""
        digits = name[len(self.prefix) : len(name) - len(self.suffix)]
        if re.fullmatch("-?[0-9]+", digits) and self._name(int(digits)) == name:
            return int(digits)
        return None

    def scan(self) -> list[int]:
        """The frames on disk, ascending."""
        numbers = (self.number(path.name) for path in _entries(self.folder))
        return sorted(number for number in numbers if number is not None)

    def _name(self, number: int) -> str:
        return f"{self.prefix}{number:0{self.padding}d}{self.suffix}"


def parse_pattern(text: str | Path, *, of_one_picture: bool = False) -> Pattern | None:
    """None for a plain name. Only the last token of the file's name counts, none of a folder's.

    A mark that ends a word counts only if there is no other, and never `of_one_picture`.
    """
    path = Path(text)
    found = list(TOKEN.finditer(path.name))
    tokens = [each for each in found if not each["attached"]] or ([] if of_one_picture else found)
    if not tokens:
        return None
    token = tokens[-1]
    width = token["printf"] or token["houdini"] or token["braced"] or len(token["marks"] or "")
    prefix, suffix = path.name[: token.start()], path.name[token.end() :]
    if URL_ESCAPE.fullmatch(token[0]) and URL_ESCAPE.search(prefix + suffix):  # a%5b1%5d.png
        return None
    return Pattern(path.parent, prefix, max(int(width), 1), suffix)


def frame_number(path: Path) -> int | None:
    """The number that ends a file's name, unless it is a version."""
    *head, tail = NUMBER.split(path.stem)
    return int(head[-1]) if head and not tail and not VERSION_PREFIX.search(head[-2]) else None


def list_files(folder: Path) -> list[Path]:
    """The files in a folder, 2 before 10. Hidden ones, such as macOS's ._ files, are left."""
    paths = (path for path in _entries(folder) if path.name[0] != ".")
    return sorted(filterfalse(os.path.isdir, paths), key=_natural_order)


def list_pictures(folder: Path) -> list[Path]:
    return list(filter(is_image, list_files(folder)))


def find_sequences(paths: Iterable[Path]) -> dict[Pattern, list[int]]:
    """Numbered files, grouped by the last number in their names that varies."""
    alike: dict[tuple[Path, str, tuple[str, ...]], list[list[str]]] = defaultdict(list)
    for path in paths:
        pieces = NUMBER.split(path.stem)
        if len(pieces) > 1:
            alike[path.parent, path.suffix, tuple(pieces[::2])].append(pieces)
    return {
        Pattern(folder, prefix, padding, rest + suffix): sorted(numbers)
        for (folder, suffix, _), names in alike.items()
        for (prefix, rest), digits in _around_frame_number(names).items()
        for padding, numbers in _by_padding(digits).items()
        if not VERSION_PREFIX.search(prefix)
    }


def _around_frame_number(names: list[list[str]]) -> dict[tuple[str, str], list[str]]:
    places = range(len(names[0]) - 2, 0, -2)
    varying = (at for at in places if any(pieces[at] != names[0][at] for pieces in names))
    place = next(varying, places[0])
    groups = defaultdict(list)
    for pieces in names:
        groups["".join(pieces[:place]), "".join(pieces[place + 1 :])].append(pieces[place])
    return groups


def _by_padding(digits: list[str]) -> dict[int, list[int]]:
    """Leading zeros fix a padding. A number without them joins the widest one that it fills."""
    digits = [text for text in digits if f"{int(text):0{len(text)}d}" == text]  # not -0
    padded = {len(text) for text in digits if str(int(text)) != text}
    shortest = min(map(len, digits), default=1)
    groups = defaultdict(list)
    for text in digits:
        groups[max((n for n in padded if n <= len(text)), default=shortest)].append(int(text))
    return groups


def _natural_order(path: Path) -> tuple[list[str | int], str]:
    pieces = re.split("([0-9]+)", path.name.casefold())
    return [int(piece) if at % 2 else piece for at, piece in enumerate(pieces)], path.name


def _entries(folder: Path) -> Iterator[Path]:
    try:
        yield from folder.iterdir()
    except OSError as error:
        raise CsbError(
            f"The folder {folder} cannot be read: {error.strerror}. Check its name and permissions."
        ) from error
