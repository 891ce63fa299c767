"""One job on several devices: each gets a thread and an unbroken share of the frames."""

import itertools
import queue
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from typing import TypeVar

from .stream import OnProgress

T = TypeVar("T")
Task = Callable[[OnProgress], list[int]]


def shares(pieces: Sequence[T], count: int) -> list[Sequence[T]]:
    ends = sorted({len(pieces) * index // count for index in range(count + 1)})
    return [pieces[start:end] for start, end in itertools.pairwise(ends)]


def run_together(tasks: Sequence[Task], total: int, on_progress: OnProgress | None) -> list[int]:
    """Progress is reported on this thread. The first error stops every task within a frame."""
    events, stop = queue.SimpleQueue[Future[list[int]] | None](), threading.Event()
    done, results = 0, list[list[int]]()

    def tick(*_: int) -> None:
        if stop.is_set():
            raise CancelledError
        events.put(None)

    with ThreadPoolExecutor(len(tasks), "csb-device") as pool:
        try:
            for task in tasks:
                pool.submit(task, tick).add_done_callback(events.put)
            while len(results) < len(tasks):
                if finished := events.get():
                    results.append(finished.result())
                elif on_progress:
                    on_progress(done := done + 1, total)
        finally:
            stop.set()
    return list(itertools.chain(*results))
