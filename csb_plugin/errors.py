"""Errors and messages. They carry the settings that they mention, and each front names those."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Mention:
    """A setting by its Python name, with the value to give it. True turns a switch on."""

    name: str
    value: object = None

    def __str__(self) -> str:
        return self.name if self.value is None else f"{self.name}={self.value!r}"


Wording = Callable[[Mention], str]
Part = str | Mention


class Message(str):
    """Text in Python's words, which `worded` gives again in a front's."""

    parts: tuple[Part, ...]

    def __new__(cls, *parts: Part) -> Self:
        self = super().__new__(cls, "".join(map(str, parts)))
        self.parts = tuple(x for part in parts for x in getattr(part, "parts", [part]))
        return self

    def worded(self, wording: Wording) -> str:
        return "".join(wording(part) if isinstance(part, Mention) else part for part in self.parts)


class CsbError(Exception):
    """Something the user can put right. The message names the cause and the cure."""

    def __init__(self, *parts: Part) -> None:
        self.message = Message(*parts)
        super().__init__(self.message)


def worded_record(record: logging.LogRecord, wording: Wording) -> str:
    """A log line whose arguments may be mentions, messages or errors."""

    def worded(value: object) -> object:
        value = value.message if isinstance(value, CsbError) else value
        return Message(value).worded(wording) if isinstance(value, (Mention, Message)) else value

    return str(record.msg) % tuple(map(worded, record.args)) if record.args else str(record.msg)
