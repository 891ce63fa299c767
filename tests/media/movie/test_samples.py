import numpy as np
import pytest

from csb_plugin.media.display import to_pictures, with_paint
from csb_plugin.media.movie import MovieWriter
from csb_plugin.media.options import WriteOptions

from .tools import decoded, opened, pixels, streams, times, video, write


@pytest.mark.parametrize(
    ("name", "size", "count"),
    [
        ("video/anamorphic_2x1.mp4", (360, 640), 150),
        ("video/apple-prores-422-hq.mov", (240, 320), 25),
        ("video/bunny_rotated.mp4", (1280, 720), 75),
        ("video/hdr_hlg_10bit.mov", (360, 640), 30),
        ("video/screen_recording_vfr.mp4", (1386, 3026), 63),
        ("converted/Beachball_prores4444_alpha.mov", (388, 512), 8),
    ],
)
def test_published_samples_come_back(shared, tmp_path, name, size, count):
    original = shared / "data/formats" / name
    with opened(original) as source:
        assert (source.size, len(source.numbers)) == (size, count)
        result = write(source, tmp_path / "out.mov", range(3, 6), every=2)
        assert np.abs(decoded(result, size)[1] - pixels(source, 4)).mean() < 2
        assert opened(result).space == source.space
    expected = times(original)[2:5]
    assert times(result) == pytest.approx(expected - expected[0], abs=1e-5)
    aspects = [video(path).get("sample_aspect_ratio", "1:1") for path in (original, result)]
    assert aspects[0] == aspects[1]
    assert "side_data_list" not in video(result)
    assert len(streams(result, "audio")) == len(streams(original, "audio"))


@pytest.mark.parametrize(
    "name", ["video/hdr_hlg_10bit.mov", "converted/Beachball_prores4444_alpha.mov"]
)
def test_paint_that_changes_next_to_nothing_returns_the_source(shared, tmp_path, name):
    original, result = shared / "data/formats" / name, tmp_path / "out.mkv"
    source = opened(original)
    plate = source.read(1)
    pictures = to_pictures(plate)
    writer = MovieWriter(source, [1], result, WriteOptions())
    painted = with_paint(plate, pictures, [picture.rgb + 1e-6 for picture in pictures])
    writer.write_segment([painted], tmp_path / "segment.mkv")
    writer.join([tmp_path / "segment.mkv"], None)
    before, after = (decoded(path, source.size, 4)[0] for path in (original, result))
    assert np.abs(after - before).mean() < 0.5
    assert np.array_equal(after[..., 3], before[..., 3])
