"""What FFmpeg does to decoded frames for us: deinterlacing and chroma interpolation."""

from contextlib import suppress
from fractions import Fraction

import av
from av.filter import Graph
from av.video.reformatter import ColorRange, Interpolation, VideoReformatter

from .yuv import is_full_range

# These decoders report where their chroma samples lie. FFmpeg would take the others for centred,
# while cameras and editors put them on the left luma sample.
_STATE_THEIR_SITING = {"h264", "hevc", "mpeg1video", "mpeg2video", "mpeg4", "mjpeg", "dvvideo"}


class Filter:
    """Keeps its graphs: a dropped one holds its frames until the garbage collector next runs."""

    def __init__(self, name: str, arguments: str) -> None:
        self._name, self._arguments = name, arguments
        self._graphs: dict[str, Graph] = {}

    def __call__(self, *frames: av.VideoFrame) -> av.VideoFrame:
        """The last frame that comes out once these have gone in."""
        layout = frames[0].format.name
        if layout not in self._graphs:
            self._graphs[layout] = _graph(frames[0], self._name, self._arguments)
        graph = self._graphs[layout]
        for frame in frames:
            graph.vpush(frame)
            with suppress(BlockingIOError):
                result = graph.vpull()
        return result


def deinterlacer() -> Filter:
    """Given three frames in a row it returns the middle one, whatever it was given earlier."""
    return Filter("bwdif", "mode=send_frame")


class ChromaUpsampler:
    """To 16-bit 4:4:4, with the codes shifted left and neither range nor matrix converted."""

    def __init__(self, decoder: str) -> None:
        self._is_sited = decoder in _STATE_THEIR_SITING
        self._site_left = Filter("setparams", "chroma_location=left")
        self._reformatter = VideoReformatter()

    def __call__(self, frame: av.VideoFrame) -> av.VideoFrame:
        if not self._is_sited:
            frame = self._site_left(frame)
        levels = ColorRange.JPEG if is_full_range(frame) else ColorRange.MPEG
        return self._reformatter.reformat(
            frame,
            format="yuv444p16le",
            src_color_range=levels,
            dst_color_range=levels,
            interpolation=Interpolation.BICUBIC,
            threads=1,
        )


def _graph(like: av.VideoFrame, name: str, arguments: str) -> Graph:
    graph = Graph()
    source = graph.add_buffer(
        width=like.width, height=like.height, format=like.format, time_base=Fraction(1)
    )
    graph.link_nodes(source, graph.add(name, arguments), graph.add("buffersink")).configure()
    return graph
