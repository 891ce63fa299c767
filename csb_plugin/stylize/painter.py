"""Painting the frames of one clip, in order."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from ..errors import CsbError
from ..picture import Picture
from ..preset import Preset, Style
from ..preset.raster import Raster
from ..preset.values import value_at
from . import finish, steady
from .mixing import mix
from .runner import Runner
from .stage import Stage


@dataclass(frozen=True)
class Frame:
    """`mask` [H, W] limits the effect.

    `regions` has a mask, or None, for each of the preset's styles. The caller supplies those that
    change from frame to frame; a style's own still mask is used where it gives none.
    """

    number: int
    picture: Picture
    mask: Tensor | None = None
    regions: Sequence[Tensor | None] = ()


class Painter:
    """One clip (one eye of it) under one preset. Feed it `needed` frames in ascending order."""

    def __init__(self, runner: Runner, preset: Preset, codes: Tensor) -> None:
        self.runner, self.preset, self.codes = runner, preset, codes
        self.shot = steady.Shot() if preset.steady else None

    @staticmethod
    def needed(preset: Preset, wanted: Iterable[int], available: Container[int]) -> list[int]:
        """`wanted`, with the earlier frames that their pixels depend on."""
        numbers = set(wanted)
        for start in [n for n in numbers if n - 1 not in numbers] if preset.steady else ():
            for number in range(start - 1, start - 1 - steady.REACH, -1):
                if number not in available:
                    break
                numbers.add(number)
        return sorted(numbers)

    @torch.inference_mode()
    def feed(self, frame: Frame, wanted: Container[int]) -> Tensor | None:
        """The frame's result [H, W, 3] on the device, or None if it is only context.

        A frame that the look leaves alone comes back as its own `picture.rgb`.
        """
        number, picture = frame.number, frame.picture
        reach = steady.REACH if self.shot else 0
        ahead = [k for k in range(reach + 1) if number + k in wanted and self._strength(number + k)]
        result = self._paint(frame, ahead[0]) if ahead else None
        if number not in wanted:
            return None
        return picture.rgb if result is None else result

    def _strength(self, number: int) -> float:
        return value_at(self.preset.strength, number)

    def _paint(self, frame: Frame, frames_until_used: int) -> Tensor | None:
        preset, runner, shot = self.preset, self.runner, self.shot
        stage = Stage(frame.picture, preset.canvas, runner.device)
        # These two read from the device, which costs least before the network is queued.
        amount = self._strength(frame.number) * finish.presence(stage.guide)
        if shot:
            shot.advance(frame.number, stage.guide, stage.displayed_guide())
        levels = runner.encode(stage.small)
        content = runner.network.analyse(levels, preset.kc, stage.weight)
        if shot:
            content = shot.averaged(content)
            if frames_until_used > steady.PAINTED_FRAMES:
                shot.afterimages.clear()
                return None
        weights = preset.weights_at(frame.number)
        given = frame.regions or [None] * len(weights)
        regions = [_region(*each, stage) for each in zip(preset.styles, given, strict=True)]
        codes, shares, coverage = mix(self.codes, weights, regions)
        painting = runner.decode(levels, content, codes, shares, stage.size)
        del levels
        if shot:
            painting = shot.afterimages.averaged_into(painting, stage.guide, weights)
        if frames_until_used or not amount:
            return None
        if frame.mask is not None:
            coverage = coverage * stage.fit(frame.mask)
        return stage.finished(painting, coverage * amount, preset.keep_color)


def _region(style: Style, given: Tensor | None, stage: Stage) -> Tensor | None:
    mask = style.mask if given is None else given
    if isinstance(mask, Raster):
        mask = torch.tensor(mask.pixels).float().div_(255)
        mask = mask.mean(2) if mask.dim() == 3 else mask
    if isinstance(mask, Tensor):
        return stage.fit(mask.reshape(mask.shape[-2:]))
    if mask is not None:
        raise CsbError(
            f"The mask of {style.name} ({mask}) comes from files, which a batch of frames does "
            "not have. Render from disk, or give that style a mask picture."
        )
    return None
