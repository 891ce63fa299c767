import pytest
import torch

from ..fakes import scene
from .footage import SIZE, assert_same, clip, differs, load_picture, save_picture
from .server import Refused, csb, node


@pytest.fixture
def paint(server, style):
    def paint(frames, **inputs):
        image = server.tensor(frames) if torch.is_tensor(frames) else frames
        return server.value(csb("Stylize", image=image, style_image=style, **inputs))

    return paint


def test_a_picture_and_a_style_are_enough(paint):
    frames = clip(2)
    result = paint(frames)
    assert result.shape == frames.shape and differs(result, frames)
    assert result.min() >= 0 and result.max() <= 1


def test_no_style_is_an_error_that_says_what_to_connect(server):
    with pytest.raises(Refused, match="Connect a picture to style_image"):
        server.value(csb("Stylize", image=server.tensor(clip(1))))


def test_frames_are_steadied_and_unrelated_pictures_stand_alone(paint):
    frames = clip(3)
    assert differs(paint(frames)[2:], paint(frames[2:]))
    pictures = torch.stack([scene(*SIZE, seed) for seed in (1, 2, 3)])
    assert_same(paint(pictures)[2:], paint(pictures[2:]))


def test_alpha_and_float16_are_kept(paint):
    frames = torch.cat([clip(1), torch.linspace(0, 1, SIZE[1]).expand(1, *SIZE)[..., None]], 3)
    result = paint(frames.half())
    assert result.dtype == torch.float16
    assert torch.equal(result[..., 3], frames.half()[..., 3])
    assert_same(result.float(), paint(frames.half().float()), steps=0.2)


def test_the_empty_mask_of_load_image_is_no_mask(paint, source):
    loaded = node("LoadImage", image=f"{source.name}/a.png")
    save_picture(source / "a.png", clip(1)[0])
    assert_same(paint(loaded, mask=loaded[1]), paint(loaded))


def test_a_mask_confines_the_paint(server, paint):
    frames, mask = clip(2), torch.zeros(1, *SIZE)
    assert torch.equal(paint(frames, mask=server.tensor(mask)), frames)
    mask[..., 32:] = 1
    result = paint(frames, mask=server.tensor(mask))
    assert torch.equal(result[:, :, :32], frames[:, :, :32])
    assert_same(result[:, :, 32:], paint(frames)[:, :, 32:])


def test_a_black_mask_is_pointed_out(server, style):
    image, mask = server.tensor(clip(1)), server.tensor(torch.zeros(1, *SIZE))
    painting = csb("Stylize", image=image, style_image=style, mask=mask)
    run = server.run(node("PreviewImage", images=painting))
    assert "The mask is all black" in run.ui(painting)["csbnet_warnings"][0]


def test_strength_scales_the_presets_own(paint, style):
    frames, half = clip(1), csb("MakeStyle", style_image=style, strength=0.5)
    assert torch.equal(paint(frames, strength=0), frames)
    assert_same(paint(frames, preset=half, strength=0.5), paint(frames, strength=0.25))


def test_a_style_image_replaces_a_presets_styles_and_keeps_its_settings(server, paint, style):
    frames, other = clip(1), server.tensor(scene(seed=9)[None])
    wanted = csb("MakeStyle", style_image=style, keep_color=0.7, kc=2)
    given = csb("MakeStyle", style_image=other, keep_color=0.7, kc=2)
    expected = server.value(csb("Stylize", image=server.tensor(frames), preset=wanted))
    assert_same(paint(frames, preset=given), expected)
    assert differs(expected, paint(frames))


def test_a_bundled_preset_gives_the_command_lines_pixels(either_server, name):
    server, frames = either_server, clip(3)
    (folder := server.input / name).mkdir()
    for number, frame in enumerate(frames, 1):
        save_picture(folder / f"a.{number:04}.png", frame)
    server.command("render", folder, "-o", folder / "out", "--preset", "starry-night")
    preset = csb("LoadPreset", name="starry-night")
    ours = server.value(csb("Stylize", image=server.tensor(frames), preset=preset))
    theirs = torch.stack([load_picture(path) for path in sorted(folder.glob("out/*"))])
    assert_same(ours, theirs, steps=0.51)


def test_progress_is_shown_and_cancel_stops_the_batch(server, style):
    painting = csb("Stylize", image=server.tensor(clip(400)), style_image=style)
    run = server.run(
        node("PreviewImage", images=painting), cancel_when=lambda e: e["type"] == "progress"
    )
    assert run.of("execution_interrupted")[0]["node_id"] == painting.id
    assert run.of("progress")[-1]["max"] == 400 > run.of("progress")[-1]["value"]
