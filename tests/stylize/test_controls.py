from dataclasses import replace

import pytest
import torch

from csb_plugin import CsbError, Preset
from csb_plugin.filters import luma

from ..fakes import pan, planar, psnr, scene


def mixed(*presets, masks=(None, None), **settings):
    styles = [replace(p.styles[0], mask=mask) for p, mask in zip(presets, masks, strict=True)]
    return Preset.from_style(*styles, **settings)


def test_strength_runs_from_the_exact_source_to_the_style(stylize, preset):
    frames = scene()[None]
    none, some, full = (stylize(frames, preset.changed(strength=s)) for s in (0, 0.25, 1))
    assert torch.equal(none, frames)
    assert psnr(full, frames) < 20
    torch.testing.assert_close(some, torch.lerp(frames, full, 0.25))


@pytest.mark.parametrize(
    "setting", [{"kc": 0}, {"keep_light": 0.1}, {"ks": 2}, {"style_size": 64}, {"canvas": 32}]
)
def test_each_control_changes_the_picture(stylize, preset, setting):
    frames = scene()[None]
    assert psnr(stylize(frames, preset.changed(**setting)), stylize(frames, preset)) < 80


def test_a_cursor_past_the_models_channels_is_refused(stylize, preset):
    with pytest.raises(CsbError, match="kc is 300"):
        stylize(scene()[None], preset.changed(kc=300))


def test_keep_color_takes_the_sources_chroma_and_the_paintings_light(stylize, preset):
    source = scene()
    kept, painted = (stylize(source[None], preset.changed(keep_color=k))[0] for k in (1, 0))
    inside = ((kept > 0) & (kept < 1)).all(2)
    assert inside.float().mean() > 0.3
    torch.testing.assert_close(kept.diff()[inside], source.diff()[inside])
    torch.testing.assert_close(*(luma(planar(x))[0, 0][inside] for x in (kept, painted)))


@pytest.mark.parametrize("canvas", ["native", 40])
def test_a_mask_leaves_the_rest_exact(stylize, preset, canvas):
    frames, mask, preset = pan(3), torch.zeros(96, 128), preset.changed(canvas=canvas)
    mask[:, 50:] = 1
    result = stylize(frames, preset, mask=mask)
    assert torch.equal(result[:, :, :50], frames[:, :, :50])
    assert torch.equal(result[:, :, 50:], stylize(frames, preset)[:, :, 50:])


def test_a_mask_of_the_wrong_length_is_refused(stylize, preset):
    with pytest.raises(CsbError, match="does not go with 3 frames"):
        stylize(pan(3), preset, mask=torch.ones(2, 8, 8))


def test_weights_mix_styles(stylize, preset, other):
    frames = scene()[None]
    first, second = stylize(frames, preset), stylize(frames, other)
    torch.testing.assert_close(stylize(frames, mixed(preset, other, weights=[3, 0])), first)
    half = stylize(frames, mixed(preset, other))
    assert min(psnr(half, first), psnr(half, second)) > psnr(first, second) + 2


def test_regions_get_their_own_styles_without_a_seam(stylize, preset, other):
    frames = scene(64, 320)[None]
    mask = ((torch.arange(320) - 140) / 40).clamp(0, 1).expand(64, -1)
    result = stylize(frames, mixed(preset, other, masks=(None, mask)))
    left, right = stylize(frames, preset), stylize(frames, other)
    torch.testing.assert_close(result[:, :, :80], left[:, :, :80], atol=1e-3, rtol=0)
    torch.testing.assert_close(result[:, :, 240:], right[:, :, 240:], atol=1e-3, rtol=0)
    steps = [x.diff(dim=2).abs().mean((0, 1, 3))[130:190].max() for x in (result, left, right)]
    assert steps[0] < 1.3 * max(steps[1:])


def test_where_no_style_has_a_region_the_source_stays(stylize, preset, other):
    frames, masks = scene()[None], torch.zeros(2, 64, 96)
    masks[0, :, :30], masks[1, :, 60:] = 1, 1
    result = stylize(frames, mixed(preset, other, masks=masks))
    assert torch.equal(result[:, :, 30:60], frames[:, :, 30:60])
    assert psnr(result[:, :, :30], frames[:, :, :30]) < 25


def test_keyframes_follow_source_frame_numbers(stylize, preset, other):
    frames = scene()[None].expand(3, -1, -1, -1)
    fade = stylize(frames, preset.changed(strength={11: 0, 13: 1}), first_frame=11)
    assert torch.equal(fade[0], frames[0])
    torch.testing.assert_close(fade[1], (fade[0] + fade[2]) / 2, atol=1e-3, rtol=0)
    dissolve = mixed(preset, other, weights=[{11: 1, 13: 0}, {11: 0, 13: 1}])
    expected = [stylize(frames[:1], each) for each in (preset, mixed(preset, other), other)]
    result = stylize(frames, dissolve, first_frame=11)
    torch.testing.assert_close(result, torch.cat(expected), atol=1e-3, rtol=0)


def test_a_fade_to_black_ends_black_without_a_jump(stylize, preset):
    frames = scene()[None] * torch.linspace(1, 0, 50)[:, None, None, None]
    brightness = stylize(frames, preset).mean((1, 2, 3))
    assert brightness[-1] == 0
    assert brightness.diff().abs().max() < 0.08
