"""The two FFmpeg filters that decoded frames may pass through."""

from fractions import Fraction

import av
from av.filter import Graph

from .yuv import is_full_range

# These decoders report where their chroma samples lie. FFmpeg would take the others for centred,
# while cameras and editors put them on the left luma sample.
_STATE_THEIR_SITING = {"h264", "hevc", "mpeg1video", "mpeg2video", "mpeg4", "mjpeg", "dvvideo"}


def deinterlace(before: av.VideoFrame, frame: av.VideoFrame, after: av.VideoFrame) -> av.VideoFrame:
    """A new graph each time, so that the result does not depend on what was read earlier."""
    graph = _graph(frame, ("bwdif", "mode=send_frame:threads=1"))
    for neighbour in (before, frame, after):
        graph.vpush(neighbour)
    graph.vpull()
    return graph.vpull()


class ChromaUpsampler:
    """To 16-bit 4:4:4, with the codes shifted left and neither range nor matrix converted."""

    def __init__(self, decoder: str) -> None:
        self._siting = "auto" if decoder in _STATE_THEIR_SITING else "left"
        self._graphs: dict[tuple[str, str], Graph] = {}

    def __call__(self, frame: av.VideoFrame) -> av.VideoFrame:
        levels = "pc" if is_full_range(frame) else "tv"
        key = frame.format.name, levels
        if key not in self._graphs:
            scale = (
                f"flags=bicubic+accurate_rnd:in_chroma_loc={self._siting}:threads=1:"
                f"in_range={levels}:out_range={levels}:"
                "in_color_matrix=bt709:out_color_matrix=bt709"
            )
            self._graphs[key] = _graph(frame, ("scale", scale), ("format", "yuv444p16le"))
        self._graphs[key].vpush(frame)
        return self._graphs[key].vpull()


def _graph(like: av.VideoFrame, *filters: tuple[str, str]) -> Graph:
    graph = Graph()
    source = graph.add_buffer(
        width=like.width, height=like.height, format=like.format, time_base=Fraction(1)
    )
    nodes = [graph.add(name, arguments) for name, arguments in filters]
    graph.link_nodes(source, *nodes, graph.add("buffersink")).configure()
    return graph
