import importlib.util

import numpy as np
import pytest
from PIL import Image

from csb_plugin.cli.main import main

from ..fakes import EXAMPLES, pan

pytestmark = pytest.mark.skipif(not importlib.util.find_spec("lpips"), reason="needs lpips")


@pytest.mark.parametrize("speed", [0, 3])
def test_figures_and_heat_map(tmp_path, capsys, speed):
    frames = (pan(3, 48, 64, speed=speed) * 255).round().byte().numpy()
    for number, frame in enumerate(frames):
        Image.fromarray(frame).save(tmp_path / f"a.{number}.png")
    clip, style, maps = tmp_path / "a.#.png", EXAMPLES / "portrait.jpg", tmp_path / "maps"
    assert main(["eval", str(clip), "--style", str(style), "--heat-maps", str(maps)]) == 0
    rows = capsys.readouterr().out.splitlines()[-2:]
    (ec, es, lpips, d), painted = ([float(word) for word in row.split()[1:]] for row in rows)
    assert ec == 0 < painted[0]
    assert painted[1] < es
    assert (lpips > 0) == (speed > 0)
    steps = np.diff(frames / 255, axis=0).reshape(2, -1)
    assert d == pytest.approx(np.linalg.norm(steps, axis=1).mean(), abs=1e-3)
    heat = np.array(Image.open(maps / "heat.1.png"))
    assert heat.shape == (48, 128, 3)
    assert heat[:, :64].any() == (speed > 0)
