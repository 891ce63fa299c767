"""Frames on disk as one tensor, for a host that works on whole batches."""

import logging
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from pathlib import Path

import torch
import torch.nn.functional as F
from torch import Tensor

from ..errors import CsbError
from ..media.colour import SRGB
from ..media.display import flatten, over_white, to_pictures
from ..media.mask import Mask
from ..media.open import open_source
from ..media.options import ReadOptions
from ..media.plate import Plate
from ..media.still import UnknownSpaceError
from ..media.windows import Windows
from ..memory import explaining_out_of_memory
from ..stylize import Stylizer, TensorClip
from .footage import Footage
from .stream import OnProgress

log = logging.getLogger(__name__)


class NotOneTensorError(CsbError):
    """The frames can be rendered from disk, but not held as one batch."""


@explaining_out_of_memory()
def load_frames(
    footage: Footage, numbers: Sequence[int], on_progress: OnProgress
) -> tuple[Tensor, Tensor]:
    """The display windows in sRGB, RGBA only if one is transparent; and the mask, or the alpha."""
    footage.check(numbers)
    images = torch.empty(len(numbers), *footage.source.size, 3)
    masks = torch.empty(images.shape[:3]) if footage.mask else None
    for index, number in enumerate(numbers):
        plate = footage.source.read(number)
        _check_fits(plate, footage)
        image = _displayed(plate)
        if image.shape[2] > images.shape[3]:
            images = F.pad(images, (0, 1), value=1)
        images[index, ..., : image.shape[2]] = image
        if masks is not None and footage.mask:
            masks[index] = _matte(footage.mask, plate)
        on_progress(index + 1, len(numbers))
    if masks is None:
        opaque = images.new_ones(images.shape[1:3]).expand(images.shape[:3])
        masks = images[..., 3] if images.shape[3] == 4 else opaque
    return images, masks


def paint_loaded(
    footage: Footage,
    numbers: Sequence[int],
    images: Tensor,
    stylizer: Stylizer,
    on_frame: Callable[[], object] | None = None,
) -> Tensor:
    """`images` stand for those frames. The frames that steady them, and masks, come from disk."""
    assert footage.preset, "footage that is painted is opened with its preset"
    footage.align_masks(numbers)
    read = lru_cache(1)(footage.source.read)

    def matte(mask: Mask, number: int) -> Tensor:
        alone = mask.alone(number)
        return _matte(mask, read(number)) if alone is None else alone

    mask, *regions = (partial(matte, x) if x else None for x in (footage.mask, *footage.regions))
    held = dict(zip(numbers, images.detach(), strict=True))
    clip = TensorClip(
        *(held, footage.available, mask, regions),
        others=lambda number: _displayed(read(number)),
        is_continuous=footage.is_one_clip,
        over_white=over_white(footage.source.space),
    )
    return stylizer.paint_tensor(images, numbers, clip, footage.preset, on_frame)


def preview(path: Path, colorspace: str | None, side: int) -> Tensor:
    """The middle frame of a result. A log DPX cannot tag its space, so there `colorspace` tells."""
    try:
        source = open_source(path)
    except UnknownSpaceError:
        source = open_source(path, ReadOptions(colorspace=colorspace))
    with source:
        plate = source.read(source.numbers[len(source.numbers) // 2])
    step = max(max(plate.size) // side, 1)
    return flatten(plate, SRGB, keep_alpha=False)[0][::step, ::step]


def _displayed(plate: Plate) -> Tensor:
    picture = to_pictures(plate)[0]
    window = picture.display.slices
    if picture.alpha is None or picture.alpha[window].amin() == 1:
        return picture.rgb[window]
    return torch.cat([picture.rgb[window], picture.alpha[window][..., None]], 2)


def _matte(mask: Mask, plate: Plate) -> Tensor:
    return mask.read(plate)[0][Windows.of(plate, plate.views[0]).display.slices]


def _check_fits(plate: Plate, footage: Footage) -> None:
    path = footage.source.path(plate.number)
    if plate.size != footage.source.size:
        raise NotOneTensorError(f"{path} is of another size, and a batch has only one.")
    if len(plate.views) > 1:
        raise NotOneTensorError(f"{path} is stereo, and a batch has only one eye.")
    if Windows.of(plate, plate.views[0]).window:
        log.warning(
            "The plate's overscan is not loaded, and is saved as it is. A render from disk to "
            "disk paints it."
        )
