"""Sound that cannot be copied: decoded, cut to the sample and encoded."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import cast

import av
from av.container import OutputContainer
from av.filter import Graph

from .carriers import Carrier

log = logging.getLogger(__name__)

_BITS_PER_CHANNEL = 96_000
# Gaps become silence, but one wild timestamp must not become days of it.
_LONGEST_FILLED_SECONDS = 60
_LAYOUTS = dict(enumerate(("mono", "stereo", "3.0", "quad", "5.0", "5.1", "6.1", "7.1"), 1))


class EncodedSound(Carrier):
    def _add_to(self, out: OutputContainer) -> av.AudioStream:
        self._decoder = cast(av.AudioStream, self.source).codec_context
        self._graph: Graph | None = None
        self._shape: object = None
        self._reached = Fraction(0)
        codec = av.Codec(self._encoder_name(), "w")
        rate, layout = self._decoder.sample_rate, self._decoder.layout
        stream = out.add_stream(
            codec.name, rate if rate in (codec.audio_rates or [rate]) else 48000
        )
        assert isinstance(stream, av.AudioStream) and codec.audio_formats
        self._stream, encoder = stream, stream.codec_context
        encoder.layout = _LAYOUTS.get(layout.nb_channels, layout.name)
        encoder.format = codec.audio_formats[-1]
        encoder.bit_rate = _BITS_PER_CHANNEL * layout.nb_channels
        encoder.time_base = Fraction(1, encoder.sample_rate)
        return stream

    def _encoder_name(self) -> str:
        return self.kind.sound

    def _convert(self, packet: av.Packet, start: Fraction, end: Fraction) -> Iterator[av.Packet]:
        try:
            frames = self._decoder.decode(packet)
        except av.InvalidDataError:
            log.warning("The sound is damaged at %.2f s, and is silent there.", start)
            return
        if start > self._reached + _LONGEST_FILLED_SECONDS:
            self._shape = None
        self._reached = end
        for frame in frames:
            yield from self._encode(frame)

    def finish(self) -> Iterator[av.Packet]:
        yield from self._filter(None)
        yield from self._stream.encode(None)

    def _encode(self, frame: av.AudioFrame) -> Iterator[av.Packet]:
        # Broadcasts switch between stereo and surround.
        shape = frame.format.name, frame.layout.name, frame.sample_rate
        if shape != self._shape:
            yield from self._filter(None)
            self._shape, self._graph = shape, self._cutter(frame)
        yield from self._filter(frame)

    def _filter(self, frame: av.AudioFrame | None) -> Iterator[av.Packet]:
        if self._graph:
            with suppress(BlockingIOError, EOFError):
                self._graph.push(frame)
                while True:
                    yield from self._stream.encode(cast(av.AudioFrame, self._graph.pull()))

    def _cutter(self, like: av.AudioFrame) -> Graph:
        encoder, graph = self._stream.codec_context, Graph()
        rate, length = encoder.sample_rate, self.span.length
        end = "" if length is None else f":end_pts={round(length * rate)}"
        assert encoder.format is not None
        # Integers clip the huge values of damaged sound, on which the AAC encoder never returns.
        samples = "s32" if encoder.name == "aac" else encoder.format.name
        graph.link_nodes(
            graph.add_abuffer(
                sample_rate=like.sample_rate,
                format=like.format.name,
                layout=like.layout.name,
                time_base=self.time_base,
            ),
            graph.add("aresample", f"{rate}:async=1"),
            graph.add("aformat", f"f={samples}:cl={encoder.layout.name}"),
            graph.add("atrim", f"start_pts=0{end}"),
            graph.add("abuffersink"),
        ).configure()
        return graph


class CutPcm(EncodedSound):
    """Uncompressed sound keeps its samples, and is cut between two of them."""

    def _encoder_name(self) -> str:
        return self._decoder.name
