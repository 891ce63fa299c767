"""Argparse, made to drop nothing that was typed: its own actions keep only a flag's last value."""

import argparse
import re
from pathlib import Path
from typing import Any, NoReturn

from ..media.paths import at_home


class Parser(argparse.ArgumentParser):
    """For one command line. A flag either collects its values, or refuses a second, other one."""

    def __init__(self, **keywords: Any) -> None:
        super().__init__(allow_abbrev=False, **keywords)
        # So that -5--2 and -5:0,5:1 are values, as they are from Python 3.14 on.
        self._negative_number_matcher = re.compile(r"-\.?\d")
        self._given: dict[str, object] = {}
        for name in (None, "store"):
            self.register("action", name, _Single)

    def note(self, name: str, value: object) -> None:
        if self._given.setdefault(name, value) != value:
            self.error(f"{name} is given twice, with different values. Keep one")

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message.rstrip('.')}. See {self.prog} --help.\n")


class _Single(argparse.Action):
    def __call__(self, parser: Any, namespace: Any, value: Any, flag: str | None = None) -> None:
        parser.note(max(self.option_strings, key=len, default=self.dest), value)
        setattr(namespace, self.dest, value)


class OnOrOff(argparse.BooleanOptionalAction):
    def __call__(self, parser: Any, namespace: Any, value: Any, flag: str | None = None) -> None:
        super().__call__(parser, namespace, value, flag)
        parser.note(self.option_strings[0], getattr(namespace, self.dest))


class Assignments(argparse.Action):
    """Collects KEY=VALUE words."""

    def __call__(self, parser: Any, namespace: Any, words: Any, flag: str | None = None) -> None:
        for key, _, value in (word.partition("=") for word in words):
            parser.note(f"{flag} {key}", value)
        setattr(namespace, self.dest, [*getattr(namespace, self.dest), *words])


def path_argument(text: str) -> Path:
    return Path(at_home(text))
