import numpy as np
import pytest

from .tools import PATTERN, SUFFIXES, TONE, convert, make, probe, run, sound, streams, times

CUES = """1
00:00:00,100 --> 00:00:00,300
Gone

2
00:00:00,400 --> 00:00:00,900
Héllo <i>there</i>

3
00:00:01,250 --> 00:00:01,900
Bye
"""
SOUNDS = {"aac": "mp4", "pcm_s24le": "mov", "libopus": "mkv", "libmp3lame": "avi", "ac3": "mkv"}
ENCODED = {"mp4": "aac", "mov": "pcm_s24le", "webm": "opus"}
UNHELD = {("pcm_s24le", "mp4"), ("libopus", "mov")}
MIDDLE = range(13, 37)


def subtitles(path):
    return run("ffmpeg", "-copyts -i", path, "-f srt -").decode().replace("\r", "").strip()


def sound_packets(path):
    listing = run("ffprobe", "-select_streams a -show_packets -show_data_hash md5", path).split()
    return [line for line in listing if line.startswith(b"data_hash")]


def heard_between(path, start, end):
    """The samples that play in these seconds of the picture."""
    first = round((times(path)[0] + start - times(path, "a:0")[0]) * 48000)
    return sound(path)[first : first + round((end - start) * 48000)]


def lag_seconds(found, expected):
    scores = np.correlate(found, expected[480:-480])
    return (scores.argmax() - 480) / 48000


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("codec", SOUNDS)
def test_sound_is_copied_where_it_can_be_and_cut_to_the_range(tmp_path, codec, suffix):
    original = make(tmp_path / f"in.{SOUNDS[codec]}", PATTERN, TONE, f"-bf 0 -c:a {codec}")
    whole = convert(original, tmp_path / f"whole.{suffix}")
    part = convert(original, tmp_path / f"part.{suffix}", MIDDLE)
    if (codec, suffix) in UNHELD or (suffix == "webm" and codec != "libopus"):
        assert streams(whole, "audio")[0]["codec_name"] == ENCODED[suffix]
    elif codec.startswith("pcm"):
        assert np.array_equal(sound(whole), sound(original))
    else:
        assert sound_packets(whole) == sound_packets(original)
    expected = heard_between(original, 0.7, 0.8)
    assert abs(lag_seconds(heard_between(whole, 0.7, 0.8), expected)) < 0.008
    assert abs(lag_seconds(heard_between(part, 0.2, 0.3), expected)) < 0.008
    assert len(sound(part)) / 48000 == pytest.approx(1, abs=0.035)
    assert times(part)[0] == 0


@pytest.mark.parametrize("codec", ["pcm_s16le", "pcm_s24le", "pcm_s16be", "pcm_f32le", "aac"])
def test_a_cut_in_mov_is_exact_to_the_sample(tmp_path, codec):
    original = make(tmp_path / "in.mov", PATTERN, TONE, f"-c:a {codec}")
    part = convert(original, tmp_path / "out.mov", MIDDLE)
    track = streams(part, "audio")[0]
    assert (track["codec_name"], float(track["duration"])) == (codec, 1)
    tolerance = 0.01 if codec == "aac" else 0
    assert np.abs(sound(part)[:48000] - sound(original)[24000:72000]).max() <= tolerance


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_every_sound_track_keeps_its_channels_and_labels(tmp_path, suffix):
    tracks = "-map 0 -map 1 -map 1 -c:a:0 pcm_s16le -ac:a:0 2 -ar:a:0 44100 -c:a:1 ac3 -ac:a:1 6"
    labels = "-metadata:s:a:0 language=fra -metadata:s:a:1 language=jpn"
    default = "-disposition:a:0 0 -disposition:a:1 default"
    original = make(tmp_path / "in.mkv", PATTERN, TONE, tracks, labels, default)
    found = streams(convert(original, tmp_path / f"out.{suffix}", MIDDLE), "audio")
    summary = [(s["channels"], s["tags"]["language"], s["disposition"]["default"]) for s in found]
    assert summary == [(2, "fra", 0), (6, "jpn", 1)]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_sound_that_an_edit_list_hides_stays_hidden(tmp_path, suffix):
    whole = make(tmp_path / "whole.mp4", PATTERN, TONE)
    original = make(tmp_path / "in.mp4", "-ss 0.5 -i", whole, "-c copy")
    result = convert(original, tmp_path / f"out.{suffix}")
    assert len(sound(result)) / 48000 == pytest.approx(1.5, abs=0.06)
    assert abs(lag_seconds(heard_between(result, 0.2, 0.3), heard_between(whole, 0.7, 0.8))) < 0.008


