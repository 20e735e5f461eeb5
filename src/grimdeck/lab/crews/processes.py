"""A crew of processes on this machine.

Each worker has a pipe of its own, where a pool would have a queue. So a worker can be stopped in mid-chunk, a
lost one is noticed at once, and none outlives its parent by more than a chunk.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from types import ModuleType
from typing import cast

from grimdeck.lab.crews.workers import Crew, Done, Work, timed


class Processes(Crew):
    """Workers start when they are first needed, and a lost one is replaced."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._processes: dict[Connection, BaseProcess] = {}
        self._chunks: dict[Connection, range] = {}

    def has_room(self) -> bool:
        return len(self._chunks) < self._size

    def start(self, work: Work, chunk: range) -> None:
        pipe = next((pipe for pipe in self._processes if pipe not in self._chunks), None) or self._hire()
        self._chunks[pipe] = chunk
        with suppress(ConnectionError):  # `finish` finds that the worker is lost.
            pipe.send((work, chunk))

    def finish(self) -> tuple[range, Done | None]:
        pipe = cast("Connection", wait(list(self._chunks))[0])
        chunk = self._chunks.pop(pipe)
        try:
            return chunk, pipe.recv()
        except (EOFError, OSError):
            self._dismiss(pipe)
            return chunk, None

    def close(self) -> None:
        self._chunks.clear()
        for pipe in list(self._processes):
            self._dismiss(pipe)

    def _hire(self) -> Connection:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with theirs, _deaf_to_ctrl_c(), _script_hidden():
            process = context.Process(target=_do_chunks, args=(theirs,), daemon=True)
            process.start()
            self._processes[ours] = process
        return ours

    def _dismiss(self, pipe: Connection) -> None:
        process = self._processes.pop(pipe)
        process.kill()
        process.join()
        pipe.close()


def _do_chunks(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["POLARS_MAX_THREADS"] = "1"
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(timed(*pipe.recv()))


@contextmanager
def _script_hidden() -> Iterator[None]:
    """A spawned process would run its parent's script again, unless that has a `__main__` guard."""
    main = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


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
