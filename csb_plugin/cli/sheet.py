"""csb preset sheet"""

import argparse
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import CsbError
from ..media.formats import writable_format
from ..media.options import ReadOptions
from ..media.paths import at_home
from ..preset import Preset
from ..preset.library import list_presets
from ..settings import FRAME
from . import flags
from .flags import Flag
from .session import Session, with_look_flags

if TYPE_CHECKING:
    from ..media.plate import Plate
    from ..stylize import Stylizer

HELP = "draw every preset on one frame of your own"
DEFAULT_NAME = "preset-sheet.jpg"
NUMBER = Flag("frame", "N", "the frame of a sequence or movie; its middle by default", FRAME.read)
LOOK = tuple(flag for flag in flags.LOOK if flag.name != "steady")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", metavar="FRAME", help="a picture, a sequence or a movie")
    parser.add_argument("-o", "--output", default=DEFAULT_NAME, help=f"{DEFAULT_NAME} by default")
    job = (replace(flags.OVERWRITE, help="replace an existing sheet"),)
    groups = {"source": (NUMBER, *flags.READING), "look, for every preset": LOOK}
    flags.add_flags(parser, groups | {"machine": flags.MACHINE, "job": job})


def run(arguments: argparse.Namespace) -> None:
    from ..jobs import Footage, painted
    from ..jobs.contact_sheet import write_sheet
    from ..jobs.effect import warn_of_sizes
    from ..media.open import open_source

    arguments.input, values = Path(at_home(arguments.input)), vars(arguments)
    stylizer = Session().stylizer(values)
    options = ReadOptions(**flags.given(values, flags.READING))
    with open_source(arguments.input, options) as source:
        path = _checked_path(arguments, {*map(source.path, source.numbers), *_looks(stylizer)})
        plate = source.read(_number(arguments, source.numbers))

    def paint(name: str) -> "Plate":
        preset = with_look_flags(Preset.load(name).changed(steady=False), values)
        with Footage(arguments.input, preset, options=options) as footage:
            warn_of_sizes(preset, footage.source)
            (result,) = painted(footage, [plate.number], stylizer)
        return result

    write_sheet(plate, list_presets(), paint, path)
    print(path)


def _looks(stylizer: "Stylizer") -> set[Path]:
    """The files that the presets and their models are made of."""
    from ..jobs.transforms import files_of

    files = set(list_presets().values())
    for name in list_presets():
        with suppress(CsbError):  # it gets its warning with its cell
            files |= files_of(preset := Preset.load(name))
            files.update(stylizer.model_for(preset).files)
    return files


def _number(arguments: argparse.Namespace, numbers: Sequence[int]) -> int:
    number = numbers[len(numbers) // 2] if arguments.frame is None else int(arguments.frame)
    if number not in numbers:
        raise CsbError(
            f"{arguments.input} has no frame {number}. Give --frame one from {numbers[0]} to "
            f"{numbers[-1]}."
        )
    return number


def _checked_path(arguments: argparse.Namespace, sources: set[Path]) -> Path:
    from ..jobs import naming, safety

    path = Path(output := at_home(arguments.output), DEFAULT_NAME * naming.is_folder(output))
    writable_format(path)
    safety.refuse_sources([path], sources)
    if os.path.lexists(path) and not arguments.overwrite:
        raise CsbError(f"{path} exists. Give -o another name, or add --overwrite.")
    safety.check_folder(path.parent)
    return path
