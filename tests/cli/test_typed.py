"""Nothing that was typed is dropped or bent."""

import shutil
from pathlib import Path

import pytest

from ..fakes import scene
from ..jobs.support import contents, save, shot
from ..systems import HOME, needs_symlinks

RENDER = "render in -o out --style wave.png"


@pytest.mark.parametrize(
    ("command", "flag"),
    [
        ("render in -o out --preset ink --preset rain", "--preset"),
        (f"{RENDER} --mask R --mask G", "--mask"),
        (f"{RENDER} --frames 1 --frames=2", "--frames"),
        (f"{RENDER} --strength 0.5 --strength 1", "--strength"),
        (f"{RENDER} --steady --no-steady", "--steady"),
        (f"{RENDER} --codec h264 --codec hevc", "--codec"),
        ("farm in -o out --preset ink --job a.yaml --job b.yaml", "--job"),
        ("batch jobs.yaml --device cpu --device cuda", "--device"),
        ("preset save a --preset ink --preset rain", "--preset"),
        ("preset sheet in -o a.png --output b.png", "--output"),
        ("eval in --preset ink --size 64 --size 32", "--size"),
        ("train --photos a --photos b --paintings c -o d", "--photos"),
        ("train --photos a --paintings c -o d --set steps=1 --set steps=2", "--set steps"),
        ("doctor --precision fp16 --precision fp32", "--precision"),
    ],
)
def test_two_values_for_one_setting_are_refused(csb, command, flag):
    assert f"{flag} is given twice" in csb(command, status=2)


def test_the_same_value_twice_is_honoured(csb, project):
    csb(f"{RENDER} --frames 2 --frames=2 -o out --overwrite --overwrite")
    assert list(contents(project / "out")) == ["a.0002.png"]


@pytest.mark.parametrize("flag", ["--preset", "--model", "--colorspace", "--mask"])
def test_an_unset_shell_variable_is_no_default(csb, flag):
    assert "is empty" in csb(f"{RENDER} {flag} ''", status=2)


@pytest.mark.parametrize("name", ["My%20dog", "C#", "take#", "sh010.v2", "a.##"])
def test_a_shot_is_named_as_its_file(csb, project, name):
    save(project / f"{name}.png", scene(16, 16))
    job = f"- {{input: '{name}.png', style: wave.png, output: ['a/{{shot}}', 'b/{{shot}}.#.tif']}}"
    (project / "jobs.yaml").write_text(f"jobs:\n{job}")
    csb("batch jobs.yaml")
    assert list(contents(project / "a")) == [f"{name}/{name}.png"]
    assert list(contents(project / "b")) == [f"{name}.1.tif"]


def test_a_shot_s_name_never_becomes_a_frame_number(csb, project):
    save(project / "a.##.png", scene(16, 16))
    job = "- {input: 'a.##.png', style: wave.png, output: 'out/{shot}.png'}"
    (project / "jobs.yaml").write_text(f"jobs:\n{job}")
    assert "would name a sequence" in csb("batch jobs.yaml", status=1)


@pytest.mark.parametrize("name", ["frame#", "a#", "frame@", "frame#_beauty", "frame%d", "f.$F"])
def test_an_unpadded_pattern_is_written_in_chunks_and_read(csb, project, name):
    for frames in ("1", "2-4"):
        csb(f"render in --style wave.png --frames {frames} -o", f"mid/{name}.png")
    csb("render --style wave.png -o out/b.#.png", f"mid/{name}.png")
    assert list(contents(project / "out")) == [f"b.{number}.png" for number in range(1, 5)]


@pytest.mark.parametrize(
    ("source", "name"),
    [("ink.png", "take#.png"), ("in --frames 2", "C#.png"), ("in --frames 2", "My%20dog.png")],
)
def test_a_plain_name_is_written_as_typed(csb, project, source, name):
    csb(f"render {source} --style wave.png -o", f"out/{name}")
    assert list(contents(project / "out")) == [name]


def test_a_name_may_start_with_a_tilde(csb, project, authors_folder):
    shot(project / "~in", 1)
    (project / "wave.png").rename("~wave.png")
    shutil.copytree(authors_folder, "~model")
    csb("preset save ~look.yaml --style ~wave.png --mask ~wave.png")
    csb("render ~in -o ~out --preset ~look.yaml --mask ~wave.png --model ~model")
    csb("farm ~in -o ~farm --style ~wave.png --model ~model --job ~job.yaml")
    assert list(contents(project / "~out")) == ["a.0001.png"] and Path("~job.yaml").exists()


def test_a_quoted_tilde_is_the_home_folder(csb, project, monkeypatch):
    monkeypatch.setenv(HOME, str(project))
    csb("farm ~/in -o ~/out --style ~/wave.png --job ~/job.yaml")
    (project / "jobs.yaml").write_text("jobs: [{input: in, output: out, style: wave.png}]")
    csb("batch ~/jobs.yaml --dry-run")
    assert (project / "job.yaml").exists() and not (project / "~").exists()


@pytest.mark.parametrize("name", ["loop{}", "loop/a{}"])
@pytest.mark.parametrize(
    "command",
    [
        "render {png} -o out --style wave.png",
        "render ink.png -o {png} --style wave.png --overwrite",
        "render in -o out --style {png}",
        f"{RENDER} --mask {{png}}",
        f"{RENDER} --model {{bare}}",
        "render in -o out --preset {yaml}",
        "render in -o out --preset own.yaml",
        "preset save {yaml} --style wave.png --overwrite",
        "preset save a.yaml --style wave.png --mask {png}",
        "preset show {yaml}",
        "preset sheet {png}",
        "batch {yaml}",
        "farm in -o out --style wave.png --job {yaml} --overwrite",
        "comfy install {bare}",
    ],
)
@needs_symlinks
def test_a_looping_link_gets_a_message(csb, project, command, name):
    for link in ("loop", "loop.png", "loop.yaml"):
        (project / link).symlink_to(link)
    names = {"bare": name.format(""), "png": name.format(".png"), "yaml": name.format(".yaml")}
    (project / "own.yaml").write_text(f"styles: [picture: {names['png']}]")
    assert "loop" in csb(command.format(**names), status=1)
