import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from csb_plugin.media.pattern import Pattern, find_sequences, frame_number, parse_pattern

prefixes = st.text("ab 01[]()é影_.-", max_size=8).map(lambda text: f"s{text}.")
patterns = st.builds(
    Pattern,
    st.just(Path("in #1 @@")),
    prefixes,
    st.integers(1, 9),
    st.sampled_from([".exr", ".PNG"]),
)
numbers = st.integers(-20_000, 20_000)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        *((f"a.{token}.exr", "a.0007.exr") for token in ("####", "@@@@", "%04d", "$F4", "${F4}")),
        *((f"a.{token}.exr", "a.7.exr") for token in ("#", "@", "%d", "$F")),
        ("My%20dog_%d.png", "My%20dog_7.png"),
        ("C#_#.png", "C#_7.png"),
        ("img%3d.png", "img007.png"),
        ("%04dL.exr", "0007L.exr"),
        ("sh010%04d.exr", "sh0100007.exr"),
        ("take #2 100% ###@2x.png", "take #2 100% 007@2x.png"),
    ],
)
def test_tokens(text, name):
    assert parse_pattern(text).path(7) == Path(name)


@pytest.mark.parametrize(
    "text",
    [
        *("a.0001.exr", "####/a.exr", "icon@2x.png", "take #3.png", "C#.png", "F# minor.png"),
        *("me @ home.png", "No # 5.png", "My%20dog.png", "plan%20d.png", "100%done.png"),
        *("a%5b1%5d.png", "%d0%b0.png", "a%2db.png", "$Fun.png", "$F4K.png"),
    ],
)
def test_plain_names(text):
    assert parse_pattern(text) is None


@pytest.mark.parametrize(
    ("name", "number"),
    [
        ("a.0012.png", 12),
        ("a.-012.png", -12),
        ("a-012.png", 12),
        ("a_v002.png", None),
        ("2a.png", None),
    ],
)
def test_a_still_keeps_its_number(name, number):
    assert frame_number(Path(name)) == number


@given(patterns, numbers)
def test_names_and_text_round_trip(pattern, number):
    assert parse_pattern(str(pattern)) == pattern
    assert pattern.number(pattern.path(number).name) == number


@given(patterns, st.sets(numbers, min_size=1, max_size=8))
def test_a_sequence_is_found_again_from_its_names(pattern, frames):
    paths = [pattern.path(number) for number in sorted(frames)]
    ((found, found_frames),) = find_sequences(paths).items()
    assert [found.path(number) for number in found_frames] == paths
    assert found_frames == sorted(frames)


def test_a_pattern_is_spelt_so_that_it_reads_back():
    pattern = Pattern(Path(), "frame", 1, ".png")
    assert parse_pattern(str(pattern)) == pattern


def test_the_number_that_varies_is_the_frame():
    found = find_sequences(Path(f"f_{n:03}_4k.png") for n in (1, 2))
    assert {str(pattern): frames for pattern, frames in found.items()} == {"f_###_4k.png": [1, 2]}


def test_scanning_takes_only_its_own_padding(tmp_path):
    for name in ("a.0001.exr", "a.10000.exr", "a.-001.exr", "a.2.exr", "a.0003.exr.bak"):
        (tmp_path / name).touch()
    assert parse_pattern(tmp_path / "a.####.exr").scan() == [-1, 1, 10000]


def test_names_need_no_heavy_library():
    code = (
        "import sys; from csb_plugin.media import formats, frame_range, options, pattern;"
        "assert not {'torch', 'numpy', 'OpenImageIO', 'av'} & sys.modules.keys()"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
