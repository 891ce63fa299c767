"""Sound that cannot be copied: decoded, cut to the sample and encoded."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple, cast

import av
from av.container import OutputContainer
from av.filter import Graph
from av.filter.context import FilterContext

from .carriers import Carrier
from .failures import is_damage
from .formats import Options

log = logging.getLogger(__name__)

_BITS_PER_CHANNEL = 96_000
# Gaps become silence, but one wild timestamp must not become days of it.
_LONGEST_FILLED_SECONDS = 60
# AAC has no unlabelled layouts. These have no LFE channel, which it would cut to its bass.
_FULL_BAND = dict(
    enumerate(("mono", "stereo", "3.0", "quad", "5.0", "hexagonal", "7.0", "octagonal"), 1)
)
_MOST_LABELLED = len(_FULL_BAND)
_SPEAKER_RANKS = {each.name: rank for rank, each in enumerate(av.AudioLayout("0x3ffff").channels)}
_FOR_MORE_CHANNELS = {"aac": "libopus", "flac": "pcm_s24le"}
# Opus's channel mapping families.
_SURROUND, _AMBISONIC, _DISCRETE = "1", "2", "255"


class Encoder(NamedTuple):
    name: str
    layout: str
    options: Options


def is_surround(layout: av.AudioLayout) -> bool:
    """Whether it names a speaker for each of more than two channels."""
    speakers = _SPEAKER_RANKS.keys() & {channel.name for channel in layout.channels}
    return 2 < len(speakers) == layout.nb_channels <= _MOST_LABELLED


class EncodedSound(Carrier):
    """Each channel is encoded whole and in its place, whatever it was labelled."""

    def _add_to(self, out: OutputContainer) -> av.AudioStream:
        self._decoder = cast(av.AudioStream, self.source).codec_context
        self._graph: Graph | None = None
        self._shape: object = None
        self._reached = Fraction(0)
        chosen = self._encoder(self._decoder.layout)
        codec, rate = av.Codec(chosen.name, "w"), self._decoder.sample_rate
        stream = out.add_stream(
            codec.name, rate if rate in (codec.audio_rates or [rate]) else 48000, chosen.options
        )
        assert isinstance(stream, av.AudioStream) and codec.audio_formats
        self._stream, encoder = stream, stream.codec_context
        encoder.layout, encoder.format = chosen.layout, codec.audio_formats[-1]
        encoder.bit_rate = _BITS_PER_CHANNEL * encoder.layout.nb_channels
        encoder.time_base = Fraction(1, encoder.sample_rate)
        return stream

    def _encoder(self, layout: av.AudioLayout) -> Encoder:
        name, count = self.kind.sound, layout.nb_channels
        if count > _MOST_LABELLED:
            name = _FOR_MORE_CHANNELS.get(name, name)
        if count <= 2 or name == "aac":
            return Encoder(name, _FULL_BAND[count], {})
        if name != "libopus":
            return Encoder(name, f"{count} channels", {})
        if layout.name.startswith("ambisonic"):
            return Encoder(name, layout.name, {"mapping_family": _AMBISONIC})
        return Encoder(name, f"{count} channels", {"mapping_family": _DISCRETE})

    def _convert(self, packet: av.Packet, start: Fraction, end: Fraction) -> Iterator[av.Packet]:
        try:
            frames = self._decoder.decode(packet)
        except av.FFmpegError as error:
            if not is_damage(error):
                raise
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
            self._relabeller(graph, like.layout),
            graph.add("aresample", f"{rate}:async=1"),
            graph.add("aformat", f"f={samples}:cl={encoder.layout.name}"),
            graph.add("atrim", f"start_pts=0{end}"),
            graph.add("abuffersink"),
        ).configure()
        return graph

    def _relabeller(self, graph: Graph, found: av.AudioLayout) -> FilterContext:
        """Left to itself, the resampler mixes channels from one set of labels to the other."""
        wanted = self._stream.codec_context.layout
        if found == wanted or found.nb_channels != wanted.nb_channels:
            return graph.add("anull")
        order = "|".join(map(str, self._order(found)))
        return graph.add("channelmap", map=order, channel_layout=wanted.name)

    def _order(self, layout: av.AudioLayout) -> list[int]:
        return list(range(layout.nb_channels))


class EncodedSurround(EncodedSound):
    """Keeps the speaker labels, which an encoder may not have."""

    def _encoder(self, layout: av.AudioLayout) -> Encoder:
        name, channels = self.kind.sound, layout.channels
        speakers = av.AudioLayout("+".join(channels[i].name for i in self._order(layout))).name
        if name in ("aac", "libopus"):  # They call a lone pair of surround speakers the back pair.
            speakers = speakers.removesuffix("(side)")
        # Without a family, FFmpeg gives libopus the channels of 5.0 and 6.1 in the wrong order.
        return Encoder(name, speakers, {"mapping_family": _SURROUND} if name == "libopus" else {})

    def _order(self, layout: av.AudioLayout) -> list[int]:
        """Encoders take the speakers in one order. QuickTime has several, such as film's."""
        ranks = [_SPEAKER_RANKS.get(channel.name, 0) for channel in layout.channels]
        return sorted(range(len(ranks)), key=ranks.__getitem__)


class CutPcm(EncodedSound):
    """Uncompressed sound keeps its samples, and is cut between two of them."""

    def _encoder(self, layout: av.AudioLayout) -> Encoder:
        return Encoder(self._decoder.name, layout.name, {})
