import os
import uuid

import pytest

from ..fakes import scene
from .installs import as_clone, as_wheel
from .server import csb, node


@pytest.fixture(scope="session")
def comfyui():
    if not os.environ.get("CSB_COMFYUI"):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("CSB_COMFYUI and CSB_COMFYUI_PYTHON name no ComfyUI; .ci/comfyui builds one")


def _started(server):
    with server.running():
        probe = node("ProbeModules")
        server.modules_at_start = server.run(probe).ui(probe)["names"]
        yield server


@pytest.fixture(scope="package")
def server(comfyui, tmp_path_factory):
    yield from _started(as_clone(tmp_path_factory.mktemp("clone")))


@pytest.fixture(scope="package")
def wheel_server(comfyui, tmp_path_factory):
    yield from _started(as_wheel(tmp_path_factory.mktemp("wheel")))


@pytest.fixture(params=["server", "wheel_server"])
def either_server(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def name():
    """For a test's own files and presets, on a server that all tests share."""
    return f"t{uuid.uuid4().hex[:8]}"


@pytest.fixture
def source(server, name):
    (server.input / name).mkdir()
    return server.input / name


@pytest.fixture(scope="package")
def style(server):
    return server.tensor(scene(seed=5)[None])


@pytest.fixture(scope="package")
def look(style):
    return csb("MakeStyle", style_image=style)
