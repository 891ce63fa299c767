import pytest
from PIL import Image

from csb_plugin.preset import library

from ..fakes import scene


@pytest.fixture(autouse=True)
def user_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(library, "user_folder", lambda: tmp_path / "user")
    return tmp_path / "user"


@pytest.fixture
def picture(tmp_path):
    path = tmp_path / "looks/art/wave.png"
    path.parent.mkdir(parents=True)
    Image.fromarray((scene(seed=4) * 255).byte().numpy()).save(path)
    return path
