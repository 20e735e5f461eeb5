"""Shares numbered work out among processes, in chunks.

Each worker has a pipe of its own, where a pool would have a queue. So a worker can be stopped in mid-chunk, a
lost one is noticed at once, and none outlives its parent by more than a chunk.
"""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import TypeVar, cast

from grimdeck.engine.errors import GrimdeckError, SetupError

Part = TypeVar("Part")

CHUNK_SECONDS = 0.1


class WorkerLostError(RuntimeError):
    pass


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def share_out(work: Callable[[range], Part], total: int, workers: int | None = None) -> Generator[Part]:
    """Yields `work(chunk)`, in no fixed order, for chunks that cover `range(total)`. `work` must pickle."""
    if workers is not None and workers < 1:
        raise SetupError(f"A run needs at least one worker, not {workers}.")
    # Workers far beyond the cores would only take memory.
    workers = min(workers or usable_cores(), 2 * usable_cores(), total)
    chunks = _Chunks(total)
    if workers > 1:
        yield from _in_processes(work, chunks, workers)
        return
    while chunk := chunks.take():
        part, pace = _timed(work, chunk)
        chunks.adapt(pace)
        yield part


class _Chunks:
    """A game takes from microseconds to a minute, so chunks start at one and grow to fill CHUNK_SECONDS."""

    def __init__(self, total: int) -> None:
        self._left = range(total)
        self._size = 1

    def take(self) -> range:
        chunk, self._left = self._left[: self._size], self._left[self._size :]
        return chunk

    def adapt(self, seconds_each: float) -> None:
        fitting = int(CHUNK_SECONDS / max(seconds_each, 1e-6))
        self._size = max(1, min(2 * self._size, fitting))


def _timed(work: Callable[[range], Part], chunk: range) -> tuple[Part, float]:
    began = time.perf_counter()
    part = work(chunk)
    return part, (time.perf_counter() - began) / len(chunk)


def _in_processes(work: Callable[[range], Part], chunks: _Chunks, workers: int) -> Iterator[Part]:
    with ExitStack() as cleanup:
        with _deaf_to_ctrl_c():
            busy = [_start_worker(work, cleanup) for _ in range(workers)]
        try:
            for pipe in busy:
                pipe.send(chunks.take())
            while busy:
                for pipe in cast("list[Connection]", wait(busy)):
                    if isinstance(answer := pipe.recv(), GrimdeckError):
                        raise answer
                    part, pace = answer
                    chunks.adapt(pace)
                    if chunk := chunks.take():
                        pipe.send(chunk)
                    else:
                        busy.remove(pipe)
                    yield part
        except (EOFError, ConnectionError):
            raise WorkerLostError("A worker ended before its games did, so there is no result.") from None


def _start_worker(work: Callable[[range], Part], cleanup: ExitStack) -> Connection:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    cleanup.enter_context(ours)
    with theirs:
        process = context.Process(target=_do_chunks, args=(work, theirs), daemon=True)
        process.start()
    cleanup.callback(process.join)
    cleanup.callback(process.kill)
    return ours


def _do_chunks(work: Callable[[range], Part], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        while True:
            try:
                pipe.send(_timed(work, pipe.recv()))
            except GrimdeckError as error:
                pipe.send(error)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Ctrl-C reaches every process. Those started in here inherit the deafness, even while they import."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
