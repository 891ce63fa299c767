"""Each cause of a failure has its own name, and a source that changes is one."""

import errno
import os
import shutil
import subprocess
import sys

import av
import pytest

from csb_plugin.errors import CsbError
from csb_plugin.media.movie import MovieWriter
from csb_plugin.media.options import WriteOptions

from .tools import PATTERN, TONE, make, opened, times

KEY = "0123456789abcdef" * 2
STARVED = """
import resource, sys
from csb_plugin.media.movie import MovieSource
from csb_plugin.media.options import ReadOptions

hard = resource.getrlimit(resource.RLIMIT_AS)[1]
for spare in (4, 8, 16, 32, 64, 96):
    used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + spare * 2**20, hard))
    try:
        with MovieSource(sys.argv[1], ReadOptions()) as source:
            source.read(2)
    except MemoryError:
        print("memory")
    resource.setrlimit(resource.RLIMIT_AS, (hard, hard))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="limits the address space")
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("a.mp4", "-preset ultrafast"),
        ("a.mov", "-c:v prores -profile:v 0"),
        ("a.webm", "-deadline realtime"),
    ],
)
def test_running_out_of_memory_is_not_damage(tmp_path, name, encoding):
    path = make(tmp_path / name, "-f lavfi -i color=s=4096x4096 -frames:v 2", encoding)
    done = subprocess.run([sys.executable, "-c", STARVED, path], capture_output=True, text=True)
    assert (done.stdout.split(), done.stderr) == (["memory"] * 6, "")


def test_a_missing_decoder_is_named(tmp_path):
    path = make(tmp_path / "a.mov", PATTERN, "-t 0.1 -c:v prores")
    path.write_bytes(path.read_bytes().replace(b"apcn", b"brxq"))
    with pytest.raises(CsbError, match=r"a\.mov is in a codec for which FFmpeg has no decoder"):
        opened(path)


def test_encryption_is_named(tmp_path):
    cipher = f"-encryption_scheme cenc-aes-ctr -encryption_key {KEY} -encryption_kid {KEY}"
    with pytest.raises(CsbError, match=r"a\.mp4 is encrypted"):
        opened(make(tmp_path / "a.mp4", PATTERN, "-t 0.2", cipher))


def test_a_refusal_to_read_is_named(tmp_path, monkeypatch):
    """Through PyAV's error, as permissions do not bind the superuser."""
    path = make(tmp_path / "a.mp4", PATTERN, "-t 0.1")
    monkeypatch.setattr(av, "open", lambda *_, **__: av.error.err_check(-errno.EACCES))
    with pytest.raises(CsbError, match=r"a\.mp4 cannot be read: Permission denied"):
        opened(path)


def test_an_empty_file_is_named(tmp_path):
    (tmp_path / "a.mp4").touch()
    with pytest.raises(CsbError, match=r"a\.mp4 is empty"):
        opened(tmp_path / "a.mp4")


def takes(folder):
    """Two movies of one size, with the same picture and other sound."""
    encoding = "-t 0.5 -c:v rawvideo -pix_fmt uyvy422 -c:a pcm_s16le -af"
    return [make(folder / f"{n}.mov", PATTERN, TONE, encoding, f"volume=1/{n}") for n in (1, 2)]


def overwrite_keeping_the_date(new, old):
    before = old.stat()
    shutil.copyfile(new, old)
    os.utime(old, ns=(before.st_atime_ns, before.st_mtime_ns))


def remove(_, old):
    old.unlink()


def cut_short(_, old):
    os.truncate(old, 5000)


CHANGES = [os.replace, shutil.copyfile, overwrite_keeping_the_date, remove, cut_short]


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be replaced")
@pytest.mark.parametrize("change", CHANGES)
def test_a_movie_that_changes_is_neither_read_on_nor_joined(tmp_path, change):
    old, new = takes(tmp_path)
    with opened(old) as source:
        writer = MovieWriter(source, range(1, 5), tmp_path / "out.mp4", WriteOptions())
        writer.write_segment(map(source.read, range(1, 5)), tmp_path / "segment.mkv")
        change(new, old)
        with pytest.raises(CsbError, match=r"1\.mov was changed or removed"):
            writer.join([tmp_path / "segment.mkv"])
        with pytest.raises(CsbError, match=r"1\.mov was changed or removed"):
            source.read(12)
    assert not list(tmp_path.glob("*.mp4")) + list(tmp_path.glob(".*"))


def test_a_movie_that_is_only_touched_still_renders(tmp_path):
    path = takes(tmp_path)[0]
    with opened(path) as source:
        writer = MovieWriter(source, source.numbers, tmp_path / "out.mp4", WriteOptions())
        os.utime(path, (0, 0))
        writer.write_segment(map(source.read, source.numbers), tmp_path / "segment.mkv")
    path.chmod(0o444)
    writer.join([tmp_path / "segment.mkv"])
    assert len(times(tmp_path / "out.mp4")) == 12
