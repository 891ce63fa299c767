from dataclasses import replace
from random import Random

import pytest
import torch

from csb_plugin.stylize import REACH, TensorClip
from csb_plugin.stylize.afterimages import PAINTED_FRAMES

from ..fakes import pan


@pytest.fixture(scope="module")
def frames():
    return torch.cat([pan(30, 32, 48, noise=0.01, speed=1), pan(20, 32, 48, seed=4, speed=1)])


@pytest.fixture
def reads():
    return []


@pytest.fixture
def painter(stylize, preset, frames, reads):
    clip = TensorClip.of(frames, preset, None, range(len(frames)), None)
    return stylize.painter(
        preset, replace(clip, held={}, others=lambda n: reads.append(n) or frames[n])
    )


def painted(painter, numbers):
    return {step.number: step.result for step in painter.paint(numbers) if step.result is not None}


@pytest.mark.parametrize("seed", range(3))
def test_any_frames_in_any_order_equal_the_whole(stylize, preset, frames, painter, seed):
    whole, random = stylize(frames, preset), Random(seed)
    for _ in range(12):
        first = random.randrange(len(frames))
        asked = {
            *range(first, len(frames))[: random.randint(1, 3)],
            *random.sample(range(50), seed),
        }
        results = painted(painter, asked)
        assert results.keys() == asked
        assert all(torch.equal(result, whole[number]) for number, result in results.items())


def test_what_is_remembered_is_not_read_again(painter, reads):
    for number, expected in ((20, 1 + REACH), (21, 1), (20, 1 + PAINTED_FRAMES)):
        reads.clear()
        painted(painter, [number])
        assert len(reads) == expected


def test_a_painter_that_was_stopped_goes_on_rightly(stylize, preset, frames, painter):
    steps = painter.paint(range(20, 25))
    for _ in range(REACH - 1):
        next(steps)
    steps.close()
    assert torch.equal(painted(painter, [19])[19], stylize(frames[:20], preset)[19])
