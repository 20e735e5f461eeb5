"""Writes what a batch's step gives into the arrays that the caller reads."""

from typing import Any, final

from librt.vecs import append, vec
from mypy_extensions import i64

from grimdeck.engine.cells import Cells
from grimdeck.research.stepping.learner import Learner


@final
class Output:
    """A call of NumPy costs as much as several games' moves, so small writes go through memory views."""

    def __init__(self, buffers: Any, numpy: Any) -> None:
        """It takes some games' `Buffers`, and the module, since compiled code imports no extra."""
        self._from_buffer = numpy.frombuffer
        self._byte, self._number = numpy.dtype(numpy.uint8), numpy.dtype(numpy.int64)
        self._zero, self._one = numpy.zeros((), numpy.int8), numpy.ones((), numpy.int8)
        self._seats: Any = memoryview(buffers.seats).cast("B").cast("q")
        self._ended: Any = memoryview(buffers.ended)
        self._rewards: Any = memoryview(buffers.rewards)
        self._scores: Any = memoryview(buffers.scores)
        self._all_rewards: Any = memoryview(buffers.all_rewards.reshape(-1))
        self._players: i64 = buffers.all_rewards.shape[1]
        self._masks = buffers.masks.reshape(-1)
        self._observations = buffers.observations.reshape(-1)
        self._last_observations = buffers.last_observations
        # Few results and few cells of the masks are ever set, so only those are cleared.
        self._results = vec[i64]()
        self._legal = numpy.zeros(0, numpy.int64)

    def write_observations(self, start: int, stop: int, cells: Cells) -> None:
        self._observations[start:stop] = self._from_buffer(cells.words, self._byte, stop - start)

    def write_last_observation(self, game: int, cells: Cells) -> None:
        self._last_observations[game] = self._from_buffer(cells.words, self._byte, cells.size)

    def write_questions(self, seats: Any, legal: Any) -> None:
        """Buffers of each game's seat, and of the legal actions' places in the masks, laid end to end."""
        self._seats[:] = seats
        self._masks[self._legal] = self._zero
        self._legal = self._from_buffer(legal, self._number)
        self._masks[self._legal] = self._one

    def write_result(self, game: i64, learner: Learner) -> None:
        self._results = append(self._results, game)
        episode, seat = learner.episode, learner.seat
        self._set_result(game, True, seat, episode.rewards(), float(episode.state.scores()[seat]))

    def clear_results(self) -> None:
        for game in self._results:
            self._set_result(game, False, 0, [0.0] * self._players, 0.0)
        self._results = vec[i64]()

    def _set_result(self, game: i64, ended: bool, seat: i64, rewards: list[float], score: float) -> None:
        self._ended[game], self._rewards[game], self._scores[game] = ended, rewards[seat], score
        for other in range(self._players):
            self._all_rewards[game * self._players + other] = rewards[other]
