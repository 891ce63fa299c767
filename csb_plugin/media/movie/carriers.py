"""The ways in which a sound or subtitle track reaches the result: copied or encoded, and cut."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import cast

import av
from av.container import OutputContainer
from av.stream import Stream
from av.subtitles.codeccontext import SubtitleCodecContext

from .files import exact
from .formats import Container

# A sound decoder needs this much of what came before to give the right first sample.
LEAD_IN = Fraction(1, 10)
_ENCODER_DELAY = Fraction(1, 20)


@dataclass(frozen=True)
class Span:
    """`start` is the source's time, in seconds, at the result's zero. No `length` keeps it all."""

    start: Fraction = Fraction(0)
    length: Fraction | None = None

    def clip(self, time: Fraction) -> Fraction:
        return time if self.length is None else min(time, self.length)

    def is_over(self, time: Fraction) -> bool:
        return self.length is not None and time >= self.length


class Carrier(ABC):
    def __init__(self, source: Stream, out: OutputContainer, kind: Container, span: Span) -> None:
        self.source, self.kind, self.span = source, kind, span
        self.time_base = exact(source.time_base)
        self._shift = -round(span.start / self.time_base)
        self._previous: tuple[int, int] | None = None
        self.target = self._add_to(out)

    def take(self, packet: av.Packet) -> Iterator[av.Packet]:
        """The result's packets for the source's next one."""
        packet.pts = packet.dts = pts = self._steady_pts(packet)
        self._previous = pts, pts + (packet.duration or 0)
        start, end = (ticks * self.time_base for ticks in self._previous)
        if end > -LEAD_IN and not self.span.is_over(start):
            yield from self._convert(packet, start, end)

    def finish(self) -> Iterator[av.Packet]:
        return iter(())

    def _add_to(self, out: OutputContainer) -> Stream:
        return out.add_stream_from_template(self.source)

    @abstractmethod
    def _convert(self, packet: av.Packet, start: Fraction, end: Fraction) -> Iterator[av.Packet]:
        """`start` and `end` are the result's seconds."""

    def _steady_pts(self, packet: av.Packet) -> int:
        """Where the source's clock jumps back, as in joined streams, carry on from the last end."""
        last_start, last_end = self._previous or (None, 0)
        if packet.pts is None:
            return last_end
        if last_start is not None and packet.pts + self._shift < last_start:
            self._shift = last_end - packet.pts
        return packet.pts + self._shift

    def _timed(self, packet: av.Packet, start: Fraction, end: Fraction) -> av.Packet:
        packet.stream, packet.time_base = self.target, self.time_base
        packet.pts = packet.dts = round(start / self.time_base)
        packet.duration = round((self.span.clip(end) - start) / self.time_base)
        return packet


class CopiedSound(Carrier):
    def _convert(self, packet: av.Packet, start: Fraction, end: Fraction) -> Iterator[av.Packet]:
        edited_out = packet.is_discard and start >= 0
        if start >= self._earliest(start) and not edited_out:
            yield self._timed(packet, start, end)

    def _earliest(self, start: Fraction) -> Fraction:
        """MP4 and MOV hide a lead-in with an edit list. Matroska hides only an encoder's delay."""
        if not self.kind.is_matroska:
            return start
        return -_ENCODER_DELAY if self.span.length is None else Fraction(0)


class CopiedSubtitles(Carrier):
    def _convert(self, packet: av.Packet, start: Fraction, end: Fraction) -> Iterator[av.Packet]:
        if end > 0 or start == 0:
            for cue in self._cues(packet):
                yield self._timed(cue, max(start, Fraction(0)), end)

    def _cues(self, packet: av.Packet) -> list[av.Packet]:
        return [packet]


class EncodedSubtitles(CopiedSubtitles):
    def _add_to(self, out: OutputContainer) -> Stream:
        stream = out.add_stream(self.kind.subtitles, time_base=self.time_base)
        self._decoder = cast(SubtitleCodecContext, self.source.codec_context)
        self._encoder = cast(SubtitleCodecContext, stream.codec_context)
        self._decoder.open(strict=False)
        self._encoder.subtitle_header = self._decoder.subtitle_header
        return stream

    def _cues(self, packet: av.Packet) -> list[av.Packet]:
        cue = self._decoder.decode2(packet)
        return [self._encoder.encode_subtitle(cue)] if cue else []
