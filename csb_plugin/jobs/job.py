"""A render: planned and checked first, then run."""

import logging
import os
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, fields
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, Self

import torch

from ..documents import known_keys
from ..errors import CsbError
from ..media.frame_range import abridged, format_frames, parse_frames
from ..media.options import ReadOptions, WriteOptions
from ..preset import Preset
from ..stylize import Stylizer
from . import devices, naming, safety
from .footage import CheckPath, Footage, MaskSpec
from .pictures import PictureTarget
from .stamps import Stamper, refuse_others_work
from .stream import OnProgress, painted
from .target import Pieces, Target
from .threads import has_spare_core

log = logging.getLogger(__name__)

Frames = str | int | Iterable[int]


@dataclass
class Result:
    """`paths` are the outputs that exist now (in a dry run: that would). The rest are frames:
    written by this call, found done, and failed under `keep_going`, each with its reason."""

    paths: list[Path]
    rendered: list[int] = field(default_factory=list)
    skipped: list[int] = field(default_factory=list)
    failed: dict[int, str] = field(default_factory=dict)


class Job:
    """Making one does every check and writes nothing. Most arguments are `render`'s.

    `more_devices` share the work with the stylizer's. `also_read` are further files to spare.
    """

    def __init__(
        self,
        input: str | Path,
        output: str | Path,
        preset: Preset,
        stylizer: Stylizer,
        *,
        more_devices: Sequence[torch.device] = (),
        also_read: Iterable[Path] = (),
        frames: Frames | None = None,
        part: Frames | None = None,
        mask: MaskSpec | None = None,
        overwrite: bool = False,
        keep_going: bool = False,
        check_path: CheckPath | None = None,
        **file_options: Any,
    ) -> None:
        if "" in (input, output):
            raise CsbError("The input or the output is empty. Name a file, a sequence or a folder.")
        self.input, self.output, self.stylizer = _at_home(input), _at_home(output), stylizer
        mask = _at_home(mask) if isinstance(mask, str) else mask
        self.more_devices, self._also_read = more_devices, set(also_read)
        self.keep_going, self.failed = keep_going, dict[int, str]()
        reading, self._writing = _file_options(file_options)
        stylizer.painter(preset)  # refuses a preset that this model cannot run
        self.footage = Footage(self.input, preset, mask, reading, check_path)
        try:
            self.numbers = self._chosen(frames)
            self.footage.check(self.numbers)
            self._stamper = Stamper(self.footage, stylizer, reading, self._writing)
            self.target = self._plan(part, overwrite, check_path)
        except BaseException:
            self.close()
            raise

    @property
    def pending(self) -> list[int]:
        return list(chain(*self.target.pending))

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
        shares = devices.shares(self.target.pending, 1 + len(self.more_devices))
        if len(shares) < 2:
            return (
                self._render(shares[0], self.footage, self.stylizer, on_progress) if shares else []
            )
        with ExitStack() as stack:
            tasks = [partial(self._render, shares[0], self.footage, self.stylizer)]
            for share, device in zip(shares[1:], self.more_devices, strict=False):
                footage = stack.enter_context(self.footage.reopened())
                stylizer = devices.twin(self.stylizer, footage.preset, device)
                tasks.append(partial(self._render, share, footage, stylizer))
            total = sum(len(self.footage.needed(chain(*share))) for share in shares)
            return devices.run_together(tasks, total, on_progress)

    def _render(
        self, pieces: Pieces, footage: Footage, stylizer: Stylizer, on_progress: OnProgress | None
    ) -> list[int]:
        numbers = set(chain(*pieces))

        def note(number: int, error: CsbError) -> None:
            log.warning("%s", error)
            if number in numbers:
                self.failed[number] = error.message

        on_error = note if self.keep_going else None
        overlap = has_spare_core(stylizer.device) or not self.target.encodes_on_all_cores
        with closing(painted(footage, numbers, stylizer, on_progress, on_error, overlap)) as plates:
            return self.target.write(pieces, plates, on_error, overlap)

    def _chosen(self, frames: Frames | None) -> Sequence[int]:
        own, available = self.footage.source.numbers, self.footage.available
        if frames is None:
            return own
        asked = _numbers(frames)
        present = [number for number in asked if number in available]
        missing = [number for number in asked if number not in available]
        if missing and not (self.keep_going and present):
            raise CsbError(
                f"{self.input} has no frame {abridged(format_frames(missing))}; its frames are "
                f"{abridged(format_frames(own))}. Change --frames."
            )
        self.failed |= dict.fromkeys(missing, f"{self.input} has no such frame.")
        return present

    def _plan(self, part: Frames | None, overwrite: bool, check_path: CheckPath | None) -> Target:
        source, stamper, options = self.footage.source, self._stamper, self._writing
        movie = naming.movie_path(source, self.output)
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

            chunk = None if part is None else set(_numbers(part))
            target = MovieTarget(movie, self.numbers, chunk, stamper, options, overwrite)
        elif part is not None:
            raise CsbError("--part is for movies. Choose the frames of a sequence with --frames.")
        else:
            target = PictureTarget(files, stamper, options, overwrite)
        if not overwrite:
            refuse_others_work(target.states)
        if target.pending:
            safety.check_folder(self.folder)
        return target


def _at_home(path: str | Path) -> str:
    """Patterns are often quoted, and then the shell leaves ~ alone. Text keeps a closing slash."""
    return os.path.expanduser(path)  # noqa: PTH111


def _numbers(frames: Frames) -> Sequence[int]:
    numbers = parse_frames(str(frames)) if isinstance(frames, (str, int)) else sorted(set(frames))
    if not numbers:
        raise CsbError("No frames were asked for. Give at least one, or None for all of them.")
    return numbers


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
