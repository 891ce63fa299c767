"""Reading ahead of the network and writing behind it, within a budget of bytes."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Self, TypeVar

import torch

from ..errors import CsbError

# One 4K frame fits in each. An 8K frame does not, so it is read, painted and written in turn, and
# on the calling thread: the allocator keeps what a thread frees for that thread.
READ_BYTES, WRITE_BYTES = 224 * 2**20, 288 * 2**20
MOST_READ, MOST_UNWRITTEN = 2, 6

T = TypeVar("T")


def has_spare_core(device: torch.device) -> bool:
    """Without one, a file's thread stalls the network at each step, and turns are faster."""
    return device.type != "cpu" or torch.get_num_threads() < (os.cpu_count() or 1)


@torch.inference_mode()
def _call(function: Callable[..., T], *arguments: object) -> T:
    """A thread does not inherit the mode in which the network's tensors were made."""
    return function(*arguments)


def read_ahead(
    read: Callable[[int], T],
    numbers: Iterable[int],
    weigh: Callable[[T], int],
    most: int = MOST_READ,
) -> Generator[T, None, None]:
    """`map(read, numbers)` on another thread. Each frame is taken to weigh as the one before."""
    waiting, ahead = deque(numbers), deque[Future[T]]()
    pool = ThreadPoolExecutor(1, "csb-read")

    def fill(count: int) -> None:
        while waiting and len(ahead) < count:
            ahead.append(pool.submit(_call, read, waiting.popleft()))

    def take() -> T:
        item = ahead.popleft().result() if ahead else _call(read, waiting.popleft())
        fill(min(READ_BYTES // max(weigh(item), 1), most))
        return item

    try:
        while waiting or ahead:
            yield take()
    finally:
        pool.shutdown(cancel_futures=True)


class Backlog:
    """Writes that run behind the caller, who gets their errors.

    One thread keeps their order. With none, the caller does each write.
    """

    def __init__(self, threads: int) -> None:
        self._pool = ThreadPoolExecutor(threads or 1, "csb-write")
        self._heaviest = WRITE_BYTES if threads else -1
        self._writes: deque[tuple[Future[Any], int]] = deque()

    def submit(self, weight: int, function: Callable[..., object], *arguments: object) -> None:
        if weight > self._heaviest:
            self._drain()
            _call(function, *arguments)
            return
        self._writes.append((self._pool.submit(_call, function, *arguments), weight))
        while self._writes and (self._is_full() or self._writes[0][0].done()):
            self._writes.popleft()[0].result()

    def _drain(self) -> None:
        while self._writes:
            self._writes.popleft()[0].result()

    def _is_full(self) -> bool:
        weights = [weight for _, weight in self._writes]
        return len(weights) > MOST_UNWRITTEN or sum(weights) > WRITE_BYTES

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        """The good frames before a bad one are kept. A cancelled job starts no further write."""
        try:
            if error is None:
                self._drain()
        finally:
            self._pool.shutdown(cancel_futures=not isinstance(error, CsbError))
