import numpy as np
import pytest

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
