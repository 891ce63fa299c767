"""Stand-ins for what Windows drives do, and Wine does not."""

import os
import shutil
from pathlib import Path

import pytest

from csb_plugin import CsbError, held
from csb_plugin.jobs import safety

from .support import contents, look, paint, shot


class WithoutInode:
    st_ino = st_dev = 0

    def __init__(self, status):
        self._status = status

    def __getattr__(self, name):
        return getattr(self._status, name)


@pytest.fixture(params=["in", "out", ""])
def no_inodes(request, tmp_path, monkeypatch):
    """As on WebDAV, Google Drive and SSHFS: for the sources, the outputs or both."""
    stat, drive = Path.stat, tmp_path / request.param

    def stat_on_drive(path, **options):
        status = stat(path, **options)
        return WithoutInode(status) if path.is_relative_to(drive) else status

    monkeypatch.setattr(Path, "stat", stat_on_drive)


def test_without_inodes_a_render_resumes(plate, out, no_inodes):
    paint(plate, out, frames="1-2")
    result = paint(plate, out, frames="1-3")
    assert (result.skipped, result.rendered) == ([1, 2], [3])


@pytest.mark.parametrize("output", ["in", "new/../in", "out"])
def test_without_inodes_a_source_is_still_spared(tmp_path, out, no_inodes, output):
    plate = shot(tmp_path / "in", 3)
    out.mkdir()
    os.link(tmp_path / "in/a.0003.png", out / "a.0001.png")
    before = contents(tmp_path)
    with pytest.raises(CsbError, match="which this render reads"):
        paint(plate, tmp_path / output, frames="1", overwrite=True)
    assert contents(tmp_path) == before


def test_without_inodes_the_same_size_and_time_do_not_make_the_same_file(plate, out, no_inodes):
    source = plate.parent / "a.0001.png"
    out.mkdir()
    (out / source.name).write_bytes(bytes(source.stat().st_size))
    for path in (source, out / source.name):
        os.utime(path, (10**9, 10**9))
    assert paint(plate, out, frames="1", overwrite=True).rendered == [1]


def test_with_inodes_a_copy_of_a_source_may_be_replaced(plate, out):
    shutil.copytree(plate.parent, out)
    assert paint(plate, out, frames="1", overwrite=True).rendered == [1]


def test_a_folder_that_denies_writing_is_tried_once(tmp_path, monkeypatch):
    """Its access list refuses, while os.access allows. tempfile takes that for a name in use."""
    tries = []

    def refuse(path, *_, **__):
        tries.append(path)
        assert len(tries) == 1
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch, pytest.raises(CsbError, match="Permission denied"):
        patch.setattr(os, "open", refuse)
        safety.check_folder(tmp_path / "new")
    assert Path(tries[0]).parent == tmp_path


@pytest.fixture
def replacing_is_denied(plate, out, monkeypatch):
    """For the first of two frames that are there already."""
    paint(plate, out, frames="1-2")
    replace = Path.replace

    def refuse(partial, path):
        if path.name == "a.0001.png":
            raise PermissionError(13, "Access is denied")
        return replace(partial, path)

    monkeypatch.setattr(held, "WINDOWS", True)
    monkeypatch.setattr(Path, "replace", refuse)


def test_a_refusal_without_a_holder_is_not_blamed_on_one(plate, out, replacing_is_denied):
    with pytest.raises(CsbError, match="cannot be written: Access is denied"):
        paint(plate, out, look(8), frames="1-2", overwrite=True)


def test_a_read_only_frame_fails_alone(plate, out, replacing_is_denied, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    result = paint(plate, out, look(8), frames="1-2", overwrite=True, keep_going=True)
    assert result.rendered == [2] and "a.0001.png is read-only" in result.failed[1]
