"""The processes that play a batch's shards, and the buffers that they share."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cloudpickle
from numpy.typing import DTypeLike

from grimdeck.engine.errors import GrimdeckError, MoveError
from grimdeck.research.buffers import Buffers
from grimdeck.research.codec import Codec
from grimdeck.research.seating import Seating
from grimdeck.research.shard import Shard
from grimdeck.workers.repeating import RepeatingWorker


class ShardPool:
    """The caller plays the last share, while the workers play theirs."""

    def __init__(
        self, codec: Codec, seating: Seating, next_step: bool, games: int, dtype: DTypeLike, workers: int
    ) -> None:
        self.shares = [range(*ends) for ends in pairwise(games * n // workers for n in range(workers + 1))]
        self.interrupted = False
        """Whether some answers were not read. Ctrl-C may cut a message in two, so the workers must go."""
        self._process_id = os.getpid()
        self._remotes = [RepeatingWorker(_step) for _ in self.shares[:-1]]
        with TemporaryDirectory(prefix="grimdeck-", ignore_cleanup_errors=True) as folder:
            path = Path(folder, "buffers")
            self.buffers = Buffers(codec, games, dtype, path if self._remotes else None)
            for remote, share in zip(self._remotes, self.shares, strict=False):
                settings = cloudpickle.dumps((codec, seating))
                remote.start(partial(_attach, settings, next_step, share, (games, dtype, path)))
            for remote in self._remotes:
                remote.result()
        self._own = Shard(codec, seating, next_step, self.buffers.rows(self.shares[-1]))
        self._step_results = [self._own.step, *(remote.result for remote in self._remotes)]

    def step(self) -> None:
        self.interrupted = True
        for remote in self._remotes:
            remote.repeat()
        self._gather(self._step_results)

    def call_all(self, method: str, by_game: Sequence[object] | None = None, *arguments: object) -> list[Any]:
        """Each shard is given its own games' part of `by_game`, if there is one, and then the arguments."""
        self.check_process()
        self.interrupted = True
        results = [
            self._start(
                shard, method, () if by_game is None else (by_game[share.start : share.stop], *arguments)
            )
            for shard, share in enumerate(self.shares)
        ]
        return self._gather(results[::-1])[::-1]  # The caller plays its share before it waits.

    def why_not(self, place: int, number: int) -> str:
        shard = next(index for index, share in enumerate(self.shares) if place in share)
        self.interrupted = True
        result = self._start(shard, "why_not", (place - self.shares[shard].start, number))
        return str(self._gather([result])[0])

    def check_process(self) -> None:
        if self._remotes and os.getpid() != self._process_id:
            raise MoveError(
                "This batch's workers and arrays belong to the process that forked this one. "
                "Make a batch here, or send this one as a pickle."
            )

    def close(self) -> None:
        if os.getpid() == self._process_id:
            for remote in self._remotes:
                remote.worker.kill()

    def _start(self, shard: int, method: str, arguments: tuple[object, ...]) -> Callable[[], Any]:
        """Returns a function that gives the result. The caller's own shard does its work only then."""
        if shard == len(self._remotes):
            return partial(getattr(self._own, method), *arguments)
        remote = self._remotes[shard]
        remote.start(partial(_call, method, cloudpickle.dumps(arguments)))
        return lambda: cloudpickle.loads(remote.result())

    def _gather(self, results: list[Callable[[], Any]]) -> list[Any]:
        """An error waits until every answer is read."""
        answers, errors = [], []
        for result in results:
            try:
                answers.append(result())
            except GrimdeckError as error:
                errors.append(error)
        self.interrupted = False
        if errors:
            raise errors[0]
        return answers


_OF_THIS_WORKER: list[Shard] = []


def _attach(settings: bytes, next_step: bool, games: range, buffers: tuple[int, DTypeLike, Path]) -> None:
    """A bot may be a function of the caller's script, which only cloudpickle can send."""
    codec, seating = cloudpickle.loads(settings)
    _OF_THIS_WORKER.append(Shard(codec, seating, next_step, Buffers(codec, *buffers).rows(games)))


def _step() -> None:
    _OF_THIS_WORKER[0].step()


def _call(method: str, arguments: bytes) -> bytes:
    return bytes(cloudpickle.dumps(getattr(_OF_THIS_WORKER[0], method)(*cloudpickle.loads(arguments))))
