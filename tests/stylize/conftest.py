import pytest

from csb_plugin import Preset, Stylizer

from ..fakes import example, scene


@pytest.fixture(scope="module")
def stylize():
    return Stylizer(device="cpu", precision="fp32")


@pytest.fixture(scope="module")
def preset():
    return Preset.from_style(example("photo.jpg"))


@pytest.fixture(scope="module")
def other():
    return Preset.from_style(scene(96, 96, seed=9).flip(2) ** 2)
