"""Signals, rival workers and memory, in real processes."""

import os
import signal
import subprocess
import sys
import time
from random import Random

import pytest

from csb_plugin.cli.console import Progress
from csb_plugin.cli.signals import Stopped, stopping_on_signals

from ..jobs.support import contents, shot
from ..media.movie.tools import make
from ..media.test_colour import STUDIO
from ..systems import posix_only

LOOK = "--style wave.png --precision fp32"
FRAMES = 130


def start(command):
    words = [sys.executable, "-m", "csb_plugin", *command.split()]
    prepare = heed_ctrl_c if os.name == "posix" else None
    return subprocess.Popen(words, stderr=subprocess.PIPE, text=True, preexec_fn=prepare)


def heed_ctrl_c():
    """Tests that run in the background inherit an order to ignore it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def wait_until(condition, process):
    while not condition():
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.002)


def finished(folder):
    return len([*folder.glob("*.exr"), *folder.glob(".*.parts/*.mkv")])


@pytest.mark.parametrize("name", ["b.####.exr", "b.mp4"])
def test_killed_at_random_moments_it_resumes_to_the_same_bytes(csb, project, name):
    shot(project / "long", FRAMES + 60 * name.endswith("mp4"), size=(16, 16))
    command, out, random = f"render long {LOOK} -o out/{name}", project / "out", Random(0)
    for _ in range(2):
        before, process = finished(out), start(command)
        wait_until(lambda: finished(out) > before, process)  # noqa: B023
        time.sleep(random.uniform(0, 0.05))
        process.kill()
        process.communicate()
    kept = finished(out) * (60 if name.endswith("mp4") else 1)
    assert f" {kept} done already" in csb(command)
    csb(f"render long {LOOK} -o whole/{name}")
    assert contents(out) == contents(project / "whole")


@pytest.mark.parametrize(("number", "name"), [(signal.SIGINT, "b.mp4"), (signal.SIGTERM, "#.exr")])
@posix_only("signals between processes")
def test_signals_stop_it_cleanly(project, number, name):
    shot(project / "long", 6 * FRAMES, size=(16, 16))
    process = start(f"render long {LOOK} -o out/{name}")
    wait_until(lambda: finished(project / "out"), process)
    process.send_signal(number)
    printed = process.communicate()[1]
    assert process.returncode == 128 + number and "Traceback" not in printed
    assert "Run the same command again" in printed
    assert not list(project.rglob("*.partial"))


def test_a_signal_whose_exception_was_dropped_stops_the_next_frame(monkeypatch):
    class Finalized:
        def __del__(self):
            signal.raise_signal(signal.SIGTERM)

    reported = []
    monkeypatch.setattr(sys, "unraisablehook", reported.append)
    with stopping_on_signals(), Progress() as progress:
        Finalized()
        with pytest.raises(Stopped):
            progress(1, 2)
    assert not reported


@pytest.mark.parametrize("name", ["b.####.exr", "b.mov"])
def test_two_workers_on_the_same_frames(csb, project, name):
    shot(project / "long", 70, size=(16, 16))
    for worker in [start(f"render long {LOOK} -o out/{name}") for _ in range(2)]:
        printed = worker.communicate()[1]
        assert worker.returncode == 0, printed
    csb(f"render long {LOOK} -o whole/{name}")
    assert contents(project / "out") == contents(project / "whole")


def peak_memory(command):
    with start(command) as process:
        printed = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, printed
    return usage.ru_maxrss


@pytest.mark.parametrize("name", ["a.%04d.png", "a.mp4"])
@posix_only("wait4")
def test_memory_does_not_grow_with_length(project, name):
    """Keeping even one copy of each frame would add a fifth."""
    make(project / name, "-f lavfi -i testsrc2=s=128x64 -frames:v 1000")
    command = f"render {name} {LOOK} --canvas 16"
    short, long = (peak_memory(f"{command} -o {n}/{name} --frames=1-{n}") for n in (100, 1000))
    assert long < 1.1 * short


def test_an_edit_of_the_ocio_config_counts_only_if_it_changes_the_colours(project, monkeypatch):
    def render(config):
        (project / "show.ocio").write_text(config)
        process = start(f"render in/a.0001.png -o b.png {LOOK} --colorspace plate")
        return process.communicate()[1]

    monkeypatch.setenv("OCIO", str(project / "show.ocio"))
    render(STUDIO)
    assert "1 done already" in render(STUDIO + "  - !<ColorSpace> {name: unrelated}\n")
    assert "OCIO config" in render(STUDIO.replace("3, 3, 3", "2.9, 3, 3"))
