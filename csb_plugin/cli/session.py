"""From the values of flags to presets, stylizers and jobs."""

import logging
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..errors import CsbError
from ..media.frame_range import abridged, format_frames
from ..preset import Preset, Style
from . import flags
from .console import Progress

if TYPE_CHECKING:
    from ..jobs import Job, Result
    from ..stylize import Stylizer

log = logging.getLogger(__name__)

Values = dict[str, Any]
JOB_FLAGS = (
    *(flags.FRAMES, flags.PART, flags.MASK, flags.OVERWRITE, flags.KEEP_GOING),
    *flags.READING,
    *flags.WRITING,
)


def preset_from(values: Values) -> Preset:
    """Flags override the preset, and style pictures replace its styles."""
    name, pictures = values.get("preset"), values.get("style") or []
    if not name and not pictures:
        raise CsbError(
            "No look was given. Add --style PICTURE, or --preset NAME from csb preset list."
        )
    preset = Preset.load(name) if name else None
    styles = [Style.of(picture) for picture in pictures]
    preset = _restyled(preset, styles) if preset else Preset(styles=tuple(styles))
    return preset.weighted(values.get("weights") or ()).changed(**flags.given(values, flags.LOOK))


def _restyled(preset: Preset, styles: list[Style]) -> Preset:
    """As many pictures as there were styles take over their weights and masks."""
    if len(styles) == len(preset.styles):
        pairs = zip(styles, preset.styles, strict=True)
        styles = [replace(new, weight=old.weight, mask=old.mask) for new, old in pairs]
    return replace(preset, styles=tuple(styles)) if styles else preset


class Session:
    """Loads each model once, however many jobs use it."""

    def __init__(self) -> None:
        self._stylizers: dict[tuple[object, ...], Stylizer] = {}

    def stylizer(self, values: Values) -> "Stylizer":
        from ..stylize import Stylizer

        machine = flags.given(values, flags.MACHINE)
        key = tuple(machine.items())
        if key not in self._stylizers:
            self._stylizers[key] = Stylizer(**machine)
        return self._stylizers[key]

    def job(self, values: Values) -> "Job":
        preset = preset_from(values)
        from ..jobs import Job

        stylizer, options = self.stylizer(values), flags.given(values, JOB_FLAGS)
        return Job(values["input"], values["output"], preset, stylizer, **options)


def run_job(job: "Job") -> "Result":
    with Progress() as progress:
        result = job.run(progress)
    if result.failed:
        log.error("These frames failed: %s", abridged(format_frames(result.failed)))
    return result
