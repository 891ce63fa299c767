import numpy as np
import torch
import torch.nn.functional as F
from PIL import Image

from csb_plugin import Stylizer
from csb_plugin.filters import gaussian_blur, luma, resize

from ..fakes import EXAMPLES, planar, scene


def ssim(a, b):
    x, y = luma(a), luma(b)
    mx, my, xx, yy, xy = (gaussian_blur(v, 1.5) for v in (x, y, x * x, y * y, x * y))
    light = (2 * mx * my + 1e-4) / (mx**2 + my**2 + 1e-4)
    return (light * (2 * (xy - mx * my) + 9e-4) / (xx - mx**2 + yy - my**2 + 9e-4)).mean().item()


def test_a_4k_frame_and_its_proxy_show_the_same_strokes(preset):
    plate, stylize = Image.open(EXAMPLES / "meadow.jpg"), Stylizer(device="cpu")
    proxy = plate.resize((1920, 1080), Image.Resampling.LANCZOS)
    large, small = (stylize(torch.tensor(np.array(p))[None] / 255, preset) for p in (plate, proxy))
    assert ssim(F.avg_pool2d(planar(large[0]), 2), planar(small[0])) >= 0.9


def test_edges_are_crisper_than_an_enlargements(stylize, preset):
    frame = scene(384, 384) * 0.3
    frame[:, 190:] += 0.65
    painted = planar(stylize(frame[None], preset.changed(canvas=128))[0])
    small = stylize(resize(planar(frame), (128, 128)).permute(0, 2, 3, 1), preset)
    enlarged = F.interpolate(planar(small[0]), 384, mode="bicubic")
    steps = [luma(x).diff()[..., 185:195].abs().amax(3).mean() for x in (painted, enlarged)]
    assert steps[0] > 1.5 * steps[1]


def test_a_small_frame_is_not_enlarged(stylize, preset):
    frames = scene()[None]
    assert torch.equal(stylize(frames, preset), stylize(frames, preset.changed(canvas="native")))
