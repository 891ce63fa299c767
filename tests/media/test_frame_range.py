import pytest
from hypothesis import given
from hypothesis import strategies as st

from csb_plugin.errors import CsbError
from csb_plugin.media.frame_range import format_frames, format_gaps, parse_frames

frame_sets = st.sets(st.integers(-40, 40) | st.integers(-(10**9), 10**9), min_size=1)


@pytest.mark.parametrize(
    ("text", "frames"),
    [
        ("7-7", [7]),
        ("1001-1003, 7,1002", [7, 1001, 1002, 1003]),
        ("10-15x2", [10, 12, 14]),
        ("10-15:2", [10, 12, 14]),
        ("-5--3", [-5, -4, -3]),
        ("-1-1", [-1, 0, 1]),
    ],
)
def test_examples(text, frames):
    assert list(parse_frames(text)) == frames


@pytest.mark.parametrize("text", ["", "1,", "5-1", "1-9x0", "1.5", "1-", "٣", "1-99999999999"])
def test_mistakes_are_refused(text):
    with pytest.raises(CsbError):
        parse_frames(text)


def test_formatting_is_short():
    assert format_frames([1, 2, 3, 7, 9, 20, 22, 24, 26]) == "1-3,7,9,20-26x2"
    assert format_gaps([1, 3, 10**12]) == "2,4-999999999999"


@given(frame_sets)
def test_formatted_frames_parse_back(frames):
    assert list(parse_frames(format_frames(frames))) == sorted(frames)


@given(st.text("0123456789-,x: ", max_size=12))
def test_any_text_is_ascending_frames_or_a_message(text):
    try:
        frames = list(parse_frames(text)[:100])
    except CsbError as error:
        assert "range" in str(error)
    else:
        assert frames == sorted(set(frames))
