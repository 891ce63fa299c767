"""Small clips and plates."""

import numpy as np
import torch
from PIL import Image

from ..fakes import scene
from ..media.movie.tools import make
from ..media.support import load_exr, save_exr, srgb_decode

SIZE = 48, 64


def clip(count, seed=0, size=SIZE):
    """A slow pan with a little grain, which is what steady works on."""
    wide = scene(size[0], size[1] + count, seed)
    frames = torch.stack([wide[:, x : x + size[1]] for x in range(count)])
    grain = torch.randint(-2, 3, frames.shape, generator=torch.Generator().manual_seed(seed))
    return (frames * 255 + grain).round().clamp(0, 255) / 255


def save_picture(path, values):
    Image.fromarray((values * 255).round().byte().numpy()).save(path)
    return path


def load_picture(path):
    return torch.from_numpy(np.array(Image.open(path))) / 255


def save_plates(folder, count=4, alpha=None, seed=0, **header):
    """Linear EXRs from frame 1001, with a highlight, a matte and depth."""
    folder.mkdir(exist_ok=True)
    for number, frame in enumerate(clip(count, seed), 1001):
        light = srgb_decode(frame.numpy())
        light[4:8, 4:8] = 40
        matte = np.broadcast_to(np.arange(SIZE[1]) >= SIZE[1] // 2, SIZE)
        channels = dict(zip("RGB", light.transpose(2, 0, 1), strict=True))
        if alpha is not None:
            channels = {key: values * alpha for key, values in channels.items()} | {"A": alpha}
        channels |= {"Z": light[..., 0] * 100, "matte.R": matte}
        floats = {key: values.astype(np.float32) for key, values in channels.items()}
        save_exr(folder / f"shot.{number}.exr", floats, **header)
    return f"{folder.name}/shot.####.exr"


def plates_in(folder):
    return {path.name: load_exr(path)[0][1] for path in sorted(folder.iterdir())}


def assert_same_plates(ours, theirs):
    ours, theirs = plates_in(ours), plates_in(theirs)
    assert ours and list(ours) == list(theirs)
    for name, channels in ours.items():
        assert list(channels) == list(theirs[name])
        for key, values in channels.items():
            np.testing.assert_allclose(values, theirs[name][key], rtol=1e-4, atol=1e-5)


def save_movie(path, seconds=1, options="-pix_fmt yuv420p", size="64x48", sound=True):
    tone = f"-f lavfi -i sine=d={seconds}:r=48000" * sound
    return make(path, f"-f lavfi -i testsrc2=s={size}:r=24:d={seconds}", tone, options)


def assert_same(ours, theirs, steps=0.01):
    torch.testing.assert_close(ours, theirs, rtol=0, atol=steps / 255)


def differs(one, other):
    return not torch.equal(one, other)
