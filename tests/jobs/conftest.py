import pytest

from .support import shot


@pytest.fixture
def plate(tmp_path):
    return shot(tmp_path / "in")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def short_segments(monkeypatch):
    monkeypatch.setattr("csb_plugin.jobs.movies.SEGMENT_FRAMES", 4)
