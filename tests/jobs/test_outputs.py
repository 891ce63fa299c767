"""Where results go, and what they may replace."""

import os
import shutil

import pytest

from csb_plugin import CsbError, Stylizer, render

from ..fakes import scene
from ..systems import HOME, needs_symlinks
from .support import LENGTH, contents, look, paint, save, shot


@pytest.mark.parametrize(
    ("output", "written"),
    [
        ("new/deep", "new/deep/a.0002.png"),
        ("v1.2/", "v1.2/a.0002.png"),
        ("new/b_%03d.EXR", "new/b_002.EXR"),
        ("é [1] #2/$F.tif", "é [1] #2/2.tif"),
        ("new/one.jpg", "new/one.jpg"),
    ],
)
def test_names(plate, out, output, written):
    assert paint(plate, f"{out}/{output}", frames=2).paths == [out / written]
    assert list(contents(out)) == [written]


def test_a_quoted_tilde_is_the_home_folder(plate, out, monkeypatch):
    monkeypatch.setenv(HOME, str(out.parent))
    assert paint("~/in/a.####.png", "~/out/", frames=1).paths == [out / "a.0001.png"]


def test_a_folder_keeps_names_and_kinds_where_it_can(tmp_path, out):
    for seed, name in enumerate(["cat.bmp", "cat.png", "dog.BMP", "owl.JPG"]):
        save(tmp_path / "in" / name, scene(16 + seed, 24, seed))
    paint(tmp_path / "in", out)
    assert list(contents(out)) == ["cat.bmp.png", "cat.png", "dog.png", "owl.JPG"]
    (movie,) = paint(shot(tmp_path / "shot", 2), tmp_path / "clip.mov").paths
    assert paint(movie, out).paths == [out / "clip.mov"]


def test_a_photograph_that_joins_a_folder_is_the_only_one_rendered(tmp_path, out):
    for seed, name in enumerate(["dog", "owl", "cat"]):
        save(tmp_path / f"in/{name}.png", scene(16, 24, seed))
        assert len(paint(tmp_path / "in", out).rendered) == 1


SYMLINKS = [pytest.param(way, marks=needs_symlinks) for way in ("folder link", "file link")]


@pytest.mark.parametrize("way", ["same", "dots", *SYMLINKS, "hard link", "mask"])
def test_a_source_is_never_overwritten(tmp_path, out, way):
    plate, matte = shot(tmp_path / "in", 3), shot(tmp_path / "matte", 3)
    before, last = contents(tmp_path), tmp_path / "in/a.0003.png"
    if way == "folder link":
        out.symlink_to(plate.parent)
    elif way.endswith("link"):
        out.mkdir()
        (os.symlink if way == "file link" else os.link)(last, out / "a.0001.png")
    output = {"same": plate, "dots": tmp_path / "new/../in", "mask": matte}.get(way, out)
    with pytest.raises(CsbError, match="which this render reads"):
        paint(plate, output, mask=matte, frames="1", overwrite=True)
    assert before.items() <= contents(tmp_path).items()


@pytest.mark.parametrize("name", ["b.0002.png", "b.mp4"])
def test_a_foreign_file_needs_overwrite(plate, out, name):
    out.mkdir()
    (out / name).write_text("precious")
    output = out / name.replace("0002", "####")
    with pytest.raises(CsbError, match=r"not written by csb.*overwrite=True"):
        paint(plate, output, frames="1-2")
    assert contents(out) == {name: b"precious"}
    assert paint(plate, output, frames="1-2", overwrite=True).rendered == [1, 2]
    assert paint(plate, output, frames="1-2", overwrite=True).skipped == [1, 2]


@pytest.mark.parametrize("name", ["b.0006.png", "b.mp4"])
def test_a_file_that_arrives_during_the_render_is_spared(plate, out, name):
    def arrive(done, total):
        if done == 1:
            (out / name).write_text("precious")

    with pytest.raises(CsbError, match="overwrite=True"):
        paint(plate, out / name.replace("0006", "####"), on_progress=arrive)
    assert (out / name).read_text() == "precious"


@pytest.mark.parametrize("name", ["b.####.exr", "b.mov"])
def test_an_approved_render_is_neither_taken_as_done_nor_lost(tmp_path, out, name, authors_folder):
    plate, other = shot(tmp_path / "in", 2), shot(tmp_path / "other", 2, seed=1)
    paint(plate, out / name)
    approved, matte = contents(out), save(tmp_path / "matte.png", scene()[..., 0])
    changes = [
        lambda: paint(plate, out / name, look(seed=8)),
        lambda: paint(plate, out / name, look(strength=0.5)),
        lambda: paint(plate, out / name, colorspace="Display P3"),
        lambda: paint(plate, out / name, mask=matte),
        lambda: paint(other, out / name),
        lambda: render(plate, out / name, look(), device="cpu", precision="bf16"),
        lambda: render(plate, out / name, look(), stylizer=Stylizer(authors_folder, "cpu", "fp32")),
    ]
    for change in changes:
        with pytest.raises(CsbError, match=r"rendered (with|from) another.*overwrite=True"):
            change()
    assert contents(out) == approved
    assert paint(other, out / name, overwrite=True).rendered == [1, 2]


@pytest.mark.parametrize(("name", "first"), [("b.mov", "1-3"), ("b.png", "1")])
def test_other_frames_under_the_same_name_need_overwrite(plate, out, name, first):
    (movie,) = paint(plate, out / "source.mkv", frames="1-3").paths
    for index, source in enumerate([plate, movie]):
        paint(source, out / f"{index}{name}", frames=first)
        with pytest.raises(CsbError, match="range of frames"):
            paint(source, out / f"{index}{name}", frames="2")


@pytest.mark.parametrize("is_steady", [True, False])
def test_a_new_plate_renders_again_just_the_frames_that_saw_it(plate, tmp_path, out, is_steady):
    preset = look(steady=is_steady)
    paint(plate, out, preset)
    save(plate.parent / "a.0002.png", scene(32, 48, seed=5))
    again = paint(plate, out, preset).rendered
    assert again == (list(range(2, LENGTH - 2)) if is_steady else [2])
    paint(plate, tmp_path / "fresh", preset)
    assert contents(out) == contents(tmp_path / "fresh")


def test_a_new_mask_frame_is_rendered_again(tmp_path, out):
    plate, matte = shot(tmp_path / "in", 4), shot(tmp_path / "matte", 4)
    paint(plate, out, mask=matte)
    save(matte.parent / "a.0002.png", scene(32, 48, seed=5))
    assert paint(plate, out, mask=matte).rendered == [2]


@pytest.mark.parametrize("suffix", ["exr", "png", "tif", "jpg", "dpx", "webp", "tga", "mkv"])
def test_a_copied_project_is_still_done_and_holds_no_path(tmp_path, suffix):
    name = "out/b.mkv" if suffix == "mkv" else f"out/b.#.{suffix}"
    paint(shot(tmp_path / "secret/in", 2), tmp_path / "secret" / name)
    shutil.copytree(tmp_path / "secret", tmp_path / "copy", copy_function=shutil.copy)
    assert paint(tmp_path / "copy/in", tmp_path / "copy" / name).skipped == [1, 2]
    assert not any(b"secret" in data for data in contents(tmp_path / "copy").values())
