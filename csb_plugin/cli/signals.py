"""Stopping cleanly on Ctrl-C, SIGTERM, SIGHUP and Windows' Ctrl-Break, which farms send."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")

_received: list[int] = []


class Stopped(BaseException):
    """By a signal, whose number is the argument."""


def raise_if_stopped() -> None:
    """Also called after each frame: Python drops an exception that lands in a finalizer."""
    if _received:
        raise Stopped(_received[0])


@contextmanager
def stopping_on_signals() -> Iterator[None]:
    """The first signal unwinds the job, which removes partial files. A second ends it at once."""
    names = (getattr(signal, name, None) for name in SIGNALS)
    numbers = [each for each in names if each and signal.getsignal(each) != signal.SIG_IGN]

    def stop(number: int, _: object) -> None:
        for each in numbers:
            signal.signal(each, signal.SIG_DFL)
        _received.append(number)
        raise_if_stopped()

    def report_others(dropped: "sys.UnraisableHookArgs") -> None:
        if not isinstance(dropped.exc_value, Stopped):
            report(dropped)

    report, sys.unraisablehook = sys.unraisablehook, report_others
    before = {number: signal.signal(number, stop) for number in numbers}
    try:
        yield
    finally:
        _received.clear()
        sys.unraisablehook = report
        for number, handler in before.items():
            signal.signal(number, handler)
