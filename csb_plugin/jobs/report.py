"""Telling the user what a job is about to do, and what it will take."""

import logging
import shutil
import tempfile
import time
from collections import Counter
from contextlib import closing
from datetime import timedelta
from pathlib import Path

from ..media.frame_range import abridged, format_frames, format_gaps
from .job import Job, Result
from .safety import nearest_existing
from .stamps import Standing

log = logging.getLogger(__name__)

SAMPLE_FRAMES = 3


def announce(job: Job) -> None:
    announce_source(job)
    log.info("Model    %s", job.transform)
    log.info("Output   %s: %s", job.output, _work(job))
    announce_replacements(job)


def announce_replacements(job: Job) -> None:
    for standing, count in Counter(job.target.standings.values()).items():
        if standing not in (Standing.MISSING, Standing.DONE):
            log.info("Replace  %s: each %s", _counted(count, "file"), standing.value)


def announce_source(job: Job) -> None:
    source = job.footage.source
    (height, width), frames = source.size, abridged(format_frames(source.numbers))
    log.info("Source   %s: %s, %dx%d, frames %s", job.input, source.kind, width, height, frames)
    whose = "" if job.footage.is_one_clip else "; each picture has its own"
    log.info("Colour   %s (%s%s)", source.space.name, source.reason, whose)
    if alpha := source.alpha_note:
        log.info("Alpha    %s", alpha)
    for mask in job.footage.masks:
        if mask.note:
            log.info("Mask     %s", mask.note)
    if gaps := format_gaps(source.numbers):
        log.warning("%s has gaps: there is no frame %s.", job.input, abridged(gaps))


def forecast(job: Job) -> Result:
    """Paint the first few frames into a scratch folder, and scale up their time and size."""
    if pending := job.pending:
        seconds, size = _measure(job, pending[:SAMPLE_FRAMES])
        workers = min(len(job.transform.workers), len(job.target.pending))
        duration = timedelta(seconds=round(seconds * len(pending) / workers) or 1)
        log.info("Time     about %s, at %.2g s a frame", duration, seconds)
        _report_disk(job, size * len(pending))
    return Result(job.target.paths, [], job.target.skipped, job.failed)


def _report_disk(job: Job, size: float) -> None:
    free = shutil.disk_usage(nearest_existing(job.folder)).free
    log.info("Disk     about %s, of %s free", _size(size), _size(free))
    if (peak := size * job.target.copies) > free:
        log.warning("%s may fill up: this needs %s.", job.folder, _size(peak))


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _work(job: Job) -> str:
    pending, done = job.pending, len(job.target.skipped)
    frames = f" ({abridged(format_frames(pending))})" if pending else ""
    return f"{_counted(len(pending), 'frame')} to render{frames}, {done} done already"


def _measure(job: Job, numbers: list[int]) -> tuple[float, float]:
    """Seconds and bytes a frame. The first frame also warms the device up, so it is not timed."""
    times = [time.perf_counter()]

    def tick(*_: int) -> None:
        times.append(time.perf_counter())

    on_error = (lambda *_: None) if job.keep_going else None
    plates = job.transform.plates(job.footage, numbers, tick, on_error)
    with closing(plates), tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        job.target.sample(plates, Path(folder))
        size = sum(path.stat().st_size for path in Path(folder).iterdir())
    timed = max(len(numbers) - 1, 1)
    return (times[-1] - times[-1 - timed]) / timed, size / len(numbers)


def _size(count: float) -> str:
    scale, unit = (1e9, "GB") if count >= 1e9 else (1e6, "MB") if count >= 1e6 else (1e3, "kB")
    return f"{count / scale:,.1f} {unit}"
