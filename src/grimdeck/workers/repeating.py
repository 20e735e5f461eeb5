"""A worker that can repeat one job on a signal, for jobs so short that a message would cost more."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from loky.backend import get_context

from grimdeck.workers.process import Worker

_SPIN_SECONDS = 0.003
"""Each side polls for so long before it sleeps, since waking also costs more than a short job."""
_CHECK_SECONDS = 0.1


class Signals:
    """The two sides take turns. Either may raise `last` before its own signal, to end the repeating."""

    def __init__(self) -> None:
        self.go, self.done, self.last = (get_context("loky").Semaphore(0) for _ in range(3))


class RepeatingWorker:
    def __init__(self, repeated: Callable[[], None]) -> None:
        self._repeated = repeated
        self._signals = Signals()
        self._is_repeating = False
        # The thread that starts a worker blocks Ctrl-C for good, so it must not be the caller's.
        with ThreadPoolExecutor(1) as thread:
            self.worker = thread.submit(Worker, 0, partial(_keep, self._signals)).result()

    def start(self, job: Callable[[], Any]) -> None:
        if self._is_repeating:
            self._signals.last.release()
            self._signals.go.release()
            self._is_repeating = False
            self.worker.result(None)
        self.worker.start(job)

    def repeat(self) -> None:
        """`start` for the repeated job."""
        if not self._is_repeating:
            self.worker.start(partial(_repeat, self._repeated))
            self._is_repeating = True
        self._signals.go.release()

    def result(self) -> Any:
        if self._is_repeating:
            if self._await_done() and not self._signals.last.acquire(False):
                return None
            self._is_repeating = False
        return self.worker.result(None)

    def _await_done(self) -> bool:
        """False if the worker has died."""
        is_done = _spin_for(self._signals.done)
        while not is_done and self.worker.alive:
            is_done = self._signals.done.acquire(timeout=_CHECK_SECONDS)
        return is_done


_OF_THIS_WORKER: list[Signals] = []


def _keep(signals: Signals) -> None:
    """A semaphore can be sent to a process only as that starts."""
    _OF_THIS_WORKER.append(signals)


def _repeat(job: Callable[[], None]) -> None:
    signals = _OF_THIS_WORKER[0]
    while (_spin_for(signals.go) or signals.go.acquire()) and not signals.last.acquire(False):
        try:
            job()
        except BaseException:
            signals.last.release()
            raise
        finally:
            signals.done.release()


def _spin_for(semaphore: Any) -> bool:
    until = time.perf_counter() + _SPIN_SECONDS
    while not semaphore.acquire(False):
        if time.perf_counter() > until:
            return False
    return True
