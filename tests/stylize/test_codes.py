from dataclasses import replace

import pytest
import torch
from PIL import Image

from csb_plugin import CsbError, Preset, Stylizer
from csb_plugin.network import SlimNetwork
from csb_plugin.stylize import codes

from ..fakes import pan, scene


@pytest.fixture
def encoded(monkeypatch):
    """The size of each picture that the style encoder is given."""
    sizes, style_code = [], SlimNetwork.style_code

    def counting(network, image, *arguments, **keywords):
        sizes.append(tuple(image.shape[2:]))
        return style_code(network, image, *arguments, **keywords)

    monkeypatch.setattr(SlimNetwork, "style_code", counting)
    codes._cache.clear()
    return sizes


def test_a_style_is_encoded_once_until_it_is_edited(encoded, tmp_path):
    path = tmp_path / "style.png"
    Image.new("RGB", (40, 30), "red").save(path)
    for strength in (1, 0.5):
        Stylizer()(pan(3), Preset.from_style(path, strength=strength))
    assert len(encoded) == 1
    Stylizer()(pan(1), Preset.from_style(path, ks=5))
    Image.new("RGB", (40, 30), "blue").save(path)
    Stylizer()(pan(1), Preset.from_style(path))
    assert len(encoded) == 3


def test_only_large_styles_are_scaled(encoded, stylize):
    for size in ((100, 512), (200, 1024)):
        stylize(pan(1), Preset.from_style(scene(*size)))
    assert encoded == [(100, 512), (100, 512)]


def test_the_cache_is_bounded(encoded, stylize, monkeypatch):
    monkeypatch.setattr(codes, "CACHED_CODES", 2)
    for seed in (0, 1, 0, 2, 0, 1):
        stylize.with_codes(Preset.from_style(scene(seed=seed)))
    assert (len(encoded), len(codes._cache)) == (4, 2)


def test_a_saved_code_is_used_and_a_stale_one_is_not(encoded, stylize, preset, other):
    saved = stylize.with_codes(preset)
    codes._cache.clear()
    stylize(pan(1), saved)
    assert len(encoded) == 1
    swapped = replace(saved, styles=[replace(saved.styles[0], picture=other.styles[0].picture)])
    assert torch.equal(stylize(pan(1), swapped), stylize(pan(1), other))
    assert torch.equal(*(stylize(pan(1), each.changed(ks=3)) for each in (saved, preset)))


def test_another_model_rebuilds_the_code_and_is_then_required(stylize, other, authors_folder):
    paper, saved = Stylizer(authors_folder), stylize.with_codes(other)
    assert torch.equal(paper(pan(1), saved), paper(pan(1), other))
    with pytest.raises(CsbError, match=f"designed on the model {authors_folder.name}"):
        stylize(pan(1), paper.with_codes(other))


def test_a_code_without_its_picture_names_the_painting(stylize):
    with pytest.raises(CsbError, match=r"Starry Night.*give it as style"):
        stylize(pan(1), Preset.load("starry-night").changed(ks=3))


def test_a_damaged_code_is_refused(stylize, other):
    style = stylize.with_codes(other).styles[0]
    style = replace(style, code=style.code._replace(values=style.code.values[:-3]))
    with pytest.raises(CsbError, match="damaged"):
        stylize(pan(1), Preset.from_style(style))
