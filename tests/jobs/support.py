"""Small footage, and reading results without csb."""

import functools

import numpy as np
from PIL import Image

from csb_plugin import Preset, Stylizer, render
from csb_plugin.stylize import steady

from ..fakes import pan, scene
from ..media.support import load_oiio

# Enough for a frame whose whole window lies inside the shot, and for frames beyond that window.
LENGTH = steady.REACH + 5


@functools.cache
def stylizer():
    return Stylizer(device="cpu", precision="fp32")


@functools.cache
def look(seed=7, **settings):
    return Preset.from_style(scene(48, 48, seed), **settings)


def paint(source, output, preset=None, **options):
    return render(source, output, preset or look(), stylizer=stylizer(), **options)


def save(path, picture):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray((np.asarray(picture) * 255).round().astype(np.uint8)).save(path)
    return path


def shot(folder, count=LENGTH, first=1, size=(32, 48), seed=0, name="a"):
    for number, frame in enumerate(pan(count, *size, seed, noise=0.01, speed=1), first):
        save(folder / f"{name}.{number:04d}.png", frame)
    return folder / f"{name}.####.png"


def levels(path):
    return load_oiio(path)[0] * 255


def contents(folder):
    """Every file, hidden ones too."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in sorted(files)}


def assert_same_frames(folder, expected):
    """To one 8-bit step."""
    assert contents(folder).keys() == contents(expected).keys()
    for path in expected.iterdir():
        assert np.abs(levels(folder / path.name) - levels(path)).max() <= 1.001, path.name


def cut_short(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


class Cancelled(BaseException):
    pass


def cancel_at(count):
    def on_progress(done, total):
        if done == count:
            raise Cancelled

    return on_progress
