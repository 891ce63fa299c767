"""Measure the figures of docs/comfyui.md, on Linux.

export $(.ci/comfyui) OMP_NUM_THREADS=1 && python -m tests.comfy.figures
"""

import subprocess
import tempfile
from pathlib import Path

from .footage import clip, save_movie
from .installs import CLONE_NAME, as_clone
from .server import csb, node

PRESET = csb("LoadPreset", name="starry-night")
TURNS, MB = 5, 2**20
LIBRARY = """
import sys, time, numpy, torch, csb_plugin
frames, preset = torch.from_numpy(numpy.load(sys.argv[1])), csb_plugin.Preset.load("starry-night")
stylizer = csb_plugin.Stylizer(device="cpu")
for _ in sys.stdin:
    start = time.process_time()
    stylizer(frames, preset)
    print(time.process_time() - start, flush=True)
"""


def main():
    with tempfile.TemporaryDirectory() as base:
        server = as_clone(Path(base))
        with server.running():
            print(next(line for line in server.log.read_text().splitlines() if CLONE_NAME in line))
            for count, size in ((1, (512, 512)), (8, (512, 512)), (3, (1080, 1920))):
                speed(server, count, size)
        # Or glibc would keep freed memory, and reusing that would hide growth.
        server.environment["MALLOC_MMAP_THRESHOLD_"] = "131072"
        with server.running():
            for count in (1, 12, 96):
                batch_memory(server, count)
            for seconds in (1, 10, 600):
                clip_memory(server, seconds)


def speed(server, count, size):
    """The node and the library take turns, and each one's best counts."""
    frames = server.tensor(clip(count, size=size))
    command = [server.python, "-P", "-c", LIBRARY, frames.inputs["path"]]
    environment = server.environment | {"PYTHONPATH": str(server.library)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    ours, theirs = [], []
    with subprocess.Popen(command, env=environment, **pipes) as library:
        for turn in range(TURNS):
            ours.append(_node_seconds(server, frames, turn))
            print(file=library.stdin, flush=True)
            theirs.append(float(library.stdout.readline()))
    print(
        f"{count} of {size[1]}x{size[0]}: node {min(ours) / count:.3f} s a frame, "
        f"library {min(theirs) / count:.3f} s, {min(theirs) / min(ours):.0%}"
    )


def _node_seconds(server, frames, turn):
    start = node("ProbeClock", value=frames, turn=turn)
    end = node("ProbeClock", value=csb("Stylize", image=start, preset=PRESET), turn=turn)
    run = server.run(end)
    return run.ui(end)["seconds"][0] - run.ui(start)["seconds"][0]


def batch_memory(server, count):
    frames = clip(count, size=(360, 640))
    loaded = server.tensor(frames)
    server.run(node("ProbeClock", value=loaded, turn=0))
    painting = node("ProbeClock", value=csb("Stylize", image=loaded, preset=PRESET), turn=0)
    growth = server.peak_growth(painting) - frames.nbytes
    print(f"Stylize, {count} of 640x360: {growth / MB:.0f} MB beyond input and output")


def clip_memory(server, seconds):
    """Tiny frames, to get through ten minutes. Held in memory, they would be 0.5 GB."""
    path = save_movie(Path(tempfile.mkstemp(".mp4", dir=server.input)[1]), seconds)
    painting = csb("StylizeVideo", video=node("LoadVideo", file=path.name), preset=PRESET)
    growth = server.peak_growth(node("ProbeFile", video=painting))
    print(f"Stylize Video, {seconds} s of 64x48: {growth / MB:.0f} MB")


if __name__ == "__main__":
    main()
