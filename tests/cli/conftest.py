import shlex

import pytest

from csb_plugin.cli.main import main

from ..fakes import scene
from ..jobs.support import save, shot


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """A working folder with a shot, two styles and an empty folder of user presets."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_config_path", lambda *_, **__: tmp_path / "config")
    shot(tmp_path / "in", 4)
    save(tmp_path / "wave.png", scene(48, 48, 7))
    save(tmp_path / "ink.png", scene(48, 48, 8) ** 3)
    return tmp_path


@pytest.fixture
def csb(capsys):
    """Run a command in this process, check its exit status and return all that it printed."""

    def run(command, *words, status=0):
        try:
            code = main([*shlex.split(command), *map(str, words)])
        except SystemExit as stop:
            code = stop.code
        printed = "".join(capsys.readouterr())
        assert code == status, printed
        return printed

    return run
