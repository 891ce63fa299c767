"""Writing frames as a GIF or an animated WebP, one at a time."""

import io
import logging
from collections.abc import Iterable, Iterator
from pathlib import Path

import av
import numpy as np
from PIL import GifImagePlugin, Image

from ...errors import CsbError
from ..formats import WEBP, WEBP_ANIMATION_FLAG
from .animation import FOREVER
from .encoding import Encoding
from .formats import CODECS, DEFAULT_QUALITY
from .metadata import STAMP_CHUNK, STAMP_NOTE
from .timeline import Timeline

log = logging.getLogger(__name__)

# In milliseconds: the format's tick, and the least duration that browsers do not stretch to 100.
_CLOCKS = {"gif": (10, 20), "webp": (1, 11)}
_MOST_GIF_NUMBER = 2**16 - 1
_TRANSPARENT = 255  # in a GIF's palette
_LEAVE_IN_PLACE, _CLEAR = 1, 2  # what a GIF does with a frame before the next
_WEBP_ALPHA_FLAG, _WEBP_NO_BLENDING = 0x10, b"\2"
_LOSSLESS_QUALITY = 100

_Timed = tuple[av.VideoFrame, int]  # with its duration in milliseconds


class Animator:
    """A plan. Neither format has a pixel aspect that viewers honour, so the pixels are squared."""

    def __init__(
        self, encoding: Encoding, timeline: Timeline, plays: int, quality: int | None
    ) -> None:
        self._encoding, self._plays, self._quality = encoding, plays, quality or DEFAULT_QUALITY
        self._height, width = encoding.size
        self._width = max(round(width * encoding.pixel_aspect), 1)
        self._durations = _durations(timeline, *_CLOCKS[encoding.codec])
        name = CODECS[encoding.codec].name
        most = _MOST_GIF_NUMBER if encoding.codec == "gif" else WEBP.max_side
        if max(self._width, self._height) > most:
            raise CsbError(
                f"{name} holds at most {most} pixels a side. Write another kind of movie."
            )
        if dropped := len(timeline) - len(self._durations):
            log.warning(
                "%s cannot be played this fast, so %d of %d frames are left out to keep the speed.",
                name,
                dropped,
                len(timeline),
            )

    def write(self, frames: Iterable[av.VideoFrame], path: Path, stamp: str | None) -> None:
        """`frames` are all of the timeline's."""
        timed = (
            (frame.reformat(self._width, interpolation="BICUBIC"), self._durations[position])
            for position, frame in enumerate(frames)
            if position in self._durations
        )
        write = self._write_gif if self._encoding.codec == "gif" else self._write_webp
        write(timed, path, (STAMP_NOTE + stamp).encode() if stamp else b"")

    def _write_gif(self, frames: Iterator[_Timed], path: Path, note: bytes) -> None:
        """Pillow's `save` would hold every frame in memory."""
        has_alpha = self._encoding.has_alpha
        repeats = {1: None, FOREVER: 0}.get(self._plays, min(self._plays - 1, _MOST_GIF_NUMBER))
        screen = Image.new("P", (self._width, self._height))
        header = {"loop": repeats, "comment": note, "duration": 1}  # Durations need GIF89a.
        with path.open("wb") as file:
            file.writelines(GifImagePlugin.getheader(screen, info=header)[0])
            for frame, duration in frames:
                data = GifImagePlugin.getdata(
                    _indexed(frame, has_alpha),
                    duration=min(duration, 10 * _MOST_GIF_NUMBER),
                    disposal=_CLEAR if has_alpha else _LEAVE_IN_PLACE,
                    transparency=_TRANSPARENT if has_alpha else None,
                    include_color_table=True,
                )
                file.writelines(data)
            file.write(b";")

    def _write_webp(self, frames: Iterator[_Timed], path: Path, note: bytes) -> None:
        """FFmpeg's writer loses the last frame's duration, and Pillow's holds every frame."""
        size = _number(self._width - 1, 3) + _number(self._height - 1, 3)
        features = WEBP_ANIMATION_FLAG | _WEBP_ALPHA_FLAG * self._encoding.has_alpha
        with path.open("wb") as file:
            file.write(b"RIFF\0\0\0\0WEBP" + _chunk(b"VP8X", _number(features, 4), size))
            file.write(_chunk(b"ANIM", bytes(4), _number(self._plays, 2)))
            for frame, duration in frames:
                placement = bytes(6) + size + _number(duration, 3) + _WEBP_NO_BLENDING
                file.write(_chunk(b"ANMF", placement, self._webp_picture(frame)))
            if note:
                file.write(_chunk(STAMP_CHUNK, note))
            length = file.tell() - 8
            file.seek(4)
            file.write(length.to_bytes(4, "little"))

    def _webp_picture(self, frame: av.VideoFrame) -> bytes:
        """The chunks of a still, without its file's header."""
        image, still = Image.fromarray(frame.to_ndarray(format="rgba")), io.BytesIO()
        if self._quality == _LOSSLESS_QUALITY:
            image.save(still, "webp", lossless=True, quality=0, method=1)  # here quality is effort
        else:
            image.save(still, "webp", quality=self._quality)
        chunks = still.getvalue()[12:]
        return chunks[18:] if chunks.startswith(b"VP8X") else chunks


def _durations(timeline: Timeline, tick: int, least: int) -> dict[int, int]:
    """In milliseconds, by position. It is the times that are rounded, so that nothing drifts."""
    elapsed = (timeline.ticks - timeline.ticks[0]) * float(timeline.time_base * 1000)
    *starts, end = (np.round(elapsed / tick).astype(int) * tick).tolist()
    kept = [0]
    for position, start in enumerate(starts):
        if start - starts[kept[-1]] >= least:
            kept.append(position)
    ends = [*(starts[position] for position in kept[1:]), max(end, starts[kept[-1]] + least)]
    return {position: end - starts[position] for position, end in zip(kept, ends, strict=True)}


def _indexed(frame: av.VideoFrame, has_alpha: bool) -> Image.Image:
    """With a palette of its own, so that it does not depend on the other frames."""
    pixels = frame.to_ndarray(format="rgba")
    if not has_alpha:
        return Image.fromarray(pixels[..., :3]).quantize()
    is_clear = pixels[..., 3] < 128
    image = Image.fromarray(pixels[..., :3] * ~is_clear[..., None]).quantize(_TRANSPARENT)
    image.putpalette(bytes(image.getpalette() or ()).ljust(3 * 256, b"\0"))
    image.paste(_TRANSPARENT, mask=Image.fromarray(is_clear))
    return image


def _chunk(name: bytes, *contents: bytes) -> bytes:
    data = b"".join(contents)
    return name + _number(len(data), 4) + data + bytes(len(data) % 2)


def _number(value: int, length: int) -> bytes:
    return min(value, 256**length - 1).to_bytes(length, "little")
