"""Alpha, timecode and unreadable files, from the command to the file."""

import numpy as np
import pytest
from PIL import Image

from ..fakes import scene
from ..media.movie.tools import PATTERN, TONE, decoded, make, video

SIZE = 32, 48


def prores(path, rgba):
    raw = "-f rawvideo -pix_fmt rgba -s 48x32 -i - -c:v prores_ks -pix_fmt yuva444p10le"
    return make(path, raw, feed=np.stack([rgba] * 2).astype(np.uint8).tobytes())


@pytest.mark.parametrize(("name", "level"), [("b.mov", 100), ("b.mkv", 100), ("b.#.png", 200)])
def test_a_premultiplied_movie_stays_so_in_a_movie(csb, project, name, level):
    prores(project / "in.mov", np.full((*SIZE, 4), (100, 100, 100, 128)))
    printed = csb(f"render in.mov --alpha premultiplied --style wave.png --strength 0 -o {name}")
    assert "Alpha    premultiplied (from --alpha)" in printed
    written = decoded(project / name.replace("#", "1"), SIZE, 4)[0]
    assert np.abs(written - (level, level, level, 128)).max() <= 2


def test_an_ignored_alpha_of_a_movie_serves_as_its_mask(csb, project):
    rgba = np.dstack([scene(*SIZE).numpy(), np.ones(SIZE)]) * 255
    rgba[:, 24:, 3] = 0
    source = decoded(prores(project / "in.mov", rgba), SIZE)
    printed = csb("render in.mov --alpha ignore --mask A --style wave.png -o b.mkv")
    assert "Alpha    not transparency (from --alpha)" in printed
    change = np.abs(decoded(project / "b.mkv", SIZE) - source)
    assert change[:, :, :24].mean() > 5 and change[:, :, 24:].max() <= 2


@pytest.mark.parametrize("suffix", ["exr", "dpx"])
@pytest.mark.parametrize(
    ("rate", "start", "third"),
    [
        ("50/1", "01:00:00:48", "01:00:01:00"),
        ("60/1", "01:00:00:41", "01:00:00:43"),
        ("60000/1001", "01:00:59;57", "01:00:59;59"),
    ],
)
def test_fast_timecode_survives_pictures(csb, project, suffix, rate, start, third):
    make(project / "in.mov", PATTERN.replace("r=24", f"r={rate}"), f"-frames:v 4 -timecode {start}")
    look = "--style wave.png --strength 0"
    csb(f"render in.mov -o mid/b.####.{suffix} {look}")
    for frames, timecode in (("1-4", start), ("3-4", third)):
        csb(f"render mid -o {frames}.mov --frames {frames} --colorspace sRGB {look}")
        stream = video(project / f"{frames}.mov")
        assert (stream["r_frame_rate"], stream["tags"]["timecode"]) == (rate, timecode)


@pytest.mark.parametrize("suffix", ["wav", "aiff", "flac", "m4a", "mp2", "ogg", "aac", "caf"])
def test_sound_is_called_sound(csb, project, suffix):
    make(project / f"x.{suffix}", TONE, "-t 0.1")
    assert f"x.{suffix} is sound." in csb(f"render x.{suffix} -o out --style wave.png", status=1)


@pytest.mark.parametrize("suffix", ["png", "gif", "webp"])
def test_an_animation_in_a_sequence_says_that_it_gives_one_frame(csb, project, suffix):
    first, second = Image.open("wave.png"), Image.open("ink.png")
    first.save(f"b.0001.{suffix}", save_all=True, append_images=[second])
    assert "Only the first is used" in csb(f"render b.####.{suffix} -o out --style wave.png")
