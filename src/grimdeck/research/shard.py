"""The share of a batch's games that one process plays."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from grimdeck.engine.errors import MoveError
from grimdeck.research.buffers import Buffers
from grimdeck.research.codec import Codec, as_bytes
from grimdeck.research.scenario import Scenario
from grimdeck.research.seating import Seating
from grimdeck.research.stepping.batch import Batch
from grimdeck.research.stepping.learner import Learner
from grimdeck.research.stepping.output import Output


def in_game(game: int, error: MoveError) -> MoveError:
    return MoveError(f"In game {game} of the batch: {error}")


class Shard:
    def __init__(
        self, codec: Codec, seating: Seating, next_step: bool, buffers: Buffers, games: range
    ) -> None:
        self._games, buffers = games, buffers.rows(games)
        self._codec, self._seating, self._next_step = codec, seating, next_step
        self._actions, self._output = buffers.actions.data, Output(buffers, np)
        self._batch: Batch | None = None

    def reset(self, seeds: Sequence[int | None], scenario: Scenario) -> None:
        learners: Sequence[Learner | None] = self.learners() or [None] * len(seeds)
        self.resume(
            [self._seating.reset(each, scenario, seed) for each, seed in zip(learners, seeds, strict=True)]
        )

    def learners(self) -> list[Learner]:
        return [] if self._batch is None else list(self._batch.learners)

    def resume(self, learners: list[Learner]) -> None:
        self._batch = Batch(learners, self._next_step, self._output)
        self._batch.start()

    def check_actions(self) -> None:
        """The masks are not consulted, since the caller may have written to them."""
        assert self._batch is not None
        if (place := self._batch.first_illegal(self._actions)) >= 0:
            learner = self.learners()[place]
            try:
                self._codec._refuse(learner.episode, learner.seat, self._actions[place])
            except MoveError as error:
                raise in_game(self._games[place], error) from None

    def step(self) -> None:
        assert self._batch is not None
        self._batch.step(self._actions)

    def states(self) -> NDArray[np.uint8]:
        return np.array([as_bytes(learner.episode.every_observation()) for learner in self.learners()])
