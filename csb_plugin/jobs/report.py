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
from .job import Job
from .safety import nearest_existing
from .stamps import State
from .stream import painted

log = logging.getLogger(__name__)

SAMPLE_FRAMES = 3


def announce(job: Job) -> None:
    source, stylizer = job.footage.source, job.stylizer
    (height, width), model = source.size, stylizer.model_for(job.footage.preset)
    frames = abridged(format_frames(source.numbers))
    log.info("Source   %s: %s, %dx%d, frames %s", job.input, source.kind, width, height, frames)
    log.info("Colour   %s (%s)", source.space.name, source.reason)
    log.info("Model    %s on %s in %s", model.name, stylizer.device, stylizer.precision)
    log.info("Output   %s: %s", job.output, _work(job))
    if gaps := format_gaps(source.numbers):
        log.warning("%s has gaps: there is no frame %s.", job.input, abridged(gaps))
    for state, count in Counter(job.target.states.values()).items():
        if state not in (State.MISSING, State.DONE):
            log.info("Replace  %s: each %s", counted(count, "file"), state.value)


def forecast(job: Job) -> None:
    """Paint the first few frames into a scratch folder, and scale up their time and size."""
    if not (pending := job.pending):
        return
    seconds, size = _measure(job, pending[:SAMPLE_FRAMES])
    duration = timedelta(seconds=round(seconds * len(pending)) or 1)
    total, free = size * len(pending), shutil.disk_usage(nearest_existing(job.folder)).free
    log.info("Time     about %s, at %.2g s a frame", duration, seconds)
    log.info("Disk     about %s, of %s free", _size(total), _size(free))
    if total * job.target.copies > free:
        log.warning("%s may fill up: this needs %s.", job.folder, _size(total * job.target.copies))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _work(job: Job) -> str:
    pending, done = job.pending, len(job.target.skipped)
    frames = f" ({abridged(format_frames(pending))})" if pending else ""
    return f"{counted(len(pending), 'frame')} to render{frames}, {done} done already"


def _measure(job: Job, numbers: list[int]) -> tuple[float, float]:
    """Seconds and bytes a frame. The first frame also warms the device up, so it is not timed."""
    times = [time.perf_counter()]

    def tick(*_: int) -> None:
        times.append(time.perf_counter())

    on_error = (lambda *_: None) if job.keep_going else None
    plates = painted(job.footage, numbers, job.stylizer, tick, on_error)
    with closing(plates), tempfile.TemporaryDirectory() as folder:
        job.target.sample(plates, Path(folder))
        size = sum(path.stat().st_size for path in Path(folder).iterdir())
    timed = max(len(numbers) - 1, 1)
    return (times[-1] - times[-1 - timed]) / timed, size / len(numbers)


def _size(count: float) -> str:
    scale, unit = (1e9, "GB") if count >= 1e9 else (1e6, "MB") if count >= 1e6 else (1e3, "kB")
    return f"{count / scale:,.1f} {unit}"
