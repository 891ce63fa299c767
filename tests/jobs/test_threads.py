import threading

import pytest

from csb_plugin.jobs import threads
from csb_plugin.jobs.threads import Backlog, read_ahead


@pytest.mark.parametrize(("share", "ahead"), [(0, threads.MOST_READ), (0.6, 1), (1.1, 0)])
def test_reading_runs_ahead_as_far_as_bytes_allow(share, ahead):
    read, started = [], threading.Semaphore(0)

    def note(number):
        read.append(number)
        started.release()
        return number

    frames = read_ahead(note, range(20), lambda _: int(share * threads.READ_BYTES))
    assert next(frames) == 0
    assert all(started.acquire(timeout=30) for _ in range(1 + ahead))
    frames.close()
    assert read == list(range(1 + ahead))


def test_writing_overlaps_the_caller_until_the_budget_is_spent():
    gate, written = threading.Event(), []
    with Backlog(1) as backlog:
        backlog.submit(threads.WRITE_BYTES, lambda: written.append(gate.wait(30)))
        assert written == []
        gate.set()
        backlog.submit(threads.WRITE_BYTES + 1, written.append, "large")
        assert written == [True, "large"]
