"""Files in, files out."""

from pathlib import Path
from typing import Any

from ..network import Model
from ..preset import Preset
from ..stylize import Stylizer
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
    with Job(
        input,
        output,
        preset,
        stylizer or Stylizer(model, device, precision, tile),
        frames=frames,
        part=part,
        mask=mask,
        overwrite=overwrite,
        keep_going=keep_going,
        check_path=check_path,
        **file_options,
    ) as job:
        announce(job)
        if not dry_run:
            return job.run(on_progress)
        forecast(job)
        return Result(job.target.paths, [], job.target.skipped, job.failed)
