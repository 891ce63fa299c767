import numpy as np
import pytest
import torch

from csb_plugin.errors import CsbError
from csb_plugin.media.colour import ACESCG, SRGB, cicp_space, named, named_space, ocio
from csb_plugin.media.colour.tone import tone_of

from .support import noise

VIEW = "ACES 2.0 - SDR 100 nits (Rec.709)"
STUDIO = """ocio_profile_version: 2
roles: {default: working, scene_linear: working}
displays: {monitor: [!<View> {name: Show, colorspace: plate}]}
colorspaces:
  - !<ColorSpace> {name: working}
  - !<ColorSpace>
    name: plate
    aliases: [sRGB]
    to_scene_reference: !<ExponentTransform> {value: [3, 3, 3, 1]}
"""


@pytest.fixture
def use_config(monkeypatch):
    def forget():
        ocio.studio_config.cache_clear()
        named.named_space.cache_clear()

    forget()
    yield lambda path: monkeypatch.setenv("OCIO", str(path))
    forget()


@pytest.mark.parametrize(
    "name",
    ["ACEScg", "aces", "ACEScct", "ARRI LogC3 (EI800)", "arri_logc4", "slog3_sgamut3cine",
     "V-Log V-Gamut", "Apple Log", "ADX10", "lin_awg4", "adobergb", "srgb_p3d65", "scene_linear"],
)  # fmt: skip
def test_named_spaces_agree_with_ocio(name):
    codes = torch.tensor(noise(3, 500)) * 0.8 + 0.15
    space = named_space(name)
    expected = ocio.built_in_config().convert(codes, name, "Linear Rec.709 (sRGB)")
    light = space.to_linear(codes)
    assert ((light - expected).abs() / expected.abs().amax(0)).max() < 2e-3
    assert (space.from_linear(light) - codes).abs().max() < 5e-4


@pytest.mark.parametrize(
    ("name", "is_hdr"),
    [("linear", True), ("ACEScct", True), ("cineon", True), ("Rec.2100-HLG - Display", True),
     ("Rec.709", False), ("Camera Rec.709", False), ("Display P3", False)],
)  # fmt: skip
def test_hdr_spaces_are_known(name, is_hdr):
    assert named_space(name).is_hdr == is_hdr


@pytest.mark.parametrize(
    ("space", "white"),
    [(cicp_space(9, 18), 0.75), (cicp_space(9, 16), 0.5807), (named_space("cineon"), 685 / 1023)],
)
def test_reference_white_is_one(space, white):
    np.testing.assert_allclose(space.to_linear(torch.full((3, 1), white)), 1, atol=2e-3)


@pytest.mark.parametrize("primaries", [1, 5, 6, 9, 11, 12])
@pytest.mark.parametrize("transfer", [1, 4, 5, 8, 13, 16, 18])
def test_cicp_spaces_give_back_codes_and_values(primaries, transfer):
    space, codes = cicp_space(primaries, transfer), torch.tensor(noise(3, 200)) * 0.6 + 0.3
    assert space.cicp == (primaries, transfer)
    assert space in {cicp_space(primaries, transfer)}
    np.testing.assert_allclose(space.from_linear(space.to_linear(codes)), codes, atol=5e-4)


def test_mistakes_name_the_cure():
    with pytest.raises(CsbError, match="nearest names are 'ACEScg'"):
        named_space("acescgg")
    with pytest.raises(CsbError, match="colorspace='sRGB'"):
        named_space("Raw")
    with pytest.raises(CsbError, match="with colorspace"):
        cicp_space(1, 9)
    with pytest.raises(CsbError, match=r"ACES 2\.0"):
        ACESCG.with_view("filmic")


def test_a_view_agrees_with_ocio():
    light = torch.tensor(noise(3, 2000) * 0.8 + 0.2) * torch.logspace(-2, 1.5, 2000)
    config = ocio.built_in_config()
    expected = config.display(config.convert(light, "lin_rec709", "aces"), VIEW).clamp(0, 1)
    error = (tone_of(ACESCG.with_view(VIEW)).show(light) - expected).abs() * 255
    assert error.mean() < 0.5
    assert error.max() < 4


def test_the_studio_config_comes_first(tmp_path, use_config):
    (tmp_path / "show.ocio").write_text(STUDIO)
    use_config(tmp_path / "show.ocio")
    grey = torch.full((3, 1), 0.5)
    np.testing.assert_allclose(named_space("plate").to_linear(grey), 0.125, rtol=1e-3)
    assert named_space("ARRI LogC4").is_hdr
    shown = tone_of(named_space("scene_linear").with_view("show")).show(grey / 4)
    np.testing.assert_allclose(shown, 0.5, atol=2e-3)


def test_a_missing_studio_config_is_an_error(tmp_path, use_config):
    use_config(tmp_path / "gone.ocio")
    with pytest.raises(CsbError, match=r"gone\.ocio"):
        named_space("ACEScg")


def test_video_is_painted_as_srgb():
    assert cicp_space(1, 1).same_values(SRGB)
    assert not cicp_space(9, 1).same_values(SRGB)
