"""A master and a review from one painting."""

import pytest

from csb_plugin import CsbError, render
from csb_plugin.stylize import Painter

from ..media.movie.tools import video
from .support import LENGTH, Cancelled, cancel_at, contents, cut_short, look, paint, shot

ALL = list(range(1, LENGTH + 1))
NAMES = ["exr/b.####.exr", "b.mov", "review/b.mp4", "png/"]


def under(folder, names=NAMES):
    return [f"{folder}/{name}" for name in names]


@pytest.fixture
def alone(plate, tmp_path, short_segments):
    for output in under(tmp_path / "alone"):
        paint(plate, output)
    return contents(tmp_path / "alone")


def test_one_painting_gives_each_output_its_own_bytes(plate, out, alone, monkeypatch):
    paintings, work = [], Painter.paint
    monkeypatch.setattr(Painter, "paint", lambda *given: paintings.append(1) or work(*given))
    result = paint(plate, under(out))
    assert (len(paintings), result.rendered, len(result.paths)) == (1, ALL, 2 * LENGTH + 2)
    assert contents(out) == alone


@pytest.mark.parametrize("device", ["cpu", "cpu,cpu"])
def test_each_output_resumes_on_its_own(plate, out, alone, device):
    paint(plate, out / "b.mov")
    with pytest.raises(Cancelled):
        paint(plate, under(out), on_progress=cancel_at(10))
    (out / "png/a.0002.png").unlink()
    master = (out / "b.mov").stat().st_mtime_ns
    result = render(plate, under(out), look(), device=device, precision="fp32")
    assert (result.rendered, result.skipped) == ([2, *ALL[8:]], [1, *ALL[2:8]])
    assert contents(out) == alone and (out / "b.mov").stat().st_mtime_ns == master


def test_parts_share_out_the_pictures_too(plate, out, alone):
    assert paint(plate, under(out), part="2-6").rendered == [5, 6, 7, 8]
    assert len(contents(out / "png")) == 4 and paint(plate, under(out), part="2-3").paths == []
    assert paint(plate, under(out)).skipped == [5, 6, 7, 8]
    assert contents(out) == alone


def test_a_bad_frame_spares_the_other_pictures_and_segments(plate, out, alone):
    cut_short(plate.parent / "a.0006.png")
    result = paint(plate, under(out), keep_going=True)
    assert list(result.failed) == [6] and len(result.paths) == 2 * (LENGTH - 1)
    shot(plate.parent)
    assert paint(plate, under(out)).skipped[:4] == [1, 2, 3, 4]
    assert contents(out) == alone


def test_an_option_goes_to_the_outputs_that_can_take_it(plate, out):
    own = {
        "a.#.exr": {"compression": "piz", "depth": "float"},
        "a.#.jpg": {"quality": 50},
        "a.#.png": {},
        "a.mkv": {"codec": "prores", "quality": 50, "fps": 25},
        "a.mp4": {"quality": 50, "fps": 25},
    }
    options = {name: value for each in own.values() for name, value in each.items()}
    paint(plate, under(out, own), frames="1-2", **options)
    assert [video(out / x)["codec_name"] for x in ("a.mkv", "a.mp4")] == ["prores", "h264"]
    for name, each in own.items():
        assert paint(plate, out / name, frames="1-2", **each).skipped == [1, 2], name


@pytest.mark.parametrize(
    ("names", "options", "message"),
    [
        (["a.mp4", "a.#.png"], {"codec": "prores"}, "cannot hold prores"),
        (["a.mp4", "a.#.png"], {"depth": "half"}, "depth half"),
        (["o/", "o/a.####.png"], {}, "both write"),
        (["a.mp4", "new/../a.mp4"], {}, "both write"),
        (["a.mp4", "a.png"], {}, "holds one picture"),
        ([], {}, "empty"),
    ],
)
def test_all_are_checked_before_any_is_written(plate, out, names, options, message):
    with pytest.raises(CsbError, match=message):
        paint(plate, under(out, names), **options)
    assert not out.exists()


def test_a_dry_run_reports_each(plate, out, caplog):
    caplog.set_level("INFO")
    assert len(paint(plate, under(out), dry_run=True).paths) == 2 * LENGTH + 2
    assert caplog.text.count("Disk ") == caplog.text.count("Output ") == 4 and not out.exists()
