"""Frames on disk to an IMAGE, and an IMAGE back into those frames."""

from collections.abc import Container, Sequence
from dataclasses import asdict
from pathlib import Path
from types import SimpleNamespace
from typing import Any, cast

import torch
import torch.nn.functional as F
import xxhash
from comfy import model_management
from torch import Tensor

from csb_plugin import CsbError
from csb_plugin.jobs import Footage, Job, Result
from csb_plugin.media.frame_range import abridged, format_frames, parse_frames
from csb_plugin.media.options import ReadOptions
from csb_plugin.media.plate import Plate
from csb_plugin.media.windows import Windows
from csb_plugin.preset import Preset, Style
from csb_plugin.stylize import Frame, Stylizer

from .base import logger, progress
from .paths import Guard
from .plate import PlateHandle, matte_of, shown

NO_LOOK = Preset(styles=(Style(),), steady=False)


def load(
    path: Path, frames: str, matte: str | Path | None, options: ReadOptions
) -> tuple[Tensor, Tensor, PlateHandle]:
    """The IMAGE, which is RGBA only if a frame is transparent, its MASK and its handle."""
    with Footage(path, NO_LOOK, matte, options, Guard().check) as footage:
        numbers, report = _chosen(footage, frames), progress()
        footage.check(numbers)
        image = _room_for(len(numbers), *footage.source.size)
        masks = image.new_empty(image.shape[:3]) if footage.mask else None
        for index, number in enumerate(numbers):
            plate = footage.source.read(number)
            _check_fits(plate, footage)
            image = _stored(image, index, *shown(plate))
            if masks is not None and footage.mask:
                masks[index] = matte_of(plate, footage.mask)
            report(index + 1, len(numbers))
    return image, _alpha(image) if masks is None else masks, PlateHandle(path, options, numbers)


def save(image: Tensor, plate: PlateHandle, output: str, **options: Any) -> Result:
    """A render whose painter looks its frames up, so plates are as safe as in any other."""
    plate.check("image", image)
    replay = _Replay(dict(zip(plate.numbers, image, strict=True)))
    options |= asdict(plate.options) | {"frames": plate.numbers, "check_path": Guard().check}
    with Job(plate.path, output, NO_LOOK, cast(Stylizer, replay), **options) as job:
        if (size := job.footage.source.size) != image.shape[1:3]:
            raise CsbError(
                f"The plate is {size[1]}x{size[0]}, and image is {image.shape[2]}x"
                f"{image.shape[1]}. Scale it back to the plate's size before saving."
            )
        return job.run(progress())


class _Replay:
    """Stands in for a job's stylizer and its painter."""

    device = torch.device("cpu")

    def __init__(self, frames: dict[int, Tensor]) -> None:
        self._frames, digest = frames, xxhash.xxh3_128()
        for frame in frames.values():
            model_management.throw_exception_if_processing_interrupted()
            digest.update(frame.float().contiguous().numpy(force=True).data)
        self._model = SimpleNamespace(fingerprint=digest.hexdigest())

    def model_for(self, _: Preset) -> object:
        return self._model

    def precision_for(self, _: Preset) -> str:
        return "fp32"

    def painter(self, _: Preset) -> "_Replay":
        return self

    def feed(self, frame: Frame, _: Container[int]) -> Tensor:
        painted = frame.picture.rgb.clone()
        painted[frame.picture.display.slices] = self._frames[frame.number][..., :3]
        return painted.clamp_(0, 1).nan_to_num_()


def _chosen(footage: Footage, frames: str) -> Sequence[int]:
    own = footage.source.numbers
    numbers = parse_frames(frames) if frames.strip() else own
    if not all(number in footage.available for number in numbers):
        raise CsbError(f"The source has only frames {abridged(format_frames(own))}. Change frames.")
    return numbers


def _room_for(count: int, height: int, width: int) -> Tensor:
    needed = count * height * width * 3 * torch.float32.itemsize
    if needed > model_management.get_free_memory(torch.device("cpu")):
        raise CsbError(
            f"{count} frames of {width}x{height} need {needed / 1e9:.1f} GB, more than is free. "
            "Load fewer frames, or use CSBNet Render Sequence, which takes any number."
        )
    return torch.empty(count, height, width, 3)


def _check_fits(plate: Plate, footage: Footage) -> None:
    path, cure = footage.source.path(plate.number), "CSBNet Render Sequence"
    if plate.size != footage.source.size:
        raise CsbError(f"{path} is of another size, and an IMAGE has only one. Use {cure}.")
    if len(plate.views) > 1:
        raise CsbError(f"{path} is stereo, and an IMAGE has only one eye. Use {cure}.")
    if Windows.of(plate, plate.views[0]).window:
        logger().warning(
            "The plate's overscan is not loaded, and is saved as it is. %s paints it.", cure
        )


def _stored(image: Tensor, index: int, rgb: Tensor, alpha: Tensor | None) -> Tensor:
    image[index, ..., :3] = rgb
    if alpha is not None and alpha.amin() < 1:
        image = image if image.shape[3] == 4 else F.pad(image, (0, 1), value=1)
        image[index, ..., 3] = alpha
    return image


def _alpha(image: Tensor) -> Tensor:
    if image.shape[3] == 4:
        return image[..., 3]
    return image.new_ones(image.shape[1:3]).expand(image.shape[:3])
