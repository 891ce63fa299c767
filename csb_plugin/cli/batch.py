"""csb batch"""

import argparse
import logging
import time
from datetime import timedelta
from pathlib import Path

from ..errors import CsbError
from ..media.paths import real
from . import flags
from .console import print_table
from .job_file import look_name, read_jobs
from .parser import path_argument
from .session import Session, Values

log = logging.getLogger(__name__)

HELP = "render many shots with many presets, from a YAML file"
GROUPS = {"machine": flags.MACHINE, "job": (*flags.RENDER["job"], flags.DRY_RUN)}
HEADINGS = ("job", "output", "look", "rendered", "skipped", "failed", "time", "result")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Check every job of a file, then run them all. Flags override the file."
    parser.add_argument("file", type=path_argument, metavar="JOBS.yaml")
    flags.add_flags(parser, GROUPS)


def run(arguments: argparse.Namespace) -> int:
    overrides = flags.given(vars(arguments), (*GROUPS["machine"], *GROUPS["job"]))
    overrides["also_read"] = [arguments.file]
    jobs, session = [values | overrides for values in read_jobs(arguments.file)], Session()
    if problems := _problems(session, jobs):
        raise CsbError(f"{arguments.file}: nothing was rendered.\n  " + "\n  ".join(problems))
    rows = []
    try:
        for number, values in enumerate(jobs, 1):
            log.info("\nJob %d of %d", number, len(jobs))
            outputs = ", ".join(values["output"])
            rows.append((number, outputs, look_name(values), *_outcome(session, values)))
    finally:
        print_table([HEADINGS, *rows])
    return 0 if all(row[-1] != "FAILED" for row in rows) else 1


def _problems(session: Session, jobs: list[Values]) -> list[str]:
    """Each job is closed again, so that a long batch holds one shot open at a time."""
    problems, writers, read = [], dict[Path, int](), set[Path]()
    for number, values in enumerate(jobs, 1):
        try:
            with session.job(values) as job:
                read |= job.files_read
                _claim(job.paths, number, writers)
        except CsbError as error:
            reason = error.message.worded(flags.as_flag)
            problems.append(f"job {number} ({values['input']}): {reason}")
    for path in sorted(read):
        if writer := writers.get(real(path)):
            return [*problems, f"job {writer} would replace {path}, which another job reads."]
    return problems


def _claim(paths: list[Path], number: int, writers: dict[Path, int]) -> None:
    for path in paths:
        if (first := writers.setdefault(real(path), number)) != number:
            raise CsbError(
                f"job {first} writes {path} too. Give each its own output; {{shot}} and {{preset}} "
                "in its name stand for the input and the look."
            )


def _outcome(session: Session, values: Values) -> tuple[object, ...]:
    """A job that fails in the night does not hold up the rest."""
    started, counts, word = time.monotonic(), ["-"] * 3, "FAILED"
    try:
        result = session.render(values)
        counts = [str(len(each)) for each in (result.rendered, result.skipped, result.failed)]
        word = word if result.failed else "checked" if values.get("dry_run") else "done"
    except (CsbError, OSError) as error:
        log.error("%s", error)
    return *counts, timedelta(seconds=round(time.monotonic() - started)), word
