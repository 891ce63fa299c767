import pytest
import torch
import torch.nn.functional as F

from csb_plugin.picture import Box, Picture
from csb_plugin.stylize import bars

from ..fakes import pan, scene


def inside_bars(rgb):
    return bars.inside_bars(Picture(rgb))


@pytest.mark.parametrize("black", [0, 16 / 255])
@pytest.mark.parametrize(("rows", "columns"), [(13, 0), (0, 21), (10, 12)])
def test_bars_stay_and_have_no_say(stylize, preset, rows, columns, black):
    frames, padding = pan(3) * 0.8 + 0.2, (0, 0, columns, columns, rows, rows)
    expected = F.pad(stylize(frames, preset), padding, value=black)
    result = stylize(F.pad(frames, padding, value=black), preset)
    torch.testing.assert_close(result, expected, atol=1e-4, rtol=0)


def test_noisy_bars_with_a_subtitle_are_found():
    noise = torch.rand(136, 128, 3, generator=torch.Generator().manual_seed(0))
    frame = F.pad(scene(96, 128), (0, 0, 0, 0, 20, 20)) + noise * 3 / 255
    frame[122:130, 40:90:2] = 1
    assert inside_bars(frame) == Box(20, 0, 96, 128)


def test_a_black_sky_inside_the_bars_is_picture():
    frame = F.pad(scene(96, 128), (0, 0, 0, 0, 20, 20))
    frame[:50] = 0
    assert inside_bars(frame) == Box(20, 0, 96, 128)


def test_a_night_sky_or_a_subject_on_black_has_no_bars():
    sky, whole = scene(96, 128), Box(0, 0, 96, 128)
    sky[:30] = 0
    distance = torch.hypot(torch.arange(96.0)[:, None] - 47.5, torch.arange(128.0) - 63.5)
    assert inside_bars(sky) == whole
    assert inside_bars(scene(96, 128) * (distance < 40)[..., None]) == whole


def test_bars_may_change_within_a_shot(stylize, preset):
    frames = pan(4, 300, 280) * 0.8 + 0.2
    for frame, rows in zip(frames, (10, 11, 10, 14), strict=True):
        frame[:rows] = frame[-rows:] = 0
    result = stylize(frames, preset)
    assert not result[:, :10].any()
    assert result[:, 14].any(1).all()
