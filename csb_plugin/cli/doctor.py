"""csb doctor"""

import argparse
import importlib
import platform
from collections.abc import Iterator

from ..version import VERSION
from . import flags
from .console import print_table

HELP = "check this machine, and print a report to paste into a bug report"
LIBRARIES = ("torch", "numpy", "av", "OpenImageIO", "OpenEXR", "PIL")

Row = tuple[str, str]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Paint a small clip on the device and on the CPU, and compare the two."
    flags.add_flags(parser, {"machine": flags.named(flags.MACHINE, "device", "precision")})


def run(arguments: argparse.Namespace) -> int:
    rows = [
        ("csb", VERSION),
        ("Python", f"{platform.python_version()} on {platform.platform()}"),
        *map(_library, LIBRARIES),
    ]
    try:
        rows += _findings(flags.given(vars(arguments), flags.MACHINE))
    finally:
        print_table(rows)
    return int(any(label == "PROBLEM" for label, _ in rows))


def _library(name: str) -> Row:
    try:
        return name, importlib.import_module(name).__version__
    except (ImportError, OSError) as error:
        return "PROBLEM", f"{name} cannot be imported ({error}). Install it again."


def _findings(machine: dict[str, object]) -> Iterator[Row]:
    try:
        from ..jobs.checkup import findings

        yield from findings(machine)
    except Exception as error:  # Whatever it is, the report is where it is wanted.
        yield "PROBLEM", f"Painting failed. {type(error).__name__}: {error}"
