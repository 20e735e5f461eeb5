"""A pool in which a dead or stuck worker costs one job.

The standard library's pool fails every waiting job when one process dies, and cannot stop a job.
"""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar, cast

from grimdeck.server.limits import JOB_SECONDS
from grimdeck.server.workers.process import Worker, WorkerError

P = ParamSpec("P")
T = TypeVar("T")


class Pool:
    """Jobs run in the order that they came. Workers start when they are first needed."""

    def __init__(self, size: int, seconds: float = JOB_SECONDS, humble: bool = False) -> None:
        """`humble` workers get the processor only when the tables and their bots do not want it."""
        self._humble = humble
        self.size = size
        self.unfinished = 0
        self._seconds = seconds
        self._threads = ThreadPoolExecutor(size, "pool")
        self._lock = threading.Lock()
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()
        self._closed = False

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The job's answer. Bad input raises GrimdeckError, and any other failure WorkerError."""
        self.unfinished += 1
        try:
            return await asyncio.wrap_future(self._threads.submit(self._run, partial(job, *args, **kwargs)))
        finally:
            self.unfinished -= 1

    def close(self) -> None:
        with self._lock:
            self._closed = True
            workers = [*self._idle, *self._busy]
        for worker in workers:
            worker.stop()
        self._threads.shutdown(cancel_futures=True)

    def _run(self, job: Callable[[], T]) -> T:
        worker = self._take_worker()
        try:
            return cast(T, worker.run(job, self._seconds))
        finally:
            with self._lock:
                self._busy.remove(worker)
                self._idle.append(worker)

    def _take_worker(self) -> Worker:
        with self._lock:
            if self._closed:
                raise WorkerError("The server is stopping.")
            self._idle = [worker for worker in self._idle if worker.alive]
            try:
                worker = self._idle.pop() if self._idle else Worker(self._humble)
            except OSError as error:
                raise WorkerError(f"A worker process cannot start: {error}") from error
            self._busy.add(worker)
            return worker
