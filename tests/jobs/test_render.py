"""What a render's pixels depend on, and the calls that it makes to its caller."""

import threading
from contextlib import closing
from dataclasses import replace
from random import Random

import numpy as np
import pytest
import torch

from csb_plugin import CsbError, Preset, Style, render
from csb_plugin.jobs import Footage, painted
from csb_plugin.media.frame_range import format_frames
from csb_plugin.stylize import Painter

from ..fakes import scene
from .support import (
    LENGTH,
    Cancelled,
    assert_same_frames,
    cancel_at,
    contents,
    levels,
    look,
    paint,
    save,
    shot,
    stylizer,
)


def stacked(folder):
    return torch.tensor(np.stack([levels(path) for path in sorted(folder.iterdir())]))


def test_files_get_the_pixels_that_tensors_get(tmp_path, out):
    preset = look(strength="1001:0.2,1010:1")
    result = paint(shot(tmp_path / "in", first=1001), out, preset)
    expected = stylizer()(stacked(tmp_path / "in") / 255, preset, first_frame=1001)
    assert (stacked(out) - expected * 255).abs().max() <= 0.51
    assert result.rendered == list(range(1001, 1001 + LENGTH))
    assert result.paths == sorted(out.iterdir())


@pytest.mark.parametrize("seed", range(3))
def test_any_split_in_any_order_gives_the_whole_run(tmp_path, out, seed):
    plate, numbers, random = shot(tmp_path / "in", first=-5), range(-5, LENGTH - 5), Random(seed)
    paint(plate, tmp_path / "whole")
    cuts = sorted(random.sample(range(1, LENGTH), 2))
    chunks = [numbers[: cuts[0]], numbers[cuts[0] : cuts[1]], numbers[cuts[1] :]]
    chunks = [part for chunk in chunks for part in (chunk[:: seed + 1], chunk[-1:], chunk)]
    for chunk in random.sample(chunks, len(chunks)):
        paint(plate, out, frames=format_frames(chunk))
    assert_same_frames(out, tmp_path / "whole")
    assert paint(plate, out).rendered == []


def test_unrelated_stills_do_not_see_each_other(tmp_path, out):
    shot(tmp_path / "in", 2)
    for path, name in zip(sorted((tmp_path / "in").iterdir()), ("cat", "dog"), strict=True):
        path.rename(path.with_name(f"{name}.png"))
    paint(tmp_path / "in", out)
    paint(tmp_path / "in/dog.png", tmp_path / "alone.png")
    assert np.array_equal(levels(out / "dog.png"), levels(tmp_path / "alone.png"))


def test_a_batch_of_masks_on_a_style_goes_by_position(tmp_path, out):
    plate, masks = shot(tmp_path / "in", 4, first=11), torch.zeros(4, 32, 48)
    for index in range(4):
        masks[index, :, : 10 * index] = 1
    preset = replace(look(), styles=(replace(look().styles[0], mask=masks),))
    paint(plate, out, preset, frames=[13, 14])
    expected = stylizer()(stacked(tmp_path / "in") / 255, preset, first_frame=11)[2:]
    assert (stacked(out) - expected * 255).abs().max() <= 0.51
    with pytest.raises(CsbError, match="does not go with 4 frames"):
        paint(plate, out, mask=masks[:3])


def test_a_style_takes_its_region_from_a_sequence(tmp_path, out):
    plate, masks = shot(tmp_path / "in", 3), torch.zeros(3, 32, 48)
    for index in range(3):
        masks[index, : 8 * index + 8] = 1
        save(tmp_path / f"m.{index + 1}.png", masks[index])

    def two_styles(mask):
        return Preset.from_style(scene(32, 32, 1), Style.of(scene(32, 32, 2), mask=mask))

    paint(plate, out, two_styles(tmp_path / "m.#.png"))
    paint(plate, tmp_path / "expected", two_styles(masks))
    assert_same_frames(out, tmp_path / "expected")


def test_a_style_s_channel_is_never_a_folder(plate, out, monkeypatch):
    monkeypatch.chdir(out.parent)
    with pytest.raises(CsbError, match="nor a channel"):
        paint(plate, out, Preset.from_style(Style.of(scene(), mask="in")))


