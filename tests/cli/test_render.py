import logging
import subprocess
import sys
import tomllib
from pathlib import Path

import numpy as np
import pytest

from csb_plugin import Preset, render
from csb_plugin.cli.console import showing_log

from ..jobs.support import contents, cut_short, levels, save, shot

RENDER = "render in -o out --style wave.png"
KINDS = ("content", "style")


def test_flags_give_the_files_of_the_python_call(csb, project):
    shot(project / "early", 4, first=-5)
    csb(
        "render early -o out/b.#.png --style wave.png --style ink.png --weights -5:1,-2:0/0.5 "
        "--strength -5:0.5,-2:1 --ks -8 --kc 2 --canvas native --style-size 32 --keep-color .25 "
        "--no-steady --frames -4--2 --depth 16 --colorspace Rec.709 --precision fp32 --tile 64"
    )
    settings = {"ks": -8, "kc": 2, "canvas": "native", "style_size": 32, "keep_color": 0.25}
    preset = Preset.from_style(
        "wave.png", "ink.png", weights=[{-5: 1, -2: 0}, 0.5], strength={-5: 0.5, -2: 1}, **settings
    )
    options = {"frames": range(-4, -1), "depth": 16, "colorspace": "Rec.709", "precision": "fp32"}
    render("early", "api/b.#.png", preset.changed(steady=False), tile=64, **options)
    assert contents(project / "out") == contents(project / "api") != {}


def test_flags_override_a_preset_and_pictures_replace_its_styles(csb, project):
    csb("preset save mine --style wave.png --strength 0.5 --kc 1 --no-steady")
    csb("render in -o out --preset mine --style ink.png --kc 2 --frames=1-2")
    csb("render in -o same --style ink.png --strength 0.5 --kc 2 --no-steady --frames=1-2")
    assert contents(project / "out") == contents(project / "same")


@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        ("", 2, "COMMAND"),
        ("render in --style wave.png", 2, "--output"),
        (f"{RENDER} --strength 2", 2, "--strength: expected a number from 0 to 1"),
        (f"{RENDER} --frames 5-1", 2, "Write 1-5"),
        (f"{RENDER} --precision fp8", 2, "one of auto, fp32"),
        (f"{RENDER} --quality high", 2, "--quality: expected a whole number"),
        (f"{RENDER} --over", 2, "unrecognized"),
        ("render in -o out", 1, "--style PICTURE"),
        ("render in -o out --preset stary-night", 1, "Did you mean starry-night?"),
        ("render in -o out --style none.jpg", 1, "none.jpg"),
        ("render none.mov -o out --style wave.png", 1, "none.mov does not exist"),
        ("render in/a.0001.png -o wave.png --style wave.png --overwrite", 1, "would replace"),
        ("render '' -o '' --style wave.png", 1, "empty"),
        (f"{RENDER} --weights 1,2", 1, "as many weights"),
        (f"{RENDER} --device cuda:99", 1, "not available"),
        (f"{RENDER} --model nothing", 1, "no model file"),
        (f"{RENDER} --expect-model 0123", 1, "made with 0123"),
        (f"{RENDER} --colorspace ACEScgg", 1, "ACEScg"),
    ],
)
def test_a_mistake_is_one_message(csb, project, command, status, words):
    before = contents(project)
    (line,) = csb(command, status=status).splitlines()
    assert words in line and contents(project) == before


def test_keep_going_lists_failures_and_fails(csb, project):
    cut_short(project / "in/a.0002.png")
    assert "a.0002.png (frame 2)" in csb(RENDER, status=1).splitlines()[-1]
    assert "Failed frames: 2" in csb(f"{RENDER} --keep-going", status=1)
    assert len(contents(project / "out")) == 3


def test_progress_is_plain_lines_in_a_log_and_a_bar_in_a_terminal(csb, monkeypatch):
    printed = csb(f"{RENDER} --frames=1-2")
    assert "2/2 frames" in printed and "left" in printed and "\r" not in printed
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    printed = csb(RENDER)
    assert "\r100%|" in printed and "frame" in printed


def test_a_dry_run(csb, project):
    assert "4 frames to render" in csb(f"{RENDER} --dry-run")
    assert not (project / "out").exists()


def test_only_our_own_records_are_shown(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    with showing_log():
        logging.getLogger("libav.h264").error("theirs")
        logging.getLogger("csb_plugin.media").warning("ours")
    assert capsys.readouterr().err == "warning: ours\n"


def test_the_version_is_the_package_s(csb):
    text = (Path(__file__).parents[2] / "pyproject.toml").read_text()
    assert csb("--version") == f"csb {tomllib.loads(text)['project']['version']}\n"


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        *(
            (command, {"torch", "numpy", "av", "OpenImageIO", "PIL"})
            for command in ("--help", "render --help", "preset list", "render a -o b --ks x")
        ),
        ("render wave.png -o b.exr --style ink.png", {"av"}),
    ],
)
def test_nothing_heavy_is_imported_without_need(command, unwanted):
    words = [sys.executable, "-X", "importtime", "-m", "csb_plugin", *command.split()]
    done = subprocess.run(words, capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 2 * command.endswith(" x") and "csb_plugin.cli.main" in imported
    assert not imported & unwanted


def test_a_still_matches_the_authors_program(csb, shared, project):
    subprocess.run(
        [sys.executable, shared / "conformance/make_checkpoints.py", project], check=True
    )
    cases = np.load(shared / "conformance/cases.npz")
    for name in sorted({key.split("/")[0] for key in cases}):
        content, style = (save(project / f"{k}.png", cases[f"{name}/{k}"] / 255) for k in KINDS)
        kc, ks = cases[f"{name}/kc_ks"]
        flags = f"--kc {kc} --ks {ks} --precision fp32 --canvas native"
        csb(f"render {flags} -o {name}.png", content, "--style", style, "--model", project)
        height, width, _ = cases[f"{name}/content"].shape
        expected = cases[f"{name}/output"][:height, :width].clip(0, 1) * 255
        assert np.abs(levels(project / f"{name}.png") - expected).max() <= 1, name
