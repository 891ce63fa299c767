"""Files that another program holds open, for real."""

import _winapi
import time
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest

from csb_plugin import CsbError, Preset, held
from csb_plugin.atomic import atomic_path

from ..jobs.support import Cancelled, cancel_at, contents, look, paint, shot

HELD = "is held open by another program"
# What each lets others do: 1 is read, 2 write and 4 delete.
SHARING = {"viewer": 3, "scanner": 7, "copier": 0}
each_holder = pytest.mark.parametrize("holder", SHARING)


@contextmanager
def held_by(holder, path):
    access, sharing = _winapi.GENERIC_READ, SHARING[holder]
    handle = _winapi.CreateFile(str(path), access, sharing, 0, _winapi.OPEN_EXISTING, 0, 0)
    try:
        yield
    finally:
        _winapi.CloseHandle(handle)


@pytest.fixture(autouse=True)
def short_patience(monkeypatch):
    monkeypatch.setattr(held, "PATIENCE", 0.1)


@pytest.fixture
def for_a_moment(monkeypatch):
    """Holds a file until csb first pauses, so that no test depends on the clock."""
    with ExitStack() as stack:
        clock = SimpleNamespace(monotonic=time.monotonic, sleep=lambda _: stack.close())
        monkeypatch.setattr(held, "time", clock)
        monkeypatch.setattr(held, "PATIENCE", 60)
        yield lambda holder, path: stack.enter_context(held_by(holder, path))


@pytest.fixture
def outdated(project):
    """The second of four frames that are all due to be replaced."""
    paint("in", "out")
    shot(project / "in", 4, seed=1)
    return project / "out/a.0002.png"


@each_holder
def test_a_held_frame_is_waited_for(outdated, for_a_moment, holder):
    for_a_moment(holder, outdated)
    assert paint("in", "out").rendered == [1, 2, 3, 4]


@each_holder
def test_a_frame_that_stays_held_is_named_and_spared(outdated, holder):
    before = outdated.read_bytes()
    with held_by(holder, outdated), pytest.raises(CsbError, match=rf"a\.0002\.png {HELD}"):
        paint("in", "out")
    assert outdated.read_bytes() == before and len(contents(outdated.parent)) == 4


@each_holder
@pytest.mark.parametrize("overwrite", [False, True])
def test_keep_going_fails_only_the_held_frame(outdated, holder, overwrite):
    with held_by(holder, outdated):
        result = paint("in", "out", keep_going=True, overwrite=overwrite)
    assert (result.rendered, list(result.failed)) == ([1, 3, 4], [2]) and HELD in result.failed[2]
    assert paint("in", "out").rendered == [2]


def test_a_foreign_file_is_not_replaced_for_having_been_unreadable(project):
    (path := project / "b.4.png").write_text("precious")
    with ExitStack() as stack, pytest.raises(CsbError, match="not written by csb"):
        stack.enter_context(held_by("copier", path))
        paint("in", "b.#.png", on_progress=lambda *_: stack.close())
    assert path.read_text() == "precious"


def test_a_held_movie_costs_no_painting(project):
    paint("in", "out/b.mp4")
    with held_by("viewer", "out/b.mp4"), pytest.raises(CsbError, match=rf"b\.mp4 {HELD}"):
        paint("in", "out/b.mp4", look(8), overwrite=True)
    assert paint("in", "out/b.mp4", look(8), overwrite=True).skipped == [1, 2, 3, 4]
    paint("in", "whole/b.mp4", look(8))
    assert contents(project / "out") == contents(project / "whole")


def test_a_held_segment_is_reported_and_removed_next_time(project, monkeypatch, caplog):
    monkeypatch.setattr("csb_plugin.jobs.movies.SEGMENT_FRAMES", 2)
    with pytest.raises(Cancelled):
        paint("in", "out/b.mp4", on_progress=cancel_at(4))
    with held_by("viewer", next(project.glob("out/.*/1-*"))):
        assert not paint("in", "out/b.mp4").failed
    assert HELD in caplog.text and len(contents(project / "out")) == 2
    paint("in", "out/b.mp4")
    assert [path.name for path in project.glob("out/*")] == ["b.mp4"]


@each_holder
def test_a_held_preset_is_named(project, holder):
    look().save(path := project / "a.yaml")
    with held_by(holder, path), pytest.raises(CsbError, match=rf"a\.yaml {HELD}"):
        look(8).save(path, overwrite=True)
    assert not list(project.glob("*.partial"))


@each_holder
def test_a_new_file_that_is_being_scanned_is_waited_for(project, for_a_moment, holder):
    with atomic_path(project / "a.txt") as partial:
        partial.write_text("new")
        for_a_moment(holder, partial)
    assert (project / "a.txt").read_text() == "new"


def test_a_held_partial_file_does_not_hide_the_error_that_left_it(project):
    with ExitStack() as stack, pytest.raises(Cancelled), atomic_path(project / "a") as partial:
        partial.touch()
        stack.enter_context(held_by("viewer", partial))
        raise Cancelled


def test_a_source_that_is_still_being_copied_is_named(project):
    with held_by("copier", "in/a.0003.png"):
        result = paint("in", "out", keep_going=True)
    assert list(result.failed) == [3] and HELD in result.failed[3]
    paint("in", "b.mp4")
    with held_by("copier", "b.mp4"), pytest.raises(CsbError, match=HELD):
        paint("b.mp4", "c.mp4")
    look().save("a.yaml")
    with held_by("copier", "a.yaml"), pytest.raises(CsbError, match=HELD):
        Preset.load("a.yaml")