def test_progress_counts_context_on_the_calling_thread(plate, out):
    calls = []
    with torch.inference_mode():
        paint(plate, out, frames="3-4", on_progress=lambda *at: calls.append((*at, here())))
    assert calls == [(done, 4, here()) for done in range(1, 5)]


def here():
    return threading.current_thread()


@pytest.mark.parametrize("device", ["cpu", "cpu,cpu"])
@pytest.mark.parametrize("name", ["b.####.exr", "b.mp4"])
def test_cancelling_leaves_no_partial_file_or_thread(plate, out, short_segments, name, device):
    threads = set(threading.enumerate())
    with pytest.raises(Cancelled):
        render(plate, out / name, look(), device=device, on_progress=cancel_at(6))
    assert not [name for name in contents(out) if name.endswith((".partial", ".mp4"))]
    assert set(threading.enumerate()) <= threads
    assert render(plate, out / name, look(), device=device).rendered


@pytest.mark.parametrize("name", ["b.####.png", "b.mkv"])
def test_several_devices_give_the_files_of_one(
    plate, tmp_path, out, short_segments, monkeypatch, name
):
    calls, painters, work = [], set(), Painter.paint
    mask = save(tmp_path / "mask.png", scene(32, 48)[..., 0])
    paint(plate, tmp_path / "one" / name, mask=mask)
    monkeypatch.setattr(Painter, "paint", lambda *given: painters.add(here()) or work(*given))
    result = render(
        *(plate, out / name, look()),
        device="cpu,cpu",
        precision="fp32",
        mask=mask,
        on_progress=lambda *at: calls.append((*at, here())),
    )
    assert contents(out) == contents(tmp_path / "one")
    assert result.rendered == list(range(1, LENGTH + 1))
    assert calls == [(done + 1, len(calls), here()) for done in range(len(calls))]
    assert len(painters - {here()}) == 2


def test_every_path_is_offered_for_checking_before_it_is_opened(tmp_path, out):
    plate, mask, seen = shot(tmp_path / "in", 3), shot(tmp_path / "matte", 3), set()
    paint(plate, out, mask=mask.parent, frames="2", check_path=lambda *call: seen.add(call))
    assert seen >= {(path, False) for path in tmp_path.glob("[im]*/*")}
    assert {path for path, writing in seen if writing} == {out / "a.0002.png"}

    def refuse(path, writing):
        if path.name == "a.0001.png":
            raise PermissionError(path)

    (tmp_path / "in/a.0001.png").write_text("opening this would be another error")
    with pytest.raises(PermissionError):
        paint(plate, tmp_path / "other", check_path=refuse)
    assert not (tmp_path / "other").exists()


def test_the_stream_works_on_its_own(plate):
    with (
        Footage(plate, look()) as footage,
        closing(painted(footage, [5, 2, 9], stylizer())) as plates,
    ):
        assert [next(plates).number, next(plates).number] == [2, 5]


def test_a_dry_run_reports_and_writes_nothing(plate, out, caplog):
    (plate.parent / "a.0003.png").unlink()
    caplog.set_level("INFO")
    for name in ("b.####.exr", "b.mov"):
        result = paint(plate, out / name, dry_run=True)
        assert (result.rendered, out.exists(), result.paths[0].parent) == ([], False, out)
    for words in (f"1-2,4-{LENGTH}", "no frame 3", "sRGB (", "cpu in fp32", "s a frame", "B free"):
        assert words in caplog.text


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("b.png", {}, r"b\.####\.png"),
        ("b.####.xyz", {}, "not a kind of picture"),
        ("b.avi", {}, "mp4"),
        ("b.webm", {"codec": "prores"}, "webm"),
        ("b.####.png", {"depth": "half"}, "cannot be written with depth"),
        ("b.####.png", {"colourspace": "sRGB"}, "Did you mean colorspace"),
        ("b.####.png", {"frames": "0-3"}, "has no frame 0; its frames are 1-"),
        ("b.####.png", {"frames": []}, "No frames"),
        ("b.####.png", {"part": "1"}, "for movies"),
        ("b.####.png", {"mask": "depth.Z"}, "channels are"),
    ],
)
def test_what_cannot_work_is_refused_before_the_first_frame(plate, out, name, options, message):
    with pytest.raises(CsbError, match=message):
        paint(plate, out / name, on_progress=cancel_at(1), **options)
    assert not out.exists()
