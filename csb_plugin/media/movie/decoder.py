"""Frame-exact access to a movie's decoded frames."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import cast

import av
import numpy as np
from av.container import InputContainer

from .failures import DamageError, frame_error
from .files import open_movie, picture_stream, tag
from .index import Index, from_keyframe
from .integrity import has_ffv1_checksums, passes_ffv1_checksums

# FFmpeg's own decoders for these codecs drop the alpha.
_ALPHA_DECODERS = {"vp8": "libvpx", "vp9": "libvpx-vp9"}


class Decoder:
    """Frames by position, from 0. The last three are kept, which is what deinterlacing needs."""

    def __init__(self, path: Path, index: Index) -> None:
        self._path, self._index = path, index
        self._has_checksums = has_ffv1_checksums(path)
        self._movie: InputContainer | None = None
        self._frames: Iterator[tuple[int, av.VideoFrame]] = iter(())
        self._recent: deque[tuple[int, av.VideoFrame]] = deque(maxlen=3)

    def frame(self, position: int) -> av.VideoFrame:
        try:
            return dict(self._recent).get(position) or self._decode_to(position)
        except (av.FFmpegError, DamageError) as error:
            self.close()
            pixels = self._index.first.width * self._index.first.height
            raise frame_error(self._path, position + 1, error, pixels) from error

    def close(self) -> None:
        self._frames = iter(())
        self._recent.clear()
        if self._movie:
            self._movie.close()
        self._movie = None

    def _decode_to(self, position: int) -> av.VideoFrame:
        if not self._is_ahead(position):
            self._restart(self._key_before(position))
        for reached, frame in self._frames:
            self._recent.append((reached, frame))
            if reached == position:
                return frame
            if reached > position:
                break
        raise DamageError

    def _is_ahead(self, position: int) -> bool:
        """Whether decoding on is the quickest way there."""
        if not self._recent or (reached := self._recent[-1][0]) > position:
            return False
        return position <= reached + 2 or self._key_before(position) == self._key_before(reached)

    def _key_before(self, position: int) -> int:
        keys, pts = self._index.keys, self._index.pts
        return max(int(np.searchsorted(keys, pts[position], "right")) - 1, 0)

    def _restart(self, key: int) -> None:
        """Demuxers often land past the place asked for, so aim earlier until one does not."""
        distance = 0
        while (found := self._packets_from(key, key - distance)) is None:
            distance = 2 * distance + 1
        assert self._movie
        frames = self._decode(_context(picture_stream(self._movie)), found)
        self._frames = self._positioned(frames, key) if self._index.timed else enumerate(frames)

    def _packets_from(self, key: int, aim: int) -> Iterator[av.Packet | None] | None:
        self.close()
        self._movie = open_movie(self._path)
        stream = picture_stream(self._movie)
        found = from_keyframe(self._movie, stream)
        if key == 0:
            return found
        if aim > 0:
            self._movie.seek(int(self._index.keys[aim]), stream=stream)
        wanted = self._index.keys[key]
        arrived = (p for p in found if p and p.is_keyframe and (p.pts or 0) >= wanted)
        if (first := next(arrived, None)) and first.pts == wanted:
            return chain([first], found)
        if aim <= 0:
            raise DamageError
        return None

    def _decode(
        self, context: av.VideoCodecContext, packets: Iterable[av.Packet | None]
    ) -> Iterator[av.VideoFrame]:
        for packet in packets:
            # The frames that the decoder still holds come before the damage, and are sound.
            damaged = packet is not None and self._is_damaged(packet)
            for frame in context.decode(None if damaged else packet):
                if frame.is_corrupt:
                    raise DamageError
                yield frame
            if damaged:
                raise DamageError

    def _is_damaged(self, packet: av.Packet) -> bool:
        return packet.is_corrupt or (self._has_checksums and not passes_ffv1_checksums(packet))

    def _positioned(
        self, frames: Iterable[av.VideoFrame], key: int
    ) -> Iterator[tuple[int, av.VideoFrame]]:
        start = max(self._index.keys[key], self._index.pts[0]) if key else self._index.pts[0]
        position = int(np.searchsorted(self._index.pts, start))
        for frame in frames:
            if frame.pts is not None and frame.pts < start:
                continue
            if position == len(self._index.pts) or frame.pts != self._index.pts[position]:
                raise DamageError
            yield position, frame
            position += 1


def _context(stream: av.VideoStream) -> av.VideoCodecContext:
    context = stream.codec_context
    if tag(stream, "alpha_mode") == "1" and context.name in _ALPHA_DECODERS:
        context = cast(
            av.VideoCodecContext, av.CodecContext.create(_ALPHA_DECODERS[context.name], "r")
        )
    context.thread_type = "AUTO"
    # H.264 marks the frames that it patched up, and would explode on harmless faults in SEI.
    context.options = {"err_detect": "crccheck" if context.name == "h264" else "crccheck+explode"}
    return context
