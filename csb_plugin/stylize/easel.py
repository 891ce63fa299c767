"""A batch of frames on its way through the network, for one view of a clip."""

from collections.abc import Iterator, Set
from typing import NamedTuple

import torch
from torch import Tensor

from ..link import Link
from ..network import Content
from ..network.grain import still_grain
from ..preset import Preset
from ..runtime import Runner
from ..settings import value_at
from .afterimages import Afterimages, averaged_with
from .bars import Bars
from .clip import Shown
from .mixing import Mixer
from .shots import Thumbnails
from .stage import Layout, Stage
from .steady import Analyses


class Needs(NamedTuple):
    """Frames by the work they need. Each of the first three holds the one before.

    `shown` are finished, `painted` go through the decoder, and `analysed` through the encoder.
    The analysis of those `known` is there already, and has to stay.
    """

    shown: Set[int]
    painted: Set[int]
    analysed: Set[int]
    known: Set[int]


class Easel:
    """Nothing here reads from the device, so a GPU never waits for the host within a batch."""

    def __init__(
        self, runner: Runner, link: Link, preset: Preset, codes: Tensor, bars: Bars
    ) -> None:
        self._runner, self._link, self._preset, self._bars = runner, link, preset, bars
        self._mixer, self._analyses = Mixer(preset, codes, link), Analyses()
        self._grain: dict[tuple[int, int], list[Tensor]] = {}
        self.afterimages: Afterimages | None = None

    def knows(self, number: int) -> bool:
        return number in self._analyses

    def leads_into(self, number: int) -> bool:
        """Whether that frame can follow on with none of those before it painted again."""
        past = self.afterimages
        return past is not None and past.number == number - 1 and past.is_complete

    def paint(self, frames: dict[int, Shown], needs: Needs, batch_size: int) -> dict[int, Tensor]:
        """The results [H, W, 3] of those frames that the look shows in."""
        results: dict[int, Tensor] = {}
        for layout, numbers in self._runs({n: x for n, x in frames.items() if n in needs.analysed}):
            run = [frames[number] for number in numbers]
            stage = Stage(run, layout, self._link, self._runner.network.normal_highlights)
            results |= self._paint_run(numbers, stage, needs, batch_size)
        self._analyses.trim(needs.known)
        return results

    def _runs(self, frames: dict[int, Shown]) -> Iterator[tuple[Layout, list[int]]]:
        """Frames that can share tensors: alike in shape and styles and, for steady, consecutive."""
        runs: dict[object, tuple[Layout, list[int]]] = {}
        count, last = 0, None
        for index, (number, frame) in enumerate(frames.items()):
            layout = Layout.of(frame.picture, self._bars.inside(frame.picture), self._preset.canvas)
            key = layout, self._mixer.has_background(number), self._preset.steady and number - index
            count, last = count + (key != last), key
            runs.setdefault(count, (layout, []))[1].append(number)
        return iter(runs.values())

    def _paint_run(
        self, numbers: list[int], stage: Stage, needs: Needs, batch_size: int
    ) -> dict[int, Tensor]:
        preset, runner, (height, width) = self._preset, self._runner, stage.layout.canvas
        levels, content = runner.analyse(stage.normal, preset.kc, stage.weight, batch_size)
        if preset.steady:
            thumbnails = Thumbnails.of(stage.displayed_guide(), stage.light.exposure)
            measures = stage.light.to_average, *content.tensors()
            self._analyses.add(numbers, thumbnails, measures)
        if needs.painted.isdisjoint(numbers):
            return {}
        if preset.steady:
            light, *maps = self._analyses.averaged(numbers)
            stage.light.steady(light)
            content = Content.of(maps)
        codes, shares, coverage = self._mixer.mix(numbers, stage)
        painting = runner.decode(levels, content, codes, shares, self._grain_for(height, width))
        painting = painting[..., :height, :width].clamp_(0, 1)
        del levels
        if preset.steady:
            past = (
                self.afterimages
                if self.afterimages and self.afterimages.number == numbers[0] - 1
                else None
            )
            steps, styles = self._analyses.steps(numbers), self._mixer.likeness(numbers)
            self.afterimages = averaged_with(past, painting, stage.guide, steps, styles)._replace(
                number=numbers[-1], is_complete=numbers[-1] in needs.shown
            )
        if needs.shown.isdisjoint(numbers):
            return {}
        strength = torch.tensor([value_at(preset.strength, number) for number in numbers])
        amount = self._link.upload(strength).view(-1, 1, 1, 1)
        if coverage is not None:
            amount = amount * coverage
        results = stage.finished(painting, amount, preset)
        return {n: result for n, result in zip(numbers, results, strict=True) if n in needs.shown}

    def _grain_for(self, height: int, width: int) -> list[Tensor]:
        if (height, width) not in self._grain:
            fields = still_grain(self._runner.network.grain_channels, height, width)
            self._grain = {(height, width): list(map(self._link.upload, fields))}
        return self._grain[height, width]
