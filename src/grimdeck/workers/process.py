"""One worker process: the parent's handle on it, and the loop that it runs."""

import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any

from loky.backend import get_context

from grimdeck.engine.errors import BotError, Faults, GrimdeckError, MoveError, RecordError, SetupError

_KILL = signal.SIGTERM if sys.platform == "win32" else signal.SIGKILL


class WorkerError(RuntimeError):
    """A job could not be finished, though its input was sound: it crashed, or ran out of time."""


class WorkerDiedError(WorkerError):
    """A job's process ended before it answered."""


class Worker:
    """Runs one job at a time. It has a pipe of its own, so killing it cannot damage another worker's job."""

    def __init__(self, niceness: int, initializer: Callable[[], None] | None = None) -> None:
        # loky starts a fresh interpreter. A fork would copy the server's threads, sockets and secrets, and
        # the standard library's spawn would run the user's script again unless it had a `__main__` guard.
        context = get_context("loky")
        self._pipe, child_pipe = context.Pipe()
        child_lifeline, self._lifeline = context.Pipe(duplex=False)
        self._process = context.Process(
            target=_serve,
            args=(child_pipe, child_lifeline, niceness, initializer),
            env={"POLARS_MAX_THREADS": "1"},  # The other cores have workers of their own.
            daemon=True,
        )
        self._import_path = list(sys.path)
        _block_ctrl_c()
        with child_pipe, child_lifeline:
            self._process.start()

    @property
    def alive(self) -> bool:
        return bool(self._process.is_alive())

    @property
    def outdated(self) -> bool:
        """Whether a new worker would import from other folders, as it does once `make run` has compiled."""
        return self._import_path != sys.path

    def run(self, job: Callable[[], Any], timeout: float | None) -> Any:
        """Blocks until the job returns. If it takes more than `timeout` seconds, the process is killed."""
        self.start(job)
        return self.result(timeout)

    def start(self, job: Callable[[], Any]) -> None:
        with self._noticing_death():
            self._pipe.send(job)

    def result(self, timeout: float | None) -> Any:
        with self._noticing_death():
            if timeout is not None and not self._pipe.poll(timeout):
                self.kill()
                raise WorkerError(f"The job took more than {timeout:g} seconds.")
            result = self._pipe.recv()
        if isinstance(result, Exception):
            raise result
        return result

    @contextmanager
    def _noticing_death(self) -> Iterator[None]:
        try:
            yield
        except (EOFError, OSError) as error:
            self.kill()
            raise WorkerDiedError("The worker process died.") from error

    def kill(self) -> None:
        if self.alive:
            with suppress(OSError):  # It has just ended by itself.
                os.kill(self._process.pid, _KILL)
        self._process.join()


def _block_ctrl_c() -> None:
    """Ctrl-C reaches the whole process group. A child inherits this thread's mask, even while it imports."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # Its first start would lift the mask.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _serve(
    pipe: Connection, lifeline: Connection, niceness: int, initializer: Callable[[], None] | None
) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, args=(lifeline,), daemon=True).start()
    if initializer is not None:
        initializer()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_result_or_error(pipe.recv()))


def _result_or_error(job: Callable[[], Any]) -> Any:
    """Only errors that are known to pickle are sent as they are."""
    try:
        return job()
    except (Faults, BotError) as error:
        return error
    except GrimdeckError as error:
        plain = type(error) in (MoveError, RecordError, SetupError)
        return (type(error) if plain else GrimdeckError)(str(error))
    except Exception:
        return WorkerError(traceback.format_exc())


def _exit_with_parent(lifeline: Connection) -> None:
    """A parent that is killed cannot stop its workers, but the system closes its end of the lifeline."""
    wait([lifeline])
    os._exit(0)
