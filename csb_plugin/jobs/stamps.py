"""What an output records of its making, so that a render can resume and spare other work."""

import hashlib
import os
from collections.abc import Callable, Sequence
from enum import Enum
from pathlib import Path
from typing import NamedTuple

import torch

from ..errors import CsbError
from ..media.colour import LINEAR, SRGB, named_space
from ..media.display import convert
from ..media.options import ReadOptions, WriteOptions
from ..preset.values import value_at
from ..stylize import Stylizer
from ..version import VERSION
from .footage import Footage


class Stamp(NamedTuple):
    """Hashes of how it was painted, of where its source and masks lay, and of what they held."""

    settings: str
    origin: str
    content: str

    def __str__(self) -> str:
        return "-".join(self)


class State(Enum):
    MISSING = "is missing"
    DONE = "is done"
    OUTDATED = "is this job's own, from a source that has changed since"
    FOREIGN = "was not written by csb, or is damaged"
    OTHER_SETTINGS = (
        "was rendered with another look, model, precision, file option, OCIO config or csb version"
    )
    OTHER_SOURCE = "was rendered from another source, mask or range of frames"


REPLACEABLE = (State.MISSING, State.DONE, State.OUTDATED)


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:20]


class Stamper:
    def __init__(
        self, footage: Footage, stylizer: Stylizer, reading: ReadOptions, writing: WriteOptions
    ) -> None:
        self.footage, preset = footage, footage.preset
        model, precision = stylizer.model_for(preset).fingerprint, stylizer.precision_for(preset)
        files = reading, _colour_chart(reading), writing
        self.settings = digest(VERSION, preset.fingerprint(), model, precision, *files)
        self._masks = [mask.name for mask in footage.masks]

    def stamp(self, numbers: Sequence[int], *more_content: object) -> Stamp:
        """For a file that holds these frames."""
        origin = digest(self._masks, [self._place(number) for number in numbers])
        return Stamp(self.settings, origin, digest(self._content(numbers), more_content))

    def _place(self, number: int) -> object:
        source = self.footage.source
        return os.path.abspath(source.path(number)), source.kind == "movie" and number  # noqa: PTH100

    def _content(self, numbers: Sequence[int]) -> object:
        """Without frame numbers, which shift when a photograph joins a folder of them."""
        footage, preset = self.footage, self.footage.preset
        frames = [
            (footage.fingerprint(number), number - numbers[0], preset.weights_at(number))
            for number in footage.needed(numbers)
        ]
        amounts = [(footage.mask_fingerprint(n), value_at(preset.strength, n)) for n in numbers]
        return frames, amounts


def _colour_chart(reading: ReadOptions) -> object:
    """What --colorspace and --view mean today: a studio's config and its LUTs may be edited.

    In 8-bit steps, so that unlike processors agree.
    """
    if not (reading.colorspace or reading.view):
        return None
    space = named_space(reading.colorspace) if reading.colorspace else LINEAR
    chart = torch.cartesian_prod(*[torch.tensor([0.07, 0.37, 0.83])] * 3)[None]
    return convert(chart, space.with_view(reading.view), SRGB).mul(255).round().int().tolist()


def state_of(
    path: Path, read_stamp: Callable[[Path], str | None], expected: Callable[[], Stamp]
) -> State:
    """`expected` reads the source, so it is called only for a file that csb wrote."""
    if not os.path.lexists(path):
        return State.MISSING
    parts = (read_stamp(path) or "").split("-")
    if len(parts) != len(Stamp._fields):
        return State.FOREIGN
    found, stamp = Stamp(*parts), expected()
    if found.settings != stamp.settings:
        return State.OTHER_SETTINGS
    if found.content == stamp.content:
        return State.DONE
    return State.OUTDATED if found.origin == stamp.origin else State.OTHER_SOURCE


def refuse_others_work(states: dict[Path, State]) -> None:
    if taken := [path for path, state in states.items() if state not in REPLACEABLE]:
        more = f" {len(taken)} files are in the way." if len(taken) > 1 else ""
        raise CsbError(
            f"{taken[0]} exists, and {states[taken[0]].value}.{more} "
            "Choose another output, or add --overwrite."
        )
