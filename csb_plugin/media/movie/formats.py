"""The codecs and containers that csb writes."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ...errors import CsbError, Mention

DEFAULT_QUALITY = 80
# A fixed number, because x264's output depends on it.
ENCODER_THREADS = 8

Options = dict[str, str]


@dataclass(frozen=True)
class Codec:
    """`options` takes the quality and the pixel format.

    No codec reorders frames, so that segments join, and timestamps are set, packet by packet.
    """

    name: str
    encoder: str
    depths: tuple[int, ...]
    options: Callable[[int, str], Options]
    alpha_depths: tuple[int, ...] = ()
    is_master: bool = False


@dataclass(frozen=True)
class Container:
    """The first of `codecs` is the default.

    Sound and subtitles that it cannot hold go to the encoders `sound` and `subtitles`. FFmpeg
    would write the sound codecs in `unplayable`, but players and editors do not read them there.
    """

    muxer: str
    codecs: tuple[str, ...]
    sound: str = ""
    subtitles: str = ""
    unplayable: tuple[str, ...] = ()

    @property
    def is_animation(self) -> bool:
        return self.muxer in ("gif", "webp")

    @property
    def is_matroska(self) -> bool:
        return self.muxer in ("matroska", "webm")


def _crf(quality: int, worst: int, best: int) -> str:
    return str(round(worst + (best - worst) * (quality - 1) / 99))


# At their usual settings, x264 and x265 smooth brushwork and let colours creep across edges.
def _h264(quality: int, _: str) -> Options:
    tuning = "bframes=0:keyint=60:stitchable=1:mbtree=0:chroma-qp-offset=-6:deblock=-2,-2"
    return {"preset": "veryfast", "crf": _crf(quality, 42, 10), "x264-params": tuning}


def _hevc(quality: int, _: str) -> Options:
    tuning = (
        "bframes=0:keyint=60:open-gop=0:cutree=0:ipratio=2:cbqpoffs=-6:crqpoffs=-6:sao=0:"
        "frame-threads=2:info=0:log-level=none"
    )
    return {"preset": "superfast", "crf": _crf(quality, 44, 11), "x265-params": tuning}


def _vp9(quality: int, _: str) -> Options:
    speed = {"deadline": "realtime", "cpu-used": "6", "row-mt": "1", "lag-in-frames": "0"}
    return speed | {"crf": _crf(quality, 42, 0), "b": "0", "g": "60", "sharpness": "7"}


def _prores(quality: int, layout: str) -> Options:
    """Profiles 0 to 5 are Proxy, LT, 422, HQ, 4444 and 4444 XQ."""
    profile = 4 + (quality > 90) if "444" in layout else min(quality // 20, 3)
    return {"profile": str(profile), "vendor": "apl0"}


def _ffv1(*_: object) -> Options:
    return {"level": "3", "g": "1", "slicecrc": "1"}


CODECS = {
    "h264": Codec("H.264", "libx264", (8, 10), _h264),
    "hevc": Codec("HEVC", "libx265", (8, 10, 12), _hevc),
    "vp9": Codec("VP9", "libvpx-vp9", (8,), _vp9, alpha_depths=(8,)),
    "prores": Codec("ProRes", "prores_aw", (10,), _prores, (10,), is_master=True),
    # FFmpeg 5 cannot read 12-bit YUV FFV1 with alpha.
    "ffv1": Codec("FFV1", "ffv1", (8, 10, 12, 16), _ffv1, (8, 10, 16), is_master=True),
    # These are encoded as the movie is joined, from segments without loss.
    "gif": Codec("GIF", "ffv1", (8,), _ffv1, (8,)),
    "webp": Codec("WebP", "ffv1", (8,), _ffv1, (8,)),
}
_MP4 = Container("mp4", ("h264", "hevc", "vp9"), "aac", "mov_text", ("pcm_", "vorbis", "mp2"))
CONTAINERS = {
    ".mp4": _MP4,
    ".m4v": _MP4,
    ".mov": Container("mov", ("prores", "h264", "hevc"), "pcm_s24le", "mov_text", ("vorbis", "wm")),
    ".mkv": Container("matroska", ("ffv1", "h264", "hevc", "vp9", "prores"), "flac", "ass"),
    ".webm": Container("webm", ("vp9",), "libopus", "webvtt"),
    ".gif": Container("gif", ("gif",)),
    ".webp": Container("webp", ("webp",)),
}


def choose(path: Path, codec: str | None) -> tuple[Container, str]:
    container = CONTAINERS.get(path.suffix.lower())
    if container is None:
        raise CsbError(f"csb writes no {path.suffix} movies. Use one of {', '.join(CONTAINERS)}.")
    if codec and container.is_animation:
        raise CsbError(f"A {path.suffix} file has one codec. Leave out ", Mention("codec"), ".")
    if codec and codec not in container.codecs:
        homes = [suffix for suffix, other in CONTAINERS.items() if codec in other.codecs]
        raise CsbError(
            f"A {path.suffix} file cannot hold {codec}. Choose ",
            Mention("codec"),
            f" from {', '.join(container.codecs)}",
            f", or write {' or '.join(homes)}." if homes else ".",
        )
    return container, codec or container.codecs[0]
