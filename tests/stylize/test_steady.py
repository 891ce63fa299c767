import pytest
import torch
from PIL import Image

from csb_plugin.preset.bitmap import Bitmap
from csb_plugin.stylize.steady import REACH

from ..fakes import EXAMPLES, pan, psnr, scene


def flicker(frames, speed=0):
    width = frames.shape[2]
    return (frames[1:, :, : width - speed] - frames[:-1, :, speed:]).abs().mean().item()


@pytest.mark.parametrize("start", [1, 4, REACH + 3])
def test_a_chunk_equals_its_part_of_the_whole(stylize, preset, start):
    frames = pan(REACH + 5, noise=0.01)
    context = frames[max(start - REACH, 0) : start]
    chunk = stylize(frames[start : start + 2], preset, context=context, first_frame=1 + start)
    assert torch.equal(chunk, stylize(frames, preset)[start : start + 2])


def test_flicker_along_a_camera_move_falls(stylize, preset):
    frames = pan(10, noise=0.006, speed=3)
    on, off = (stylize(frames, preset.changed(steady=s))[4:] for s in (True, False))
    assert flicker(on, 3) < 0.85 * flicker(off, 3)


@pytest.mark.parametrize("noise", [1.5 / 255, 4 / 255])
def test_a_locked_off_shot_is_no_noisier_than_its_source(stylize, preset, noise):
    photo = torch.tensor(Bitmap.of(EXAMPLES / "portrait.jpg").within(256).pixels) / 255
    grain = torch.randn(12, 256, 256, 3, generator=torch.Generator().manual_seed(0))
    frames = (photo + noise * grain).clamp(0, 1)
    assert flicker(stylize(frames, preset)[6:]) <= flicker(frames[6:])


def test_unrelated_pictures_are_each_painted_alone(stylize, preset):
    photos = [Image.open(path).resize((128, 96)) for path in sorted(EXAMPLES.glob("*.jpg"))]
    pictures = [torch.frombuffer(bytearray(p.tobytes()), dtype=torch.uint8) / 255 for p in photos]
    pictures = [each.view(96, 128, 3) for each in pictures] + [scene(96, 128, s) for s in range(8)]
    # Similar but different: mirrored, and regraded.
    pictures += [pictures[-1].flip(1), pictures[-1].flip(1) * torch.tensor([1, 1, 0.7])]
    alone = torch.cat([stylize(picture[None], preset) for picture in pictures])
    assert torch.equal(stylize(torch.stack(pictures), preset), alone)


def test_nothing_crosses_a_cut(stylize, preset):
    second = pan(3, seed=5)
    assert torch.equal(stylize(torch.cat([pan(4), second]), preset)[4:], stylize(second, preset))


def test_a_fast_object_leaves_no_trail(stylize, preset):
    frames = pan(6, 128, 256, speed=0)
    for t in range(6):
        frames[t, 50:80, 30 * t : 30 * t + 24] = 1
    on, off = (stylize(frames, preset.changed(steady=s))[-1] for s in (True, False))
    assert psnr(on[50:80, 90:174], off[50:80, 90:174]) > 32


def test_someone_walking_in_shifts_the_rooms_colours_slowly(stylize, preset):
    frames, figure = (
        pan(10, 128, 256, speed=0),
        scene(128, 64, seed=7) * torch.tensor([1, 0.4, 0.4]),
    )
    for t in range(5, 10):
        width = min(24 * (t - 4), 64)
        frames[t, :, :width] = figure[:, -width:]

    def largest_step(steady):
        room = stylize(frames, preset.changed(steady=steady))[:, :, 160:]
        return room.diff(dim=0).abs().mean((1, 2, 3)).max().item()

    assert largest_step(True) < largest_step(False) / 3
