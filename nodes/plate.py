"""The handle that stands beside an IMAGE for all that a tensor cannot carry."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

import torch
from torch import Tensor

from csb_plugin import CsbError
from csb_plugin.jobs import Footage
from csb_plugin.media.display import to_pictures
from csb_plugin.media.mask import Mask
from csb_plugin.media.options import ReadOptions
from csb_plugin.media.plate import Plate
from csb_plugin.media.windows import Windows
from csb_plugin.preset import Preset
from csb_plugin.stylize import Stylizer

from .paths import Guard


@dataclass(frozen=True)
class PlateHandle:
    """It holds no pixels: whoever needs them reads the files again."""

    path: Path
    options: ReadOptions
    numbers: Sequence[int]

    def check(self, name: str, batch: Tensor) -> None:
        if len(batch) != len(self.numbers):
            raise CsbError(
                f"The plate has {len(self.numbers)} frames, and {name} has {len(batch)}. "
                "Choose the frames in CSBNet Load Sequence, and keep them all."
            )

    def paint(
        self,
        image: Tensor,
        preset: Preset,
        mask: Tensor | None,
        stylizer: Stylizer,
        on_frame: Callable[[], None],
    ) -> Tensor:
        """Each run of consecutive frames is steadied by the frames before it on disk."""
        self.check("image", image)
        result = torch.empty_like(image)
        with Footage(self.path, preset, None, self.options, Guard(preset).check) as footage:
            for part in self._runs(footage):
                run = self.numbers[part]
                needed = footage.needed(run)
                painted = stylizer(
                    image[part],
                    self._with_regions(footage, needed, part),
                    mask=self._part_of(mask, part),
                    first_frame=run[0],
                    context=_context(footage, needed[: -len(run)]),
                    on_frame=on_frame,
                )
                if len(run) == len(image):
                    return painted
                result[part] = painted
        return result

    def _runs(self, footage: Footage) -> Iterator[slice]:
        step = 1 if footage.is_one_clip else 0
        for _, run in groupby(range(len(self.numbers)), lambda at: self.numbers[at] - at * step):
            places = list(run)
            yield slice(places[0], places[-1] + 1)

    def _with_regions(self, footage: Footage, needed: list[int], part: slice) -> Preset:
        styles = []
        for style, region in zip(footage.preset.styles, footage.regions, strict=True):
            if isinstance(style.mask, Tensor):
                style = replace(style, mask=self._part_of(style.mask, part))
            elif region:
                masks = [matte_of(footage.source.read(number), region) for number in needed]
                style = replace(style, mask=torch.stack(masks))
            styles.append(style)
        return replace(footage.preset, styles=tuple(styles))

    def _part_of(self, mask: Tensor | None, part: slice) -> Tensor | None:
        if mask is None or mask.dim() == 2 or len(mask) == 1:
            return mask
        self.check("a mask", mask)
        return mask[part]


def shown(plate: Plate) -> tuple[Tensor, Tensor | None]:
    """The display window in sRGB, and its alpha."""
    picture = to_pictures(plate)[0]
    window = picture.display.slices
    return picture.rgb[window], None if picture.alpha is None else picture.alpha[window]


def matte_of(plate: Plate, mask: Mask) -> Tensor:
    return mask.read(plate)[0][Windows.of(plate, plate.views[0]).display.slices]


def _context(footage: Footage, numbers: list[int]) -> Tensor | None:
    if not numbers:
        return None
    context = torch.ones(len(numbers), *footage.source.size, 4)
    for frame, number in zip(context, numbers, strict=True):
        rgb, alpha = shown(footage.source.read(number))
        frame[..., :3], frame[..., 3] = rgb, 1 if alpha is None else alpha
    return context
