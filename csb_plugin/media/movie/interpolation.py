"""The samples that video leaves out, filled in by FFmpeg: a field's missing lines, and chroma."""

from contextlib import suppress
from fractions import Fraction

import av
from av.filter import Graph
from av.video.reformatter import ColorRange, Interpolation, VideoReformatter

from . import yuv

# These decoders report where their chroma samples lie. FFmpeg would take the others for centred,
# while cameras and editors put them on the left luma sample.
_REPORT_THEIR_SITING = {"h264", "hevc", "mpeg1video", "mpeg2video", "mpeg4", "mjpeg", "dvvideo"}
_REPORT_THEIR_SITING |= {"webp", "webp_anim"}


class Deinterlacer:
    """Keeps its graphs: a dropped one holds its frames until the garbage collector next runs."""

    def __init__(self) -> None:
        self._graphs: dict[str, Graph] = {}

    def __call__(
        self, before: av.VideoFrame, frame: av.VideoFrame, after: av.VideoFrame
    ) -> av.VideoFrame:
        """`frame` with its second field rebuilt, whatever was given earlier."""
        layout = frame.format.name
        if layout not in self._graphs:
            self._graphs[layout] = _bwdif(frame)
        graph = self._graphs[layout]
        for each in (before, frame, after):
            graph.vpush(each)
            with suppress(BlockingIOError):
                result = graph.vpull()
        return result


class ChromaUpsampler:
    """To 16-bit 4:4:4, with the codes shifted left and neither range nor matrix converted."""

    def __init__(self, decoder: str) -> None:
        self._is_sited = decoder in _REPORT_THEIR_SITING
        self._reformatter = VideoReformatter()

    def __call__(self, frame: av.VideoFrame) -> av.VideoFrame:
        if not self._is_sited:
            frame.chroma_location = yuv.SITED_LEFT
        levels = ColorRange.JPEG if yuv.is_full_range(frame) else ColorRange.MPEG
        return self._reformatter.reformat(
            frame,
            format="yuv444p16le",
            src_color_range=levels,
            dst_color_range=levels,
            interpolation=Interpolation.BICUBIC,
            threads=1,
        )


def _bwdif(like: av.VideoFrame) -> Graph:
    graph = Graph()
    graph.link_nodes(
        graph.add_buffer(
            width=like.width, height=like.height, format=like.format, time_base=Fraction(1)
        ),
        graph.add("bwdif", "mode=send_frame"),
        graph.add("buffersink"),
    ).configure()
    return graph
