import base64
import io
import shutil

import pytest
import torch
import yaml
from PIL import Image

from csb_plugin import CsbError, Preset, Style, Stylizer
from csb_plugin.preset import library
from csb_plugin.settings import value_at

from ..fakes import pan, scene


def test_a_saved_preset_stands_alone(picture, tmp_path):
    mask = (torch.arange(128) > 60).float().expand(96, -1)
    styles = Style.of(picture, weight={1: 1, 3: 0.2}), Style.of(scene(seed=2), mask=mask)
    preset = Preset.from_style(*styles, strength=0.8, kc=2, style_size=48, credit="no: 1 — é")
    expected = Stylizer()(pan(3), preset)
    moved = preset.save(picture.with_name("a.yaml")).rename(tmp_path / "b.yaml")
    shutil.rmtree(picture.parent)
    loaded = Preset.load(moved)
    assert torch.equal(Stylizer()(pan(3), loaded), expected)
    assert (loaded.credit, loaded.model) == (preset.credit, "csb-slim-2")
    assert loaded.save(tmp_path / "c.yaml").read_bytes() == moved.read_bytes()


def test_no_metadata_or_path_is_saved(tmp_path):
    exif = Image.Exif()
    exif[0x013B] = "a private name"
    Image.new("RGB", (40, 30), "teal").save(tmp_path / "a.jpg", exif=exif)
    text = Preset.from_style(tmp_path / "a.jpg").save(tmp_path / "a.yaml").read_text()
    png = base64.b64decode(yaml.safe_load(text)["styles"][0]["picture"]["png"])
    assert Image.open(io.BytesIO(png)).info == {}
    assert str(tmp_path) not in text


def test_saving_replaces_nothing_unasked(picture, user_folder):
    preset = Preset.from_style(picture)
    path = preset.save("My Look")
    with pytest.raises(CsbError, match="exists"):
        preset.changed(kc=9).save("my-look")
    assert Preset.load("MY_LOOK").kc == 4
    preset.changed(kc=9).save("my-look", overwrite=True)
    assert Preset.load("my-look").kc == 9
    assert list(user_folder.iterdir()) == [path]


def test_the_users_preset_hides_a_bundled_one(picture):
    assert Preset.load("Starry-Night").kc != 9
    Preset.from_style(picture, kc=9).save("starry-night")
    assert Preset.load("starry-night").kc == 9


def test_a_typo_gets_the_nearest_name():
    with pytest.raises(CsbError, match="Did you mean starry-night"):
        Preset.load("stary-nigth")


def test_a_moving_mask_is_saved_only_from_inside_the_folder(picture, tmp_path):
    preset = Preset.from_style(Style.of(picture, mask=picture.with_name("m.####.png")))
    assert Preset.load(preset.save(tmp_path / "a.yaml")).styles[0].mask == preset.styles[0].mask
    with pytest.raises(CsbError, match="moving mask"):
        preset.save("elsewhere")
    assert "elsewhere" not in library.list_presets()


def test_a_misspelt_keyword_is_an_error(picture):
    with pytest.raises(CsbError, match="Did you mean strength"):
        Preset.from_style(picture, strenght=1)


def test_keyframes_hold_beyond_their_ends():
    curve = ((-2, 1.0), (2, 0.0), (4, 0.5))
    assert [value_at(curve, n) for n in (-9, -2, 0, 2, 3, 4, 9)] == [1, 1, 0.5, 0, 0.25, 0.5, 0.5]
