"""What a job does to each frame."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import torch
import xxhash
from torch import Tensor

from ..errors import CsbError
from ..link import HOST
from ..media.open import files_named
from ..media.options import ReadOptions
from ..media.plate import Plate
from ..preset import Preset
from ..settings import value_at
from ..stylize import Step, Stylizer
from .footage import CheckPath, Footage, MaskSpec
from .stream import FootageClip, OnError, OnProgress, painted


class Transform(ABC):
    device = HOST.device

    @property
    @abstractmethod
    def fingerprint(self) -> object:
        """Changes with all that changes its results, but for the footage and `at`."""

    def at(self, number: int) -> object:
        """What depends on a frame's number, such as keyframes."""
        return None

    def paths(self) -> set[Path]:
        """The files that it was made of."""
        return set()

    def open(self, path: str, options: ReadOptions, check_path: CheckPath | None) -> Footage:
        """The source, with any masks that this reads."""
        return Footage(path, options=options, check_path=check_path)

    @cached_property
    def workers(self) -> Sequence["Transform"]:
        """One for each device that shares the work."""
        return [self]

    @abstractmethod
    def plates(
        self,
        footage: Footage,
        numbers: Sequence[int],
        on_progress: OnProgress | None,
        on_error: OnError | None,
        overlap: bool = True,
    ) -> Generator[Plate, None, None]:
        """As `painted` does."""


@dataclass
class Painting(Transform):
    preset: Preset
    stylizer: Stylizer
    mask: MaskSpec | None = None

    def __post_init__(self) -> None:
        self.device = self.stylizer.device
        # These refuse a preset that the model cannot run.
        self.model = self.stylizer.model_for(self.preset)
        self.precision = self.stylizer.precision_for(self.preset)

    def __str__(self) -> str:
        devices = ", ".join(map(str, [self.device, *self.stylizer.more_devices]))
        return f"{self.model.name} on {devices} in {self.precision}"

    @property
    def fingerprint(self) -> object:
        return self.preset.fingerprint(), self.model.fingerprint, self.precision

    def at(self, number: int) -> object:
        return self.preset.weights_at(number), value_at(self.preset.strength, number)

    def paths(self) -> set[Path]:
        return files_of(self.preset) | {*self.model.files}

    def open(self, path: str, options: ReadOptions, check_path: CheckPath | None) -> Footage:
        return Footage(path, self.preset, self.mask, options, check_path)

    @cached_property
    def workers(self) -> Sequence[Transform]:
        stylizers = self.stylizer.on_each_device(self.preset)
        return [Painting(self.preset, stylizer, self.mask) for stylizer in stylizers]

    def plates(
        self,
        footage: Footage,
        numbers: Sequence[int],
        on_progress: OnProgress | None,
        on_error: OnError | None,
        overlap: bool = True,
    ) -> Generator[Plate, None, None]:
        return painted(footage, numbers, self.stylizer, on_progress, on_error, overlap)


def files_of(preset: Preset) -> set[Path]:
    """With each frame of its moving masks."""
    files = set(preset.read_from)
    for path in preset.read_from:
        with suppress(CsbError):  # a folder that has gone holds nothing to spare
            files.update(files_named(path))
    return files


class Replacement(Transform):
    """Puts `images` [H, W, 3 or 4] in sRGB, by number, in place of the frames' display windows.

    `on_frame` is called as each is hashed, and may raise to stop.
    """

    def __init__(
        self, images: Mapping[int, Tensor], on_frame: Callable[[], object] = lambda: None
    ) -> None:
        self._images, self._digest = images, xxhash.xxh3_128()
        for image in images.values():
            on_frame()
            self._digest.update(image.float().contiguous().numpy(force=True).data)

    @property
    def fingerprint(self) -> object:
        return self._digest.hexdigest()

    def open(self, path: str, options: ReadOptions, check_path: CheckPath | None) -> Footage:
        footage = super().open(path, options, check_path)
        (height, width), image = footage.source.size, next(iter(self._images.values()))
        if image.shape[:2] != (height, width):
            footage.close()
            raise CsbError(
                f"The plate is {width}x{height}, and image is {image.shape[1]}x{image.shape[0]}. "
                "Scale it back to the plate's size before saving."
            )
        return footage

    def plates(
        self,
        footage: Footage,
        numbers: Sequence[int],
        on_progress: OnProgress | None,
        on_error: OnError | None,
        overlap: bool = True,
    ) -> Generator[Plate, None, None]:
        clip = FootageClip(footage, overlap)
        return clip.plates(self._steps(clip, sorted(numbers)), on_progress, on_error)

    @torch.inference_mode()
    def _steps(self, clip: FootageClip, numbers: list[int]) -> Generator[Step[Plate], None, None]:
        with closing(clip.read(numbers, (), HOST)) as frames:
            for done, (number, frame) in enumerate(zip(numbers, frames, strict=True), 1):
                plate = None
                if frame:
                    (view,) = frame.shown(HOST)
                    rgb = view.picture.rgb.clone()
                    rgb[view.picture.display.slices] = self._images[number][..., :3]
                    plate = frame.restored([rgb.clamp_(0, 1).nan_to_num_()], HOST)
                yield Step(number, plate, done, len(numbers))
