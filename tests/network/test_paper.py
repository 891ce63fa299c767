import subprocess
import sys

import numpy as np
import pytest
import torch

from csb_plugin.network import load_model
from csb_plugin.runtime import Runner

from ..fakes import authors_states, planar, scene
from ..oracle import Oracle


@torch.inference_mode()
def paint(network, content, style, kc=4, ks=-10):
    levels = network.encode(content)
    return network.decode(levels, network.analyse(levels, kc), network.style_code(style, ks))


@pytest.fixture(scope="module", params=["plain", "fast"])
def form(request):
    if request.param == "plain":
        return lambda network: network
    return lambda network: Runner(network, torch.device("cpu"), torch.float32).network


@pytest.fixture(scope="module")
def network(authors_folder, form):
    return form(load_model(authors_folder).network)


@pytest.mark.parametrize(
    ("size", "kc", "ks"),
    [
        ((64, 96), 4, -10),
        ((37, 51), 0, -1),
        ((9, 9), 1, 3),
        ((72, 72), -20, 5),
        ((48, 48), 200, 0),
        ((192, 200), 10, -200),
    ],
)
def test_the_network_equals_the_literal_paper(network, size, kc, ks):
    content, style = planar(scene(*size)), planar(scene(*size[::-1], seed=1))
    expected = Oracle(*authors_states())(content, style, kc, ks)
    torch.testing.assert_close(paint(network, content, style, kc, ks), expected, atol=2e-4, rtol=0)


def test_matches_the_authors_program(shared, tmp_path, form):
    script = shared / "conformance/make_checkpoints.py"
    subprocess.run([sys.executable, script, tmp_path], check=True)
    network, cases = form(load_model(tmp_path).network), np.load(shared / "conformance/cases.npz")
    names = sorted({key.split("/")[0] for key in cases})
    assert len(names) == 5
    for name in names:
        content, style = (torch.tensor(cases[f"{name}/{k}"]) / 255 for k in ("content", "style"))
        result = paint(network, planar(content), planar(style), *cases[f"{name}/kc_ks"].tolist())
        error = np.abs(result[0].permute(1, 2, 0).numpy() - cases[f"{name}/output"]).max()
        print(f"{name}: {error:.1e}")
        assert error < 1e-3, name
