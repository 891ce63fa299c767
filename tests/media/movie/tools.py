"""FFmpeg's own programs as the independent maker and reader, and a source made of arrays."""

import json
import shutil
import subprocess
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
import torch

from csb_plugin.media.colour import SRGB
from csb_plugin.media.movie import MovieSource, MovieWriter
from csb_plugin.media.options import ReadOptions, WriteOptions
from csb_plugin.media.plate import Plate, View
from csb_plugin.media.source import Source

PATTERN = "-f lavfi -i testsrc2=s=96x64:r=24:d=2"
TONE = "-f lavfi -i aevalsrc=sin(2*PI*t*(200+200*t))/2:s=48000:d=2"
TARGETS = [
    ("mp4", "h264"),
    ("mp4", "hevc"),
    ("mov", "prores"),
    ("webm", "vp9"),
    ("mkv", "ffv1"),
    ("mp4", "vp9"),
    ("mov", "h264"),
    ("mov", "hevc"),
    ("mkv", "h264"),
    ("mkv", "hevc"),
    ("mkv", "vp9"),
    ("mkv", "prores"),
]
EACH_CODEC = TARGETS[:5]
SUFFIXES = ["mp4", "mov", "mkv", "webm"]
COLOURS = np.array(
    list(bytes.fromhex("000000 ffffff 808080 ff8000 ff0000 00ff00 0000ff e0ac8c 143c1e 5ac8dc")),
    np.uint8,
).reshape(-1, 3)
PATCH = 32


def run(program, *parts, feed=None):
    """Strings are split into words; paths and lists are passed as they are."""
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    words = [program, "-v", "error"]
    for part in parts:
        words += (
            part.split() if isinstance(part, str) else part if isinstance(part, list) else [part]
        )
    done = subprocess.run(words, input=feed or b"", capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def make(path, *parts, feed=None):
    run("ffmpeg", "-y", *parts, path, feed=feed)
    return path


def probe(path):
    return json.loads(run("ffprobe", "-of json -show_streams -show_format -show_chapters", path))


def streams(path, kind):
    return [stream for stream in probe(path)["streams"] if stream["codec_type"] == kind]


def video(path):
    return streams(path, "video")[0]


def times(path, select="v:0"):
    found = json.loads(run("ffprobe", f"-of json -select_streams {select} -show_frames", path))
    return np.array([float(frame["best_effort_timestamp_time"]) for frame in found["frames"]])


def decoded(path, size, channels=3, before="", graph="null"):
    """[frames, H, W, channels] in 8-bit steps."""
    scale = "scale=flags=bicubic+accurate_rnd+full_chroma_int"
    layout = "rgb24" if channels == 3 else "rgba"
    output = f"-map 0:v:0 -vsync passthrough -vf {graph},{scale} -pix_fmt {layout} -f rawvideo -"
    raw = run("ffmpeg", before, "-i", path, output)
    return np.frombuffer(raw, np.uint8).reshape(-1, *size, channels).astype(np.float32)


def sound(path, track=0):
    return np.frombuffer(run("ffmpeg", "-i", path, f"-map 0:a:{track} -ac 1 -f f32le -"), "f4")


def opened(path, **options):
    return MovieSource(path, ReadOptions(**options))


def pixels(source, number):
    """In 8-bit steps."""
    return source.read(number).views[0].pixels.numpy().clip(0, 1) * 255


def chart():
    return np.tile(COLOURS.repeat(PATCH, 0), (PATCH, 1, 1))


def chart_movie(path, *parts):
    picture = chart()
    raw = f"-f rawvideo -pix_fmt rgb24 -s {picture.shape[1]}x{picture.shape[0]} -i -"
    return make(path, raw, *parts, feed=picture.tobytes())


def chart_error(picture):
    return np.abs(picture[PATCH // 2, PATCH // 2 :: PATCH] - COLOURS).max()


def write(source, path, numbers=None, every=16, stamp=None, **options):
    numbers = source.numbers if numbers is None else numbers
    writer = MovieWriter(source, numbers, path, WriteOptions(**options))
    segments = []
    for start in range(0, len(numbers), every):
        segments.append(path.with_name(f"{path.name}.{start}{writer.segment_suffix}"))
        writer.write_segment(map(source.read, numbers[start : start + every]), segments[-1])
    writer.join(segments, stamp)
    return path


def convert(original, path, *arguments, **options):
    with opened(original) as source:
        return write(source, path, *arguments, **options)


def rate_of(path):
    return Fraction(video(path)["r_frame_rate"])


class Pictures(Source):
    kind = "sequence"

    def __init__(self, *frames, alpha=None, premultiplied=False, space=SRGB, **plate):
        self.frames = [torch.tensor(frame, dtype=torch.float32) for frame in frames]
        self.alpha = None if alpha is None else torch.tensor(alpha, dtype=torch.float32)
        self.numbers = range(1001, 1001 + len(frames))
        self.size, self.space = frames[0].shape[:2], space
        self.premultiplied, self.plate = premultiplied, plate

    def read(self, number):
        view = View(self.frames[number - 1001], self.alpha, self.premultiplied)
        return Plate(number, (view,), tuple(view.pixels.shape[:2]), self.space, **self.plate)

    def path(self, number):
        return Path(f"{number}.png")

    def fingerprint(self, number):
        return str(number)
