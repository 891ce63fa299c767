"""Files in, files out."""

from pathlib import Path
from typing import Any

from ..network import Model
from ..preset import Preset
from ..stylize import Stylizer
from .devices import devices_named
from .footage import CheckPath, MaskSpec
from .job import Frames, Job, Result
from .report import announce, forecast
from .stream import OnProgress


def render(
    input: str | Path,
    output: str | Path,
    preset: Preset | str | Path,
    *,
    stylizer: Stylizer | None = None,
    model: str | Path | Model | None = None,
    device: str = "auto",
    precision: str = "auto",
    tile: int | None = None,
    frames: Frames | None = None,
    part: Frames | None = None,
    mask: MaskSpec | None = None,
    overwrite: bool = False,
    keep_going: bool = False,
    dry_run: bool = False,
    on_progress: OnProgress | None = None,
    check_path: CheckPath | None = None,
    **file_options: Any,
) -> Result:
    """Render a picture, sequence, folder or movie to any of the same. What is done is skipped.

    `stylizer`, if given, stands in for `model`, `device`, `precision` and `tile`. `frames` is a
    range as text, or numbers. `file_options` are the fields of ReadOptions and WriteOptions.
    `on_progress(done, total)` is called on this thread after each frame, and may raise to cancel.
    `check_path(path, writing)` sees each file before it is opened, and may raise to refuse it.
    """
    preset = preset if isinstance(preset, Preset) else Preset.load(preset)
    first, *more_devices = [stylizer.device] if stylizer else devices_named(device)
    with Job(
        input,
        output,
        preset,
        stylizer or Stylizer(model, first, precision, tile),
        more_devices=more_devices,
        frames=frames,
        part=part,
        mask=mask,
        overwrite=overwrite,
        keep_going=keep_going,
        check_path=check_path,
        **file_options,
    ) as job:
        announce(job)
        return forecast(job) if dry_run else job.run(on_progress)