def test_a_wild_jump_in_the_sound_is_not_filled(tmp_path):
    jump = "-af asetpts=PTS+gt(T\\,1)*600/TB -c:a flac"
    result = convert(make(tmp_path / "in.mkv", PATTERN, TONE, jump), tmp_path / "out.webm")
    assert len(sound(result)) / 48000 == pytest.approx(2, abs=0.1)


def test_sound_that_changes_its_channels_midway(tmp_path):
    halves = [run("ffmpeg", TONE, f"-t 1 -ac {n} -f ac3 -") for n in (2, 6)]
    (tmp_path / "both.ac3").write_bytes(b"".join(halves))
    original = make(tmp_path / "in.mkv", PATTERN, "-i", tmp_path / "both.ac3", "-c:a copy")
    assert len(sound(convert(original, tmp_path / "out.webm"))) / 48000 == pytest.approx(2, abs=0.1)


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("kind", ["mp4 mov_text", "mkv srt", "mkv ass", "webm webvtt"])
def test_subtitles_survive_and_are_cut(tmp_path, kind, suffix):
    (tmp_path / "cues.srt").write_text(CUES, "utf-8")
    container, codec = kind.split()
    original = make(
        tmp_path / f"in.{container}", PATTERN, "-i", tmp_path / "cues.srt", f"-c:s {codec}"
    )
    assert subtitles(convert(original, tmp_path / f"whole.{suffix}")) == CUES.strip()
    assert subtitles(convert(original, tmp_path / f"part.{suffix}", MIDDLE)) == (
        "1\n00:00:00,000 --> 00:00:00,400\nHéllo <i>there</i>\n\n"
        "2\n00:00:00,750 --> 00:00:01,000\nBye"
    )


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_overlapping_subtitles(tmp_path, suffix):
    (tmp_path / "cues.srt").write_text(CUES.replace("00:00:00,300", "00:00:01,800"), "utf-8")
    original = make(tmp_path / "in.mkv", PATTERN, "-i", tmp_path / "cues.srt", "-c:s srt")
    assert "Bye" in subtitles(convert(original, tmp_path / f"out.{suffix}", MIDDLE))


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_chapters_are_cut(tmp_path, suffix):
    spans = {"One": (0, 400), "Two": (400, 1000), "Three": (1000, 2000)}
    entry = "[CHAPTER]\nTIMEBASE=1/1000\nSTART={1}\nEND={2}\ntitle={0}\n"
    text = ";FFMETADATA1\n" + "".join(entry.format(name, *span) for name, span in spans.items())
    original = make(tmp_path / "in.mp4", PATTERN, "-f ffmetadata -i -", feed=text.encode())
    found = probe(convert(original, tmp_path / f"out.{suffix}", MIDDLE))["chapters"]
    summary = [(c["tags"]["title"], float(c["start_time"]), float(c["end_time"])) for c in found]
    assert summary == [("Two", 0, 0.5), ("Three", 0.5, 1)]


def test_fonts_stay_with_their_subtitles(tmp_path):
    (tmp_path / "face.ttf").write_bytes(b"glyphs")
    attach = "-attach", tmp_path / "face.ttf", "-metadata:s:t mimetype=font/ttf"
    result = convert(make(tmp_path / "in.mkv", PATTERN, *attach), tmp_path / "out.mkv")
    assert [font["tags"]["filename"] for font in streams(result, "attachment")] == ["face.ttf"]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_position_and_cover_do_not_pass(tmp_path, suffix):
    cover = make(tmp_path / "cover.png", PATTERN, "-frames:v 1")
    flight = "1\n00:00:00,000 --> 00:00:01,000\nF/2.8, GPS (2.2945, 48.8584, 19)\n"
    (tmp_path / "flight.srt").write_text(flight)
    inputs = "-i", cover, PATTERN, "-i", tmp_path / "flight.srt"
    layout = "-map 0 -map 1 -map 2 -c:v:0 copy -disposition:v:0 attached_pic -c:s mov_text"
    labels = "-metadata location=+48.8584+002.2945/ -metadata title=Holiday"
    original = make(tmp_path / "in.mp4", *inputs, layout, labels)
    result = convert(original, tmp_path / f"out.{suffix}")
    found = probe(result)
    assert "48.8584" in probe(original)["format"]["tags"]["location"]
    assert (len(found["streams"]), len(times(result))) == (1, 48)
    assert found["format"]["tags"]["title"] == "Holiday"
    assert "48.8584" not in str(found)
    assert tmp_path.name.encode() not in result.read_bytes()
