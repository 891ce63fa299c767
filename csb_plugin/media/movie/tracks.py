"""Carrying a source's sound, subtitles and fonts into the result."""

import io
import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import av
from av.container import InputContainer, OutputContainer
from av.stream import Stream

from ...errors import CsbError
from .carriers import Carrier, CopiedSound, CopiedSubtitles, EncodedSubtitles, Span
from .files import open_movie, packets
from .formats import Container
from .metadata import kept_tags
from .sound import CutPcm, EncodedSound, EncodedSurround, is_surround

log = logging.getLogger(__name__)

_TRIAL_PACKETS = 3
# Drones record their flight as subtitles.
_POSITION = re.compile(rb"GPS ?[(:]|latitude ?:", re.IGNORECASE)


@dataclass(frozen=True)
class Track:
    index: int
    carrier: type[Carrier]


def plan_tracks(path: Path, container: Container, span: Span) -> list[Track]:
    with open_movie(path, probe_pictures=False) as movie:
        streams = (*movie.streams.audio, *movie.streams.subtitles)
        if container.is_animation:
            if streams:
                log.warning("An animation holds no sound or subtitles, so they are left out.")
            return []
        chosen = {stream.index: _choose(path, stream, container, span) for stream in streams}
    return [Track(index, carrier) for index, carrier in chosen.items() if carrier]


def carry(
    movie: InputContainer,
    out: OutputContainer,
    tracks: list[Track],
    container: Container,
    span: Span,
) -> Iterator[av.Packet]:
    """Adds the tracks to `out` at once, and yields their packets on demand."""
    carriers = {}
    for track in tracks:
        stream = movie.streams[track.index]
        carriers[track.index] = carrier = track.carrier(stream, out, container, span)
        carrier.target.metadata.update(kept_tags(stream))
        carrier.target.disposition = stream.disposition
    if container.muxer == "matroska":
        for font in filter(_is_font, movie.streams.attachments):
            out.add_attachment(font.name or "font", str(font.mimetype), font.data)
    return _packets(movie, carriers)


def _packets(movie: InputContainer, carriers: dict[int, Carrier]) -> Iterator[av.Packet]:
    if carriers:
        for packet in packets(movie, *(carrier.source for carrier in carriers.values())):
            yield from carriers[packet.stream_index].take(packet)
    for carrier in carriers.values():
        yield from carrier.finish()


def _is_font(attachment: av.stream.AttachmentStream) -> bool:
    return bool(re.search("font|opentype", attachment.mimetype or ""))


def _choose(path: Path, stream: Stream, container: Container, span: Span) -> type[Carrier] | None:
    track = f"Track {stream.index} of {path}"
    if stream.codec_context is None:
        log.warning("%s is in an unknown codec, and is left out.", track)
        return None
    if stream.type == "subtitle" and _records_position(path, stream.index):
        log.info("%s records the camera's position, and is left out.", track)
        return None
    for carrier in _candidates(stream, stream.codec_context.codec, container, span):
        if _works(carrier, path, stream.index, container):
            return carrier
    if stream.type == "audio":
        raise CsbError(f"{track} is sound that this container cannot hold. Write .mov or .mkv.")
    log.warning("%s holds subtitles that this container cannot. An .mkv keeps them.", track)
    return None


def _candidates(
    stream: Stream, codec: av.Codec, container: Container, span: Span
) -> list[type[Carrier]]:
    if not isinstance(stream, av.AudioStream):
        return [CopiedSubtitles, EncodedSubtitles] if codec.text_sub else [CopiedSubtitles]
    encoded: list[type[Carrier]] = [EncodedSound]
    if is_surround(stream.codec_context.layout):
        encoded.insert(0, EncodedSurround)
    if codec.canonical_name.startswith(container.unplayable):
        return encoded
    is_cut_pcm = span.length is not None and codec.name.startswith("pcm_")
    return [CutPcm if is_cut_pcm else CopiedSound, *encoded]


def _works(carrier: type[Carrier], path: Path, index: int, container: Container) -> bool:
    """Muxers accept more codecs than they can write, so write the track's start."""
    try:
        with (
            open_movie(path, probe_pictures=False) as movie,
            av.open(io.BytesIO(), "w", container.muxer) as out,
        ):
            trial = carrier(movie.streams[index], out, container, Span())
            out.start_encoding()
            for packet in islice(packets(movie, trial.source), _TRIAL_PACKETS):
                out.mux(list(trial.take(packet)))
    except MemoryError:  # PyAV's is an FFmpegError too
        raise
    except (av.FFmpegError, ValueError):
        return False
    return True


def _records_position(path: Path, index: int) -> bool:
    with open_movie(path, probe_pictures=False) as movie:
        cues = islice(packets(movie, movie.streams[index]), _TRIAL_PACKETS)
        return any(_POSITION.search(bytes(cue)) for cue in cues)
