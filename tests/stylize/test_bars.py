import pytest
import torch
import torch.nn.functional as F

from csb_plugin.picture import Box, Picture
from csb_plugin.stylize.bars import Bars

from ..fakes import pan, scene, titled


def inside_bars(rgb):
    return Bars(lambda: (each for each in ())).inside(Picture(rgb))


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


def letterboxed(frames):
    return F.pad(frames, (0, 0, 0, 0, 36, 36))


@pytest.mark.parametrize("lines", [1, 2])
@pytest.mark.parametrize("height", [0.9, 0.83])
def test_a_long_subtitle_does_not_move_the_bars(lines, height):
    text = "\n".join(["WILLIAM HELD THE HELM IN THE MIDDLE"] * lines)
    frame = titled(letterboxed(scene(144, 256) * 0.8 + 0.2), text, 13, height)
    assert inside_bars(frame) == Box(36, 0, 144, 256)


@pytest.mark.parametrize("bright_first", [False, True])
def test_a_dark_shot_has_the_bars_of_its_source(stylize, preset, bright_first):
    bright, dark = pan(2, 144, 256) * 0.8 + 0.2, pan(12, 144, 256, seed=2)
    dark[:, :30] = dark[:, -20:] = 0
    dark[:, :, 100:] *= 0.01
    frames = letterboxed(torch.cat([bright, dark] if bright_first else [dark, bright]))
    frames = titled(frames, "THEY WAITED FOR THE MORNING", 14, 0.92)
    result = stylize(frames, preset)
    for bar in (slice(36), slice(-36, None)):
        assert torch.equal(result[:, bar], frames[:, bar])
    assert (result - frames)[:, 66:160, :100].abs().mean((1, 2, 3)).min() > 0.05


def test_a_full_frame_shot_in_a_letterboxed_edit_is_painted_whole(stylize, preset):
    whole = pan(2, 216, 256, seed=2) * 0.8 + 0.2
    frames = torch.cat([letterboxed(pan(2, 144, 256) * 0.8 + 0.2), whole])
    assert torch.equal(stylize(frames, preset)[2:], stylize(whole, preset))


def test_an_edit_may_have_bars_of_two_thicknesses(stylize, preset):
    wide, wider = (pan(3, rows, 256, seed=rows) * 0.8 + 0.2 for rows in (180, 144))
    frames = torch.cat([F.pad(wide, (0, 0, 0, 0, 18, 18)), letterboxed(wider)])
    result = stylize(frames, preset)
    assert not result[:3, :18].any() and not result[3:, :36].any()
    assert (result - frames)[:3, 18:36].abs().mean() > 0.05


def test_a_dim_full_frame_shot_does_not_take_the_bars_of_the_edit(stylize, preset):
    dim = pan(2, 216, 256, seed=2) * 0.02 + 0.05
    frames = torch.cat([letterboxed(pan(2, 144, 256) * 0.8 + 0.2), dim])
    assert torch.equal(stylize(frames, preset)[2:], stylize(dim, preset))
