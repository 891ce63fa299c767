"""The paint loop: any frames of a clip, in batches, with the neighbours that they depend on."""

import itertools
import logging
from collections import defaultdict, deque
from collections.abc import Callable, Container, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Generic, NamedTuple, TypeVar

import torch
from torch import Tensor

from ..link import link_to
from ..media.alpha import spread
from ..memory import explaining_out_of_memory, is_out_of_memory
from ..picture import Picture
from ..preset import Preset
from ..runtime import Runner
from ..settings import value_at
from .afterimages import PAINTED_FRAMES
from .bars import Bars
from .canvas import canvas_scale
from .clip import Clip, Frame
from .easel import Easel, Needs
from .steady import REACH

log = logging.getLogger(__name__)

SURVEYED_FRAMES = 12

Result = TypeVar("Result")


class Step(NamedTuple, Generic[Result]):
    """One frame read. It has no `result` if it was only context, or could not be read."""

    number: int
    result: Result | None
    done: int
    total: int


def frames_needed(preset: Preset, wanted: Iterable[int], available: Container[int]) -> list[int]:
    """`wanted`, with the earlier frames that their pixels depend on."""
    wanted = set(wanted)
    context = _with_context(_shown(preset, wanted), available, REACH) if preset.steady else ()
    return sorted(wanted.union(context))


def _shown(preset: Preset, numbers: Iterable[int]) -> set[int]:
    return {number for number in numbers if value_at(preset.strength, number)}


def _with_context(wanted: Iterable[int], available: Container[int], reach: int) -> set[int]:
    """`wanted`, and up to `reach` frames before each, as far as they are unbroken."""
    numbers = set(wanted)
    for start in [n for n in numbers if n - 1 not in numbers]:
        earlier = range(start - 1, start - 1 - reach, -1)
        numbers.update(itertools.takewhile(available.__contains__, earlier))
    return numbers


def _survey(clip: Clip[Result]) -> Generator[Picture, None, None]:
    if clip.is_continuous and len(clip.numbers) > 1:
        yield from clip.glance(spread(sorted(clip.numbers), SURVEYED_FRAMES))


class Painter(Generic[Result]):
    """One clip under one preset. A frame is the same whatever was asked for before or with it."""

    def __init__(self, runner: Runner, preset: Preset, codes: Tensor, clip: Clip[Result]) -> None:
        is_steady = preset.steady and clip.is_continuous and len(clip.numbers) > 1
        self._preset = preset = replace(preset, steady=is_steady)
        self._runner, self._clip, self._link = runner, clip, link_to(runner.device)
        link, bars = self._link, Bars(partial(_survey, clip))
        self._easels: dict[str, Easel] = defaultdict(
            lambda: Easel(runner, link, preset, codes, bars)
        )

    def paint(self, numbers: Iterable[int]) -> Generator[Step[Result], None, None]:
        """In ascending order. Close it, with contextlib.closing, to stop early."""
        wanted = set(numbers)
        needs = self._needs(wanted)
        order, done = sorted(wanted | needs.analysed), 0
        frames = self._clip.read(order, wanted, self._link)
        with explaining_out_of_memory(), closing(frames):
            for results in self._finished_batches(order, frames, wanted, needs):
                while results:  # Handed over by pop, so that no name here keeps a large frame.
                    yield Step(*results.popleft(), done := done + 1, len(order))

    def _needs(self, wanted: set[int]) -> Needs:
        """What has to be done for these frames, beyond what the easels remember."""
        shown = _shown(self._preset, wanted)
        available = self._clip.numbers if self._preset.steady else ()
        analysed = _with_context(shown, available, REACH)
        painted = _with_context(shown, available, PAINTED_FRAMES)
        easels, first = self._easels.values(), min(shown, default=0)
        known = {n for n in analysed if easels and all(easel.knows(n) for easel in easels)}
        if all(easel.leads_into(first) for easel in easels):
            earlier = {number for number in analysed if number < first}
            painted -= earlier if earlier <= known else set()
        return Needs(shown, painted, painted | (analysed - known), known)

    def _finished_batches(
        self,
        order: list[int],
        frames: Iterator[Frame[Result] | None],
        wanted: set[int],
        needs: Needs,
    ) -> Iterator[deque[tuple[int, Result | None]]]:
        """A GPU gets the next batch before the host waits for this one."""
        unread, waiting = deque(order), deque[tuple[int, Frame[Result] | None]]()
        under_way = deque[tuple[Callable[[], object], deque[tuple[int, Result | None]]]]()
        while unread or waiting:
            while unread and len(waiting) < self._batch_size(waiting):
                waiting.append((unread.popleft(), next(frames)))
            results = self._next_batch(waiting, wanted, needs)
            under_way.append((self._link.mark(), results))
            while len(under_way) > (self._link.overlaps and bool(unread or waiting)):
                wait, results = under_way.popleft()
                wait()
                yield results

    def _batch_size(self, waiting: Iterable[tuple[int, Frame[Result] | None]]) -> int:
        """That of the largest frame."""
        sizes = [frame.size for _, frame in waiting if frame]
        if not sizes:
            return 1
        height, width = max(sizes, key=lambda size: size[0] * size[1])
        canvas = max(
            int(height * width * canvas_scale((height, width), self._preset.canvas) ** 2), 1
        )
        return min(self._runner.batch_size(height * width, canvas), len(self._clip.numbers))

    def _next_batch(
        self, waiting: deque[tuple[int, Frame[Result] | None]], wanted: set[int], needs: Needs
    ) -> deque[tuple[int, Result | None]]:
        """Takes frames from `waiting` and queues their work, which shrinks until it fits."""
        memories = {view: easel.afterimages for view, easel in self._easels.items()}
        while True:
            size = self._batch_size(waiting)
            batch = list(itertools.islice(waiting, size))
            try:
                results = self._painted({n: f for n, f in batch if f}, wanted, needs, size)
                return deque((n, results.get(n)) for n, _ in (waiting.popleft() for _ in batch))
            except (RuntimeError, MemoryError) as error:
                if not (is_out_of_memory(error) and self._runner.shrink(size)):
                    raise
            log.info("Memory ran out, so the work goes on in smaller pieces.")
            for view, easel in self._easels.items():
                easel.afterimages = memories.get(view)

    @torch.inference_mode()
    def _painted(
        self, frames: dict[int, Frame[Result]], wanted: set[int], needs: Needs, size: int
    ) -> dict[int, Result]:
        shown = {number: frame.shown(self._link) for number, frame in frames.items()}
        paintings = {}
        for view in dict.fromkeys(each.view for views in shown.values() for each in views):
            own = {n: each for n, views in shown.items() for each in views if each.view == view}
            paintings[view] = self._easels[view].paint(own, needs, size)
        return {
            n: frame.restored(
                [paintings[x.view].get(n, x.picture.rgb) for x in shown[n]], self._link
            )
            for n, frame in frames.items()
            if n in wanted
        }
