"""Many learners' games, stepped by one call."""

from typing import final

from mypy_extensions import i64, u8

from grimdeck.engine.encoding import Cells
from grimdeck.research.stepping.episode import Episode
from grimdeck.research.stepping.learner import Learner


@final
class FinishedGame:
    """A game that a step ended: its place in the batch, the learner's seat, and each seat's reward."""

    def __init__(self, place: int, learner: Learner) -> None:
        self.place = place
        self.seat: int = learner.seat
        self.episode: Episode = learner.episode
        self.rewards = learner.rewards()


@final
class Batch:
    """`observations`, `masks` and `seats` have a row for each game. `finished` are the last step's."""

    def __init__(self, learners: list[Learner]) -> None:
        self.learners = learners
        self.finished: list[FinishedGame] = []
        self.observations, self.masks, self.seats = Cells(0), Cells(0), Cells(0)
        self._observe()

    def step(self, numbers: list[int]) -> i64:
        """Returns -1, or else the place of the first action that is not legal, with no game changed."""
        for place, learner in enumerate(self.learners):
            if not learner.episode.allows(learner.seat, numbers[place]):
                return place
        self.finished = []
        for place, learner in enumerate(self.learners):
            learner.play(numbers[place])
            if learner.is_over():
                self.finished.append(FinishedGame(place, learner))
                learner.next_game()
        self._observe()
        return -1

    def _observe(self) -> None:
        encoding, games = self.learners[0].episode.encoding, i64(len(self.learners))
        size, actions = encoding.size, i64(len(encoding.actions))
        self.observations, self.masks, self.seats = Cells(games * size), Cells(games * actions), Cells(games)
        for place in range(games):
            learner = self.learners[place]
            self.observations.start, self.masks.start = place * size, place * actions
            learner.episode.observe(learner.seat, self.observations)
            learner.episode.mask(learner.seat, self.masks)
            self.seats.values[place] = u8(learner.seat)
