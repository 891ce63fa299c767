"""Bad frames, full disks and other workers, for real."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from csb_plugin import CsbError

from ..fakes import scene
from ..media.movie.tools import PATTERN, TONE, make
from ..systems import posix_only
from .support import (
    LENGTH,
    Cancelled,
    assert_same_frames,
    cancel_at,
    contents,
    cut_short,
    levels,
    look,
    paint,
    save,
    shot,
)

NOBODY = 65534
FAULTS = {
    "truncated": cut_short,
    "vanished": Path.unlink,
    "resized": lambda path: save(path, scene(20, 20)),
}
each_fault = pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)


def strike(fault, plate):
    """Frame 7 goes bad after the job was planned."""
    return lambda done, total: done == 1 and fault(plate.parent / "a.0007.png")


@each_fault
def test_a_bad_frame_stops_the_job_and_keeps_those_before(plate, out, fault):
    with pytest.raises(CsbError, match=r"a\.0007\.png \(frame 7\)"):
        paint(plate, out, on_progress=strike(fault, plate))
    assert list(contents(out)) == [f"a.{number:04d}.png" for number in range(1, 7)]


@each_fault
def test_keep_going_fails_only_the_bad_frame(plate, tmp_path, out, fault):
    paint(plate, tmp_path / "whole")
    result = paint(plate, out, keep_going=True, on_progress=strike(fault, plate))
    assert list(result.failed) == [7] and "a.0007.png" in result.failed[7]
    assert len(result.rendered) == LENGTH - 1 and result.paths == sorted(out.iterdir())
    chunk = paint(plate, tmp_path / "chunk", frames="8-9", keep_going=True)
    assert not chunk.failed
    assert all((levels(path) == levels(out / path.name)).all() for path in chunk.paths)
    shot(plate.parent)
    assert paint(plate, out).skipped == [1, 2, 3, 4, 5, 6]
    assert contents(out) == contents(tmp_path / "whole")


def test_an_empty_first_frame_is_a_bad_frame_like_any_other(plate, out):
    (plate.parent / "a.0001.png").write_bytes(b"")
    assert paint(plate, out, frames=LENGTH).rendered == [LENGTH]
    assert list(paint(plate, out, keep_going=True).failed) == [1]


@posix_only("names, which are bytes")
def test_a_name_in_a_legacy_encoding_gets_a_message(plate, out):
    source = (plate.parent / "a.0001.png").rename(plate.parent / os.fsdecode(b"caf\xe9.png"))
    with pytest.raises(CsbError, match="not UTF-8"):
        paint(source, out)


def test_keep_going_lists_frames_that_were_asked_for_and_are_not_there(plate, out):
    result = paint(plate, out, frames="-1-2", keep_going=True)
    assert (list(result.failed), result.rendered) == ([-1, 0], [1, 2])


@pytest.mark.parametrize("bad", [5, 7, 8])
def test_a_movie_with_a_bad_frame_is_never_written_short(plate, tmp_path, out, short_segments, bad):
    paint(plate, tmp_path / "whole/b.mp4")
    cut_short(plate.parent / f"a.000{bad}.png")
    result = paint(plate, out / "b.mp4", keep_going=True)
    assert (list(result.failed), result.paths, (out / "b.mp4").exists()) == ([bad], [], False)
    assert result.rendered == [1, 2, 3, 4, *range(9, LENGTH + 1)]
    shot(plate.parent)
    assert paint(plate, out / "b.mp4").skipped[:4] == [1, 2, 3, 4]
    assert contents(out) == contents(tmp_path / "whole")


def test_a_movie_resumes_from_its_whole_segments(plate, tmp_path, out, short_segments):
    paint(plate, tmp_path / "whole/b.mp4")
    with pytest.raises(Cancelled):
        paint(plate, out / "b.mp4", on_progress=cancel_at(10))
    cut_short(next(out.glob(".*/1-*")))
    assert paint(plate, out / "b.mp4").skipped == [5, 6, 7, 8]
    assert contents(out) == contents(tmp_path / "whole")


def test_segments_of_another_look_are_not_used(plate, out, short_segments):
    with pytest.raises(Cancelled):
        paint(plate, out / "b.mp4", on_progress=cancel_at(10))
    assert paint(plate, out / "b.mp4", look(strength=0.5)).skipped == []
    assert list(contents(out)) == ["b.mp4"]


def test_new_sound_under_the_same_picture_is_not_done(tmp_path, out):
    source = make(tmp_path / "in.mov", PATTERN, TONE, "-t 0.1")
    paint(source, out)
    make(source, PATTERN, TONE, "-t 0.1 -af volume=0.5")
    assert paint(source, out).rendered


@contextmanager
def room_for(size):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("name", ["#.exr", "#.png", "#.tif", "#.jpg", "#.dpx", "b.mp4", "b.mkv"])
@posix_only("limit on file size")
def test_a_full_disk_stops_the_job_and_it_resumes(tmp_path, out, short_segments, name):
    plate = shot(tmp_path / "in", 8)
    paint(plate, tmp_path / "whole" / name)
    smallest = min(map(len, contents(tmp_path / "whole").values()))
    for room in (smallest // 4, smallest - 8):
        with room_for(room), pytest.raises(CsbError, match="has room"):
            paint(plate, out / name, keep_going=True)
        assert all(".parts/" in each and "partial" not in each for each in contents(out))
    assert len(paint(plate, out / name).skipped) == (8 if name[0] == "b" else 0)
    if name == "#.tif":  # which records the time
        assert_same_frames(out, tmp_path / "whole")
    else:
        assert contents(out) == contents(tmp_path / "whole")


@contextmanager
def without_root():
    """Root ignores permission bits."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.parametrize("name", ["b.####.png", "new/b.mp4"])
@posix_only("permission bits")
def test_a_read_only_folder_is_refused_before_the_first_frame(name):
    with tempfile.TemporaryDirectory() as text:
        folder = Path(text)
        plate = shot(folder / "in", 2)
        paint(plate, folder / "imports" / name)
        folder.chmod(0o555)
        with without_root(), pytest.raises(CsbError, match="cannot be written: Permission denied"):
            paint(plate, folder / name, on_progress=cancel_at(1))


@pytest.mark.parametrize("name", ["a.0001.png/b.#.png", "x" * 300 + ".#.png", "folder.#.png"])
def test_impossible_names_are_refused_before_the_first_frame(plate, name):
    (plate.parent / "folder.3.png").mkdir()
    with pytest.raises(CsbError, match=r"cannot be written|not a file"):
        paint(plate, plate.parent / name, overwrite=True, on_progress=cancel_at(1))


@pytest.mark.parametrize("name", ["b.####.png", "b.mov"])
@pytest.mark.parametrize("moment", [2, 4, LENGTH])
def test_a_worker_that_is_overtaken_still_succeeds(plate, tmp_path, short_segments, name, moment):
    def overtake(done, total):
        if done == moment:
            paint(plate, tmp_path / "out" / name)

    paint(plate, tmp_path / "whole" / name)
    assert not paint(plate, tmp_path / "out" / name, on_progress=overtake).failed
    assert contents(tmp_path / "out") == contents(tmp_path / "whole")


def test_only_abandoned_partial_files_are_tidied(plate, tmp_path, out):
    out.mkdir()
    (out / ".csb-dead.partial").write_text("killed")
    with (out / ".csb-live.partial").open("wb", buffering=0) as live:
        paint(plate, out, on_progress=lambda *_: live.write(b"more"))
    (out / ".csb-live.partial").unlink()
    paint(plate, tmp_path / "whole")
    assert_same_frames(out, tmp_path / "whole")
