import pytest
import torch

from csb_plugin import CsbError, Preset

from ..fakes import scene
from .support import contents, paint, save, shot


def in_numpy(*_, **__):
    raise MemoryError


def in_torch(*_, **__):
    torch.empty(2**50)


@pytest.mark.parametrize("fail", [in_numpy, in_torch])
@pytest.mark.parametrize(
    "place",
    [
        "media.images.ImageSource.read",
        "jobs.stream.to_pictures",
        "stylize.stage.enlarge",
        "jobs.stream.with_paint",
        "jobs.pictures.write_image",
    ],
)
def test_running_out_of_memory_anywhere_gives_one_message(tmp_path, out, monkeypatch, place, fail):
    plate = shot(tmp_path / "in", 2)
    monkeypatch.setattr(f"csb_plugin.{place}", fail)
    with pytest.raises(CsbError, match="There is not enough memory"):
        paint(plate, out)
    assert not contents(out)


def test_a_style_too_large_for_memory_gives_it_too(tmp_path, monkeypatch):
    monkeypatch.setattr("csb_plugin.media.style.flatten", in_numpy)
    with pytest.raises(CsbError, match="There is not enough memory"):
        Preset.from_style(save(tmp_path / "style.png", scene()))
