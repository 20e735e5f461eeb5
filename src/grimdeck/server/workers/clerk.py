"""Work that anyone can ask for. It has workers of its own, so that it never delays a bot."""

import logging
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from grimdeck.server.errors import UnavailableError
from grimdeck.server.workers.pool import Pool
from grimdeck.server.workers.process import WorkerError

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")


class Clerk:
    def __init__(self, errand: str, workers: int, line: int, humble: bool = False) -> None:
        """`errand` names one job in messages, and `line` is how many may be unfinished at once."""
        self._errand = errand
        self._pool = Pool(workers, humble=humble)
        self.line = line

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._pool.unfinished >= self.line:
            raise UnavailableError(f"The server is too busy for this {self._errand}. Try again in a moment.")
        try:
            return await self._pool.run(job, *args, **kwargs)
        except WorkerError as error:
            log.error("A %s failed: %s", self._errand, error)
            raise UnavailableError(
                f"The server could not finish this {self._errand}. Its log says why."
            ) from error

    def close(self) -> None:
        self._pool.close()
