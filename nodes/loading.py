"""The handle that stands beside an IMAGE for all that a tensor cannot carry, and its three uses."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch
from comfy import model_management
from torch import Tensor

from csb_plugin import CsbError, Preset, Stylizer
from csb_plugin.jobs import (
    Footage,
    Job,
    NotOneTensorError,
    Replacement,
    Result,
    load_frames,
    paint_loaded,
)
from csb_plugin.media import ReadOptions

from .base import progress
from .paths import Guard


@dataclass(frozen=True)
class PlateHandle:
    """It holds no pixels: whoever needs them reads the files again."""

    path: Path
    options: ReadOptions
    numbers: Sequence[int]

    def paint(
        self,
        image: Tensor,
        preset: Preset,
        mask: Tensor | None,
        stylizer: Stylizer,
        on_frame: Callable[[], None],
    ) -> Tensor:
        self._check("image", image)
        if mask is not None and mask.dim() == 3 and len(mask) > 1:
            self._check("a mask", mask)
        with Footage(self.path, preset, mask, self.options, Guard(preset).check) as footage:
            return paint_loaded(footage, self.numbers, image, stylizer, on_frame)

    def save(self, image: Tensor, output: str, **options: Any) -> Result:
        self._check("image", image)
        images = dict(zip(self.numbers, image, strict=True))
        transform = Replacement(images, model_management.throw_exception_if_processing_interrupted)
        options |= asdict(self.options) | {"frames": self.numbers, "check_path": Guard().check}
        with Job(self.path, output, transform, **options) as job:
            return job.run(progress())

    def _check(self, name: str, batch: Tensor) -> None:
        if len(batch) != len(self.numbers):
            raise CsbError(
                f"The plate has {len(self.numbers)} frames, and {name} has {len(batch)}. "
                "Choose the frames in CSBNet Load Sequence, and keep them all."
            )


def load(
    path: Path, frames: str, matte: str | Path | None, options: ReadOptions
) -> tuple[Tensor, Tensor, PlateHandle]:
    with Footage(path, None, matte, options, Guard().check) as footage:
        numbers = footage.chosen(frames.strip() or None)
        _check_room(len(numbers), *footage.source.size)
        try:
            return *load_frames(footage, numbers, progress()), PlateHandle(path, options, numbers)
        except NotOneTensorError as error:
            raise CsbError(error.message, " Use CSBNet Render Sequence.") from None


def _check_room(count: int, height: int, width: int) -> None:
    needed = count * height * width * 3 * torch.float32.itemsize
    if needed > model_management.get_free_memory(torch.device("cpu")):
        raise CsbError(
            f"{count} frames of {width}x{height} need {needed / 1e9:.1f} GB, more than is free. "
            "Load fewer frames, or use CSBNet Render Sequence, which takes any number."
        )
