import sys
from pathlib import Path

import numpy as np
import pytest
import torch

from ..media.movie import tools
from .footage import SIZE, assert_same, clip, save_movie
from .server import Refused, csb, node


@pytest.fixture
def movie(server, name):
    def movie(suffix=".mp4", **how):
        save_movie(server.input / f"{name}{suffix}", **how)
        return node("LoadVideo", file=f"{name}{suffix}")

    return movie


@pytest.fixture
def paint(server, style):
    def paint(video, **inputs):
        probe = node(
            "ProbeFile", video=csb("StylizeVideo", video=video, style_image=style, **inputs)
        )
        return Path(server.run(probe).ui(probe)["path"][0])

    return paint


def trim(video, start, duration):
    return node(
        "Video Slice", video=video, start_time=start, duration=duration, strict_duration=False
    )


def save(server, video):
    saving = node("SaveVideo", video=video, filename_prefix="a", format="auto", codec="auto")
    return server.output / server.run(saving).ui(saving)["images"][0]["filename"]


def pixels(path, layout="rgb24"):
    raw = tools.run("ffmpeg", "-i", path, f"-vsync passthrough -f rawvideo -pix_fmt {layout} -")
    return np.frombuffer(raw, "u1")


def test_a_trimmed_video_is_the_command_lines_with_its_sound(server, movie, name):
    preset = csb("LoadPreset", name="starry-night")
    painting = csb("StylizeVideo", video=trim(movie(), 0.5, 0.25), preset=preset)
    ours, theirs = save(server, painting), server.base / f"{name}.mp4"
    flags = "--preset=starry-night", "--frames=13-18", "--quality=100"
    server.command("render", server.input / f"{name}.mp4", "-o", theirs, *flags)
    assert len(tools.times(ours)) == 6
    assert np.array_equal(pixels(ours), pixels(theirs))
    assert float(tools.streams(ours, "audio")[0]["duration"]) == pytest.approx(0.25, abs=0.03)
    assert tools.video(ours)["color_space"] == "bt709"


def test_only_the_result_is_left_and_only_in_the_temp_folder(server, movie, paint):
    video = node("ProbeInMemory", video=movie(".mkv", seconds=0.25, sound=False))
    before = set(server.base.rglob("*"))
    path = paint(video)
    added = {each for each in set(server.base.rglob("*")) - before if each.is_file()}
    assert {each for each in added if each.suffix != ".pyc"} == {path}
    assert path.is_relative_to(server.temp) and len(tools.times(path)) == 6


def test_ten_bits_and_alpha_are_kept(server, movie, paint, style, name):
    deep = movie(seconds=0.125, options="-pix_fmt yuv420p10le")
    assert tools.video(paint(deep))["pix_fmt"] == "yuv420p10le"
    fading = "-vf format=rgba,geq=r='r(X,Y)':g='g(X,Y)':b='b(X,Y)':a=X*4 -c:v png"
    element = movie(".mov", seconds=0.125, options=fading)
    alphas = (pixels(path, "rgba")[3::4] for path in (paint(element), server.input / f"{name}.mov"))
    assert np.array_equal(*alphas)
    playable = save(server, csb("StylizeVideo", video=element, style_image=style))
    assert tools.video(playable)["codec_name"] == "h264"


def test_a_mask_made_from_the_trimmed_clip_starts_with_it(server, movie, paint):
    video = trim(movie(), -0.125, 0)
    mask = server.tensor(torch.tensor([0.0, 1, 0])[:, None, None].expand(3, *SIZE))
    masked, plain = (
        pixels(paint(video, codec="ffv1", **more)).reshape(3, -1)
        for more in ({"mask": mask}, {"strength": 0})
    )
    assert (masked == plain).all(1).tolist() == [True, False, True]


def test_a_video_made_of_tensors_is_never_encoded(server, style):
    images = server.tensor(clip(3))
    sound = node("EmptyAudio", duration=0.25, sample_rate=48000, channels=2)
    video = node("CreateVideo", images=images, fps=12, audio=sound)
    painting = csb("StylizeVideo", video=video, style_image=style)
    expected = server.value(csb("Stylize", image=images, style_image=style))
    assert_same(server.value(node("GetVideoComponents", video=painting)), expected)
    path = save(server, painting)
    assert tools.video(path)["r_frame_rate"] == "12/1" and tools.streams(path, "audio")


def test_an_empty_trim_is_explained(movie, paint):
    with pytest.raises(Refused, match="The trim leaves no frames"):
        paint(trim(movie(), 5, 0))


def test_cancel_leaves_no_file(server, movie, style):
    painting = csb("StylizeVideo", video=movie(seconds=20), style_image=style)
    before = set(server.temp.rglob("*"))
    run = server.run(
        node("ProbeFile", video=painting), cancel_when=lambda e: e["type"] == "progress"
    )
    assert run.of("execution_interrupted")[0]["node_id"] == painting.id
    assert set(server.temp.rglob("*")) == before


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_does_not_grow_with_the_clip(server, movie, style):
    video = movie(seconds=12, size="480x272", options="-preset ultrafast")
    preset = csb("MakeStyle", style_image=style, canvas=16, steady=False)
    short, long = (
        server.peak_growth(node("ProbeFile", video=csb("StylizeVideo", video=each, preset=preset)))
        for each in (trim(video, 0, 1), video)
    )
    all_frames = 12 * 24 * 480 * 272 * 3 * 4
    assert long - short < all_frames / 8
