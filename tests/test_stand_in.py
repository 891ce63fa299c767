from dataclasses import replace

import pytest
import torch

from csb_plugin import Preset, Stylizer, render
from csb_plugin.stylize.runner import Runner

from .fakes import EXAMPLES, pan, psnr, scene
from .jobs.support import contents, levels, shot
from .stand_in import CARD, StandIn, on_card


@pytest.fixture
def card(monkeypatch):
    return StandIn(monkeypatch)


@pytest.fixture(scope="module")
def look():
    return Preset.from_style(EXAMPLES / "photo.jpg", style_size=96)


def test_the_stand_in_keeps_the_rules(card):
    with card:
        there = torch.ones(2, device=CARD)[1:] * 2
        with pytest.raises(AssertionError, match="mixes devices"):
            there + torch.ones(1)
        assert (there.device, there.cpu().device.type, card.waits) == (CARD, "cpu", 1)


@pytest.mark.parametrize("paper", [False, True])
@pytest.mark.parametrize("everything", [False, True])
def test_a_card_paints_what_the_cpu_does(card, look, authors_folder, paper, everything):
    model, frames, mask = authors_folder if paper else None, pan(3, 64, 96), None
    if everything:
        mask = torch.linspace(0, 1, 96).expand(64, -1)
        frames = torch.cat([frames * 1.2, mask.flip(1).expand(3, -1, -1)[..., None]], 3)
        second = replace(Preset.from_style(scene(seed=4)).styles[0], mask=mask)
        look = look.changed(styles=[*look.styles, second], canvas=64, keep_color=0.5)
    expected = Stylizer(model, "cpu", "fp32")(frames, look, mask=mask)
    with card:
        stylizer = Stylizer(model)
        result = stylizer(frames, look, mask=mask)
    assert (stylizer.device, stylizer.precision, on_card(result)) == (CARD, "fp16", False)
    assert psnr(result, expected) > 45


def test_a_frame_waits_once_from_the_encoder_on(card, look, monkeypatch):
    starts, ends, encode = [], [], Runner.encode
    monkeypatch.setattr(Runner, "encode", lambda *x: starts.append(card.waits) or encode(*x))
    with card:
        Stylizer()(pan(3).to(CARD), look, on_frame=lambda: ends.append(card.waits))
    assert ends == [start + 1 for start in starts]


@pytest.mark.parametrize(
    ("source", "options"),
    [
        ("a.####.png", {}),
        ("a.####.exr", {}),
        ("a.####.exr", {"view": "ACES 2.0 - SDR 100 nits (Rec.709)"}),
        ("a.####.dpx", {"colorspace": "ACEScct"}),
        ("a.mov", {}),
    ],
)
def test_a_card_renders_what_the_cpu_does(card, look, tmp_path, monkeypatch, source, options):
    # The stand-in watches only the thread that entered it.
    monkeypatch.setattr("csb_plugin.jobs.job.has_spare_core", lambda _: False)
    plate = tmp_path / "plate" / source
    render(shot(tmp_path / "shot", 3), plate, look.changed(strength=0), device="cpu")
    render(plate, tmp_path / "cpu/a.####.exr", look, device="cpu", precision="fp32", **options)
    with card:
        render(plate, tmp_path / "card/a.####.exr", look, precision="fp32", **options)
    assert card.waits and len(contents(tmp_path / "card")) == 3
    for path in (tmp_path / "cpu").iterdir():
        assert levels(tmp_path / "card" / path.name) == pytest.approx(levels(path), rel=0.01, abs=1)
