import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from csb_plugin import CsbError, Preset, Stylizer

from ..fakes import pan, psnr, scene


@given(st.integers(1, 70), st.integers(1, 70), st.sampled_from([3, 4]), st.sampled_from([16, 720]))
def test_any_size_comes_out_at_its_own(stylize, preset, height, width, channels, canvas):
    frames = torch.rand(1, height, width, channels, generator=torch.Generator().manual_seed(0))
    result = stylize(frames.expand(2, -1, -1, -1), preset.changed(canvas=canvas))
    assert result.shape == (2, height, width, channels)
    assert 0 <= result.min() <= result.max() <= 1


@pytest.mark.parametrize("size", [(1, 1), (2, 30), (8, 8), (17, 9)])
def test_the_paper_model_takes_tiny_frames_and_styles(authors_folder, size):
    result = Stylizer(authors_folder)(scene(*size)[None], Preset.from_style(scene(*size, seed=1)))
    assert result.shape == (1, *size, 3)
    assert result.isfinite().all()


@pytest.mark.parametrize("level", [0.0, 0.01, 0.5, 1.0])
@pytest.mark.parametrize("paper", [False, True])
def test_a_flat_frames_noise_is_not_amplified(authors_folder, preset, level, paper):
    noise = torch.randn(1, 64, 64, 3, generator=torch.Generator().manual_seed(0))
    frames = (level + noise / 255).clamp(0, 1)
    result = Stylizer(authors_folder if paper else None)(frames, preset.changed(style_size=64))
    assert (result - frames).abs().max() < 2 / 255


@pytest.mark.parametrize("style", [torch.zeros, torch.ones, torch.rand])
def test_extreme_styles_give_their_own_tones(stylize, style):
    torch.manual_seed(0)
    picture = style(64, 64, 3)
    result = stylize(scene()[None], Preset.from_style(picture))
    assert abs(result.mean() - picture.mean()) < 0.15


def test_the_result_takes_the_styles_colours(stylize, preset):
    frames, wanted = scene(128, 128)[None], preset.styles[0].picture.pixels.mean((0, 1)) / 255
    assert abs(stylize(frames, preset).mean((0, 1, 2)).numpy() - wanted).max() < 0.08


def test_dtype_is_kept_and_the_input_is_not_written(stylize, preset):
    frames = pan(2).half()
    before = frames.clone()
    assert stylize(frames, preset).dtype == torch.float16
    assert torch.equal(frames, before)


def test_nan_does_not_spread_and_highlights_stay(stylize, preset):
    frames = scene()[None]
    frames[0, 5, 5], frames[0, 20, 20], frames[0, 30, 30] = torch.nan, torch.inf, 9.0
    result = stylize(frames, preset)
    assert result.isfinite().all()
    assert result[0, 30, 30].min() >= 8
    untouched = stylize(frames, preset.changed(strength=0))
    torch.testing.assert_close(untouched, frames, atol=0, rtol=0, equal_nan=True)


def test_alpha_is_exact_and_what_it_hides_has_no_say(stylize, preset):
    alpha = torch.zeros(96, 128, 1)
    alpha[20:70, 30:90] = torch.linspace(0.3, 1, 60)[:, None]
    element, hidden = scene(96, 128), alpha == 0
    results = []
    for backdrop in (torch.zeros(3), scene(96, 128, seed=3)):
        frames = torch.cat([torch.where(hidden, backdrop, element), alpha], 2)[None]
        results.append(stylize(frames, preset)[0])
        assert torch.equal(results[-1][..., 3:], alpha)
        assert torch.equal(results[-1] * hidden, frames[0] * hidden)
    torch.testing.assert_close(*(result * ~hidden for result in results))
    assert psnr(results[0][20:70, 30:90, :3], element[20:70, 30:90]) < 25


@pytest.mark.parametrize("frames", [torch.zeros(8, 8, 3), torch.zeros(1, 3, 8, 8), [1]])
def test_other_shapes_are_refused(stylize, preset, frames):
    with pytest.raises(CsbError, match="Frames are"):
        stylize(frames, preset)
