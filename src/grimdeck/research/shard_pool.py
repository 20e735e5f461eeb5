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
        self._remotes = [RepeatingWorker([_check_actions, _step]) for _ in self.shares[:-1]]
        settings = cloudpickle.dumps((codec, seating)) if self._remotes else b""
        with TemporaryDirectory(prefix="grimdeck-", ignore_cleanup_errors=True) as folder:
            path = Path(folder, "buffers")
            self.buffers = Buffers(codec, games, dtype, path if self._remotes else None)
            for remote, share in zip(self._remotes, self.shares, strict=False):
                remote.start(partial(_attach, settings, next_step, share, (games, dtype, path)))
            for remote in self._remotes:
                remote.result()
        self._own = Shard(codec, seating, next_step, self.buffers, self.shares[-1])

    def check_actions(self) -> None:
        """Unless this raises, `step` must follow."""
        self.interrupted = True
        for remote in self._remotes:
            remote.repeat()
        self._finish(self._own.check_actions, is_last=False)

    def step(self) -> None:
        for remote in self._remotes:
            remote.repeat()
        self._finish(self._own.step)

    def call_all(self, method: str, by_game: Sequence[object] | None = None, *arguments: object) -> list[Any]:
        """Each shard is given its own games' part of `by_game`, if there is one, and then the arguments."""
        self.check_process()
        parts = [
            () if by_game is None else (by_game[games.start : games.stop], *arguments)
            for games in self.shares
        ]
        self.interrupted = True
        for remote, part in zip(self._remotes, parts, strict=False):
            remote.start(partial(_call, method, cloudpickle.dumps(part)))
        own, *others = self._finish(partial(getattr(self._own, method), *parts[-1]))
        return [*map(cloudpickle.loads, others), own]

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

    def _finish(self, own: Callable[[], Any], is_last: bool = True) -> list[Any]:
        """Does the caller's share, and then reads the workers' answers. An error waits until all are read."""
        answers, errors = [], {}
        for shard in (-1, *range(len(self._remotes))):
            try:
                answers.append(own() if shard < 0 else self._remotes[shard].result())
            except GrimdeckError as error:
                errors[self.shares[shard].start] = error
        if errors:
            for remote in self._remotes:
                remote.stop()
            self.interrupted = False
            raise errors[min(errors)]
        self.interrupted = not is_last
        return answers


_OF_THIS_WORKER: list[Shard] = []


def _attach(settings: bytes, next_step: bool, games: range, buffers: tuple[int, DTypeLike, Path]) -> None:
    """A bot may be a function of the caller's script, which only cloudpickle can send."""
    codec, seating = cloudpickle.loads(settings)
    _OF_THIS_WORKER.append(Shard(codec, seating, next_step, Buffers(codec, *buffers), games))


def _check_actions() -> None:
    _OF_THIS_WORKER[0].check_actions()


def _step() -> None:
    _OF_THIS_WORKER[0].step()


def _call(method: str, arguments: bytes) -> bytes:
    return bytes(cloudpickle.dumps(getattr(_OF_THIS_WORKER[0], method)(*cloudpickle.loads(arguments))))
