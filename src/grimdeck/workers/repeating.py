"""A worker that repeats some jobs in turn on a signal, for jobs so short that a message would cost more."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle
from typing import Any

from loky.backend import get_context

from grimdeck.workers.process import Worker

_SPIN_SECONDS = 0.003
"""Each side polls for so long before it sleeps, since waking also costs more than a short job."""
_CHECK_SECONDS = 0.1


class _Signal:
    def __init__(self, semaphore: Any) -> None:
        self.send: Callable[[], None] = semaphore.release
        self._acquire: Callable[..., bool] = semaphore.acquire

    def poll(self) -> bool:
        return self._acquire(False)

    def wait(self, seconds: float | None = None) -> bool:
        until = time.perf_counter() + _SPIN_SECONDS
        while not self._acquire(False):
            if time.perf_counter() > until:
                return self._acquire(True, seconds)
        return True


class RepeatingWorker:
    """The two sides take turns, by `go` and `done`. Either ends the repeating by sending `stop` first."""

    def __init__(self, repeated: list[Callable[[], None]]) -> None:
        self._repeated = repeated
        self._is_repeating = False
        self._named = [get_context("loky").Semaphore(0) for _ in range(3)]
        self._go, self._done, self._stop = map(_Signal, self._named)
        # The thread that starts a worker blocks Ctrl-C for good, so it must not be the caller's.
        with ThreadPoolExecutor(1) as thread:
            self.worker = thread.submit(Worker, 0, partial(_keep_signals, self._named)).result()

    def start(self, job: Callable[[], Any]) -> None:
        self.stop()
        self.worker.start(job)

    def stop(self) -> None:
        """The next `repeat` will begin with the first job, as it does after an error."""
        if self._is_repeating:
            self._stop.send()
            self._go.send()
            self._is_repeating = False
            self.worker.result(None)

    def repeat(self) -> None:
        """`start` for the next of the repeated jobs."""
        if not self._is_repeating:
            self.worker.start(partial(_repeat, self._repeated))
            self._is_repeating = True
        self._go.send()

    def result(self) -> Any:
        if self._is_repeating and self._finishes() and not self._stop.poll():
            return None
        self._is_repeating = False
        answer = self.worker.result(None)
        # The worker has now opened the semaphores. Dropping these deletes their names, so none can leak.
        self._named.clear()
        return answer

    def _finishes(self) -> bool:
        while not self._done.wait(_CHECK_SECONDS):
            if not self.worker.alive:
                return False
        return True


_SIGNALS_OF_THIS_WORKER: list[_Signal] = []


def _keep_signals(semaphores: list[Any]) -> None:
    """A semaphore can be sent to a process only as that starts."""
    _SIGNALS_OF_THIS_WORKER.extend(map(_Signal, semaphores))


def _repeat(jobs: list[Callable[[], None]]) -> None:
    go, done, stop = _SIGNALS_OF_THIS_WORKER
    for job in cycle(jobs):
        go.wait()
        if stop.poll():
            return
        try:
            job()
        except BaseException:
            stop.send()
            raise
        finally:
            done.send()
