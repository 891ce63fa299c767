import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from csb_plugin.errors import CsbError
from csb_plugin.media.colour import ACESCG, LINEAR, REC709, SRGB, named_space
from csb_plugin.media.display import flatten, to_pictures, with_paint

from .support import filled, inverted, noise, nudged, paint, plate_of, unchanged

SHOWN = ACESCG.with_view("ACES 2.0 - SDR 100 nits (Rec.709)")
NAMES = ["sRGB", "linear", "ACEScg", "ACEScct", "cineon", "hlg", "pq", "Display P3", "ADX10"]
SPACES = [*map(named_space, NAMES), SHOWN]
each_space = pytest.mark.parametrize("space", SPACES, ids=[*NAMES, "view"])


def pixels_in(space):
    values = torch.tensor(noise(40, 30, 3))
    return values**4 * 60 - 0.02 if space.is_linear else values * 0.7 + 0.15


def painted_grey(light, code, space=LINEAR):
    plate = plate_of(torch.full((1, 1, 3), light), space)
    return float(paint(plate, filled(code, code, code)).views[0].pixels[0, 0, 1])


@each_space
@pytest.mark.parametrize("premultiplied", [False, True])
def test_the_identity_keeps_highlights_negatives_and_wide_gamut(space, premultiplied):
    pixels, alpha = pixels_in(space), torch.tensor(noise(40, 30, seed=1)) * 0.1 + 0.9
    plate = plate_of(pixels, space, alpha=alpha, premultiplied=premultiplied)
    result = paint(plate, nudged).views[0]
    assert not torch.equal(result.pixels, pixels)
    assert ((result.pixels - pixels).abs() / pixels.abs().amax(2, keepdim=True)).max() < 2e-3
    assert result.alpha is alpha


@each_space
def test_unpainted_pixels_are_bit_exact(space):
    pixels = pixels_in(space)
    pixels[0, :3, 0] = torch.tensor([np.nan, np.inf, -0.0])
    plate = plate_of(pixels, space)
    result = paint(plate, lambda rgb: torch.cat([rgb[:20], 1 - rgb[20:]], 0)).views[0].pixels
    assert torch.equal(result[:20].view(torch.int32), pixels[:20].view(torch.int32))
    assert (result[20:] != pixels[20:]).any(2).all()
    assert paint(plate, unchanged).views[0] is plate.views[0]


@pytest.mark.parametrize("space", [space for space in SPACES if space.name != "ADX10"])
@given(values=st.lists(st.floats(width=32), min_size=8, max_size=8), premultiplied=st.booleans())
def test_any_values_give_a_finite_picture_and_result(space, values, premultiplied):
    samples = torch.tensor(values).view(1, 2, 4)
    plate = plate_of(samples[..., :3], space, alpha=samples[..., 3], premultiplied=premultiplied)
    (picture,) = to_pictures(plate)
    alpha = torch.ones(1) if picture.alpha is None else picture.alpha
    assert all(((each >= 0) & (each <= 1)).all() for each in (picture.rgb, alpha))
    assert paint(plate, filled(0.9, 0.13, 0.51)).views[0].pixels.isfinite().all()


def test_srgb_and_video_reach_the_network_uncopied():
    for space in (SRGB, REC709):
        plate = plate_of(noise(4, 4, 3), space)
        assert to_pictures(plate)[0].rgb is plate.views[0].pixels


def test_video_overshoot_survives():
    pixels = torch.tensor([[[1.07, -0.03, 0.4]]])
    result = paint(plate_of(pixels, REC709), nudged).views[0].pixels
    np.testing.assert_allclose(result, pixels, atol=1e-5)


def test_the_knee():
    (picture,) = to_pictures(plate_of([[[0.18] * 3, [1] * 3]]))
    np.testing.assert_allclose(picture.rgb[0, :, 0], [0.461, 0.881], atol=1e-3)
    assert painted_grey(0.02, 1.0) == pytest.approx(1, abs=1e-4)
    assert painted_grey(50.0, 0.9) == pytest.approx(25, abs=1)
    assert painted_grey(4.0, 0.2) == pytest.approx(0.03, abs=0.005)


def test_white_paint_through_a_view_is_no_firefly():
    assert 1 < painted_grey(0.02, 1.0, SHOWN) < 1.9
    assert painted_grey(50.0, 0.9, SHOWN) > 20


def test_a_premultiplied_element_has_no_fringe_and_keeps_its_glow():
    alpha = torch.tensor([[1, 0.5, 0.01, 0, 0, 1e-6]])
    pixels = alpha[..., None] * torch.tensor([0.4, 0.2, 0.1])
    pixels[0, 4:] = 3.0
    plate = plate_of(pixels, alpha=alpha, premultiplied=True)
    shown = to_pictures(plate)[0].rgb[0]
    np.testing.assert_allclose(shown[1:3], shown[[0, 0]], atol=1e-5)
    result = paint(plate, filled(1, 1, 1)).views[0].pixels[0]
    np.testing.assert_allclose(result[:3], alpha[0, :3, None].expand(3, 3), rtol=1e-4)
    assert torch.equal(result[3:5], pixels[0, 3:5])
    np.testing.assert_allclose(paint(plate, filled(0, 0, 0)).views[0].pixels[0, 5], 3, atol=1e-3)


@given(st.integers(-150, 150), st.integers(-150, 150))
def test_the_picture_is_anchored_to_the_display_window(top, left):
    plate = plate_of(noise(30, 40, 3), SRGB, size=(50, 60), origin=(top, left))
    (picture,) = to_pictures(plate)
    shown = picture.display
    assert shown[2:] == (50, 60)
    assert all(margin % 96 == 0 for margin in (*shown[:2], picture.rgb.shape[0] - 50))
    assert (
        picture.alpha.sum() == picture.alpha[shown.top + top :, shown.left + left :].sum() == 1200
    )
    assert torch.equal(flatten(plate, SRGB)[0], picture.rgb[shown.slices])
    assert torch.equal(paint(plate, inverted).views[0].pixels, 1 - plate.views[0].pixels)


def test_a_far_data_window_is_refused():
    with pytest.raises(CsbError, match="overscan"):
        to_pictures(plate_of(noise(2, 2, 3), origin=(10**6, 0)))


def test_flattening_gives_straight_colour_or_lays_it_over_black():
    plate = plate_of([[[0.09] * 3]], alpha=torch.tensor([[0.5]]), premultiplied=True)
    pixels, alpha = flatten(plate, SRGB)
    assert (float(pixels[0, 0, 0]), float(alpha)) == pytest.approx((0.461, 0.5), abs=1e-3)
    pixels, alpha = flatten(plate, SRGB, keep_alpha=False)
    assert alpha is None
    assert float(pixels[0, 0, 0]) == pytest.approx(0.332, abs=1e-3)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
@each_space
def test_a_gpu_gives_the_same_picture_and_plate(space):
    plate = plate_of(pixels_in(space), space, alpha=torch.tensor(noise(40, 30)), premultiplied=True)
    pictures = to_pictures(plate, "cuda")
    result = with_paint(plate, pictures, [inverted(pictures[0].rgb)]).views[0].pixels
    np.testing.assert_allclose(result, paint(plate, inverted).views[0].pixels, rtol=5e-3, atol=5e-3)
