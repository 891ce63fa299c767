import numpy as np
import pytest
import torch
from PIL import Image

from csb_plugin.errors import CsbError
from csb_plugin.media.display import to_pictures
from csb_plugin.media.mask import open_mask, read_still_mask
from csb_plugin.media.open import open_source

from .support import planes, save_exr, save_parts, window


@pytest.fixture
def source(tmp_path):
    for number in (11, 12, 13):
        Image.new("RGBA", (20, 12), (0, 0, 0, 102)).save(tmp_path / f"in.{number}.png")
    return open_source(tmp_path / "in.##.png")


def levels(spec, source):
    mask = open_mask(str(spec), source)
    values = [mask.read(source.read(number))[0] for number in source.numbers]
    assert all(each.shape == source.size and each.dtype == torch.float32 for each in values)
    return [round(float(each.mean()) * 255) for each in values]


@pytest.mark.parametrize(
    ("mode", "colour"),
    [("L", 51), ("RGB", (51,) * 3), ("RGBA", (51, 51, 51, 255)), ("LA", (9, 51))],
)
def test_one_picture_of_any_size_serves_every_frame_raw(tmp_path, source, mode, colour):
    Image.new(mode, (7, 30), colour).save(tmp_path / "m.png")
    assert levels(tmp_path / "m.png", source) == [51] * 3
    np.testing.assert_allclose(read_still_mask(tmp_path / "m.png"), np.full((30, 7), 0.2))


def test_an_exr_may_hold_just_the_matte(tmp_path, source):
    path = save_exr(tmp_path / "m.exr", {"A": np.full((12, 20), 0.2, np.float16)})
    assert levels(path, source) == [51] * 3


def test_sequences_match_by_number_and_alpha_never_flips(tmp_path, source):
    for number, alpha in [(10, 255), (11, 255), (12, 80), (13, 0)]:
        Image.new("RGBA", (20, 12), (0, 0, 0, alpha)).save(tmp_path / f"m.{number}.png")
    assert levels(tmp_path / "m.##.png", source) == [255, 80, 0]
    mask = open_mask(str(tmp_path / "m.##.png"), source)
    assert len(mask.paths()) == 4
    assert mask.fingerprint(11) != mask.fingerprint(12)
    with pytest.raises(CsbError, match="nothing for frames 14-15"):
        mask.check(range(11, 16))


def test_a_movie_matches_by_position(tmp_path, source):
    import av

    with av.open(str(tmp_path / "m.mkv"), "w") as movie:
        stream = movie.add_stream("ffv1", 24, width=20, height=12, pix_fmt="bgr0")
        for level in (0, 100, 255):
            frame = av.VideoFrame.from_ndarray(np.full((12, 20, 3), level, np.uint8))
            movie.mux(stream.encode(frame))
        movie.mux(stream.encode())
    assert levels(tmp_path / "m.mkv", source) == [0, 100, 255]


def test_the_sources_alpha(source):
    assert levels("A", source) == [102] * 3
    with pytest.raises(CsbError, match="R, G, B, A"):
        open_mask("matte.R", source)


def test_each_view_gets_its_own_channel_in_its_own_place(tmp_path):
    shared = {"displayWindow": window(0, 0, 20, 12)}
    parts = []
    for eye, left in [("left", 2), ("right", 5)]:
        colour = {"name": eye, "view": eye, "dataWindow": window(-1, 0, 20, 12)}
        matte = {"name": f"matte_{eye}", "view": eye, "dataWindow": window(left, 3, 1, 1)}
        parts += [
            (shared | colour, planes("RGB")),
            (shared | matte, {"matte.R": np.full((1, 1), 7, "f")}),
        ]
    source = open_source(save_parts(tmp_path / "in.exr", parts))
    plate = source.read(1)
    masks = open_mask("matte.R", source).read(plate)
    assert [each.shape for each in masks] == [each.alpha.shape for each in to_pictures(plate)]
    assert [each.nonzero().tolist() for each in masks] == [[[3, 98]], [[3, 101]]]
    assert masks[0].max() == 1


def test_a_picture_extends_over_the_overscan(tmp_path):
    windows = {"dataWindow": window(-2, -2, 20, 12), "displayWindow": window(0, 0, 16, 8)}
    source = open_source(save_exr(tmp_path / "in.exr", planes("RGB"), **windows))
    Image.new("L", (16, 8), 255).save(tmp_path / "m.png")
    (mask,) = open_mask(str(tmp_path / "m.png"), source).read(source.read(1))
    assert torch.equal(mask, torch.ones(200, 208))
