"""A render: planned and checked first, then run."""

import logging
import os
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, fields
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from ..documents import known_keys
from ..errors import CsbError, Mention
from ..media.options import ReadOptions, WriteOptions
from ..memory import explaining_out_of_memory
from . import naming, safety, sharing
from .footage import CheckPath, Footage, Frames, frame_numbers
from .pictures import PictureTarget
from .stamps import Stamper, refuse_others_work
from .stream import OnProgress
from .target import Pieces, Target
from .threads import has_spare_core
from .transforms import Transform

log = logging.getLogger(__name__)

AnyTransform = TypeVar("AnyTransform", bound=Transform)


@dataclass
class Result:
    """`paths` are the outputs that exist now (in a dry run: that would). The rest are frames:
    written by this call, found done, and failed under `keep_going`, each with its reason."""

    paths: list[Path]
    rendered: list[int] = field(default_factory=list)
    skipped: list[int] = field(default_factory=list)
    failed: dict[int, str] = field(default_factory=dict)


class Job(Generic[AnyTransform]):
    """Making one does every check and writes nothing. Most arguments are `render`'s.

    `also_read` are further files to spare.
    """

    @explaining_out_of_memory()
    def __init__(
        self,
        input: str | Path,
        output: str | Path,
        transform: AnyTransform,
        *,
        also_read: Iterable[Path] = (),
        frames: Frames | None = None,
        part: Frames | None = None,
        overwrite: bool = False,
        keep_going: bool = False,
        check_path: CheckPath | None = None,
        **file_options: Any,
    ) -> None:
        if "" in (input, output):
            raise CsbError("The input or the output is empty. Name a file, a sequence or a folder.")
        self.input, self.output, self.transform = _at_home(input), _at_home(output), transform
        self._also_read = set(also_read)
        self.keep_going, self.failed = keep_going, dict[int, str]()
        reading, self._writing = _file_options(file_options)
        self.footage = transform.open(self.input, reading, check_path)
        try:
            self.numbers = self._chosen(frames)
            self.footage.check(self.numbers)
            self._stamper = Stamper(self.footage, transform, reading, self._writing)
            self.target = self._plan(part, overwrite, check_path)
        except BaseException:
            self.close()
            raise

    @property
    def pending(self) -> list[int]:
        return list(chain(*self.target.pending))

    @explaining_out_of_memory()
    def run(self, on_progress: OnProgress | None = None) -> Result:
        with safety.tidied(self.folder):
            rendered = self._render_pending(on_progress)
            if not self.failed:
                self.target.finish()
        paths = self.target.whole(self.failed)
        return Result(
            paths, sorted(rendered), self.target.skipped, dict(sorted(self.failed.items()))
        )

    def close(self) -> None:
        self.footage.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _render_pending(self, on_progress: OnProgress | None) -> list[int]:
        first, *others = self.transform.workers
        shares = sharing.shares(self.target.pending, 1 + len(others))
        if len(shares) < 2:
            return self._render(shares[0], self.footage, first, on_progress) if shares else []
        with ExitStack() as stack:
            tasks = [partial(self._render, shares[0], self.footage, first)]
            for share, worker in zip(shares[1:], others, strict=False):
                footage = stack.enter_context(self.footage.reopened())
                tasks.append(partial(self._render, share, footage, worker))
            total = sum(len(self.footage.needed(chain(*share))) for share in shares)
            return sharing.run_together(tasks, total, on_progress)

    def _render(
        self, pieces: Pieces, footage: Footage, worker: Transform, on_progress: OnProgress | None
    ) -> list[int]:
        numbers = set(chain(*pieces))

        def note(number: int, error: CsbError) -> None:
            log.warning("%s", error)
            if number in numbers:
                self.failed[number] = error.message

        on_error = note if self.keep_going else None
        overlap = has_spare_core(worker.device) or not self.target.encodes_on_all_cores
        plates = worker.plates(footage, sorted(numbers), on_progress, on_error, overlap)
        with closing(plates):
            return self.target.write(pieces, plates, on_error, overlap)

    def _chosen(self, frames: Frames | None) -> Sequence[int]:
        if frames is not None and self.keep_going:
            asked = frame_numbers(frames)
            frames = [number for number in asked if number in self.footage.available] or asked
            self.failed |= dict.fromkeys({*asked} - {*frames}, f"{self.input} has no such frame.")
        return self.footage.chosen(frames)

    def _plan(self, part: Frames | None, overwrite: bool, check_path: CheckPath | None) -> Target:
        source, stamper, options = self.footage.source, self._stamper, self._writing
        movie = naming.movie_path(source, self.output, self.numbers)
        files = {} if movie else naming.picture_paths(source, self.numbers, self.output)
        paths = [movie] if movie else list(files.values())
        if check_path:
            for path in paths:
                check_path(path, True)
        safety.refuse_sources(paths, self.footage.paths() | self._also_read)
        self.folder = paths[0].parent
        target: Target
        if movie:
            from .movies import MovieTarget

            chunk = None if part is None else set(frame_numbers(part))
            target = MovieTarget(movie, self.numbers, chunk, stamper, options, overwrite)
        elif part is not None:
            raise CsbError(
                Mention("part"),
                " is for movies. Choose the frames of a sequence with ",
                Mention("frames"),
                ".",
            )
        else:
            target = PictureTarget(files, stamper, options, overwrite)
        if not overwrite:
            refuse_others_work(target.standings)
        if target.pending:
            safety.check_folder(self.folder)
        return target


def _at_home(path: str | Path) -> str:
    """Patterns are often quoted, and then the shell leaves ~ alone. Text keeps a closing slash."""
    return os.path.expanduser(path)  # noqa: PTH111


def _file_options(given: dict[str, Any]) -> tuple[ReadOptions, WriteOptions]:
    reading, writing = (
        [each.name for each in fields(kind)] for kind in (ReadOptions, WriteOptions)
    )
    options = known_keys(given, reading + writing)
    for name in ("depth", "fps"):  # Their values are text, but natural to give as numbers.
        options[name] = None if options.get(name) is None else str(options[name])
    return (
        ReadOptions(*map(options.get, reading)),
        WriteOptions(*map(options.get, writing)),
    )
