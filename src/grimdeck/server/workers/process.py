"""One worker process, seen from both ends of its pipe."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import Any

from grimdeck.engine.errors import BotError, Faults, GrimdeckError


class WorkerError(Exception):
    """A job crashed or ran out of time, or its process died."""


class Worker:
    """Runs one job at a time. Its methods block, so they belong on a thread."""

    def __init__(self, humble: bool = False) -> None:
        # A fork would copy the server's threads, its sockets and the secrets of every table.
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_work, args=(far_end, humble), daemon=True)
        _hold_back_ctrl_c()
        self._process.start()
        far_end.close()

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def run(self, job: Callable[[], Any], seconds: float) -> Any:
        try:
            self._pipe.send(job)
            if not self._pipe.poll(seconds):
                self.stop()
                raise WorkerError(f"The job took more than {seconds:g} seconds.")
            answer = self._pipe.recv()
        except (EOFError, OSError) as error:
            self.stop()
            raise WorkerError("The worker process died.") from error
        if isinstance(answer, Exception):
            raise answer
        return answer

    def stop(self) -> None:
        self._process.kill()
        self._process.join()


def _hold_back_ctrl_c() -> None:
    """Ctrl-C goes to the whole process group. A child inherits this thread's mask, so it starts deaf."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # Its first start lifts the mask.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _work(pipe: Connection, humble: bool) -> None:
    if humble and sys.platform != "win32":
        os.nice(15)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    try:
        while True:
            pipe.send(_answer(pipe.recv()))
    except (EOFError, OSError):
        return


def _answer(job: Callable[[], Any]) -> Any:
    try:
        return job()
    except (Faults, BotError) as error:
        return error
    except GrimdeckError as error:
        return GrimdeckError(str(error))
    except Exception:
        return WorkerError(traceback.format_exc())


def _end_with_the_server() -> None:
    """A server that is killed cannot stop its workers, so each watches for that, in mid-job too."""
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
