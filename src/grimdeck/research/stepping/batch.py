"""Many learners' games, stepped by one call."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.engine.cells import Cells
from grimdeck.engine.menu import Menu
from grimdeck.research.stepping.learner import Learner
from grimdeck.research.stepping.output import Output

_BLOCK: Final = 1 << 17  # Observations are built so many bytes at a time, to stay in the processor's cache.


@final
class Batch:
    """A game that ends is dealt anew at once, or with `next_step` in place of its next action."""

    def __init__(self, learners: list[Learner], next_step: bool, output: Output) -> None:
        self.learners: Final = vec[Learner](learners)
        self._next_step = next_step
        self._output = output
        self._menu: Final = Menu()
        # The legal actions' places in all the masks, laid end to end, and where each game's start.
        self._legal = vec[i64]()
        self._starts = vec[i64]([0] * (len(learners) + 1))
        encoding = learners[0].episode.encoding
        self._size = encoding.size
        self._actions: i64 = len(encoding.actions)
        # If the encoding can update observations, they are all kept here. Otherwise these cells stay blank.
        self._keeps_cells = encoding.has_minor_actions
        fitting = max(1, _BLOCK // max(int(self._size), 1))
        self._block: i64 = len(learners) if self._keeps_cells else min(len(learners), fitting)
        self._cells = Cells(self._block * self._size)

    def start(self) -> None:
        """Writes the games as they stand."""
        self._advance(vec[i64]())
        for place, learner in enumerate(self.learners):
            if learner.is_over():
                self._output.write_result(place, learner)

    def first_illegal(self, actions: Any) -> i64:
        """The first game whose action in a buffer is not legal, or -1. One that is over takes any."""
        legal, starts = self._legal, self._starts
        for game, number in enumerate(vec[i64](actions)):
            is_legal = starts[game] == starts[game + 1] and self.learners[game].is_over()
            for at in range(starts[game], starts[game + 1]):
                is_legal |= legal[at] - game * self._actions == number
            if not is_legal:
                return game
        return -1

    def step(self, actions: Any) -> None:
        """Plays a buffer of legal actions, one a game."""
        self._advance(vec[i64](actions))

    def _advance(self, numbers: vec[i64]) -> None:
        """Each game is observed just after its move, while it is still in the processor's cache."""
        output, games = self._output, len(self.learners)
        output.clear_results()
        seats, legal = vec[i64]([0] * games), vec[i64](capacity=2 * len(self._legal))
        first: i64 = 0
        while first < games:
            last = min(first + self._block, games)
            cells = self._cells if self._keeps_cells else self._cells.copy()
            for place in range(first, last):
                learner = self.learners[place]
                if len(numbers):
                    self._play(place, learner, numbers[place])
                episode, seat = learner.episode, learner.seat
                seats[place], cells.start = seat, (place - first) * self._size
                if self._keeps_cells:
                    episode.observe_again(seat, cells)
                else:
                    episode.observe(seat, cells)
                if not (self._next_step and learner.is_over()):
                    legal = episode.with_numbers(seat, self._menu, place * self._actions, legal)
                self._starts[place + 1] = len(legal)
            output.write_observations(first * self._size, last * self._size, cells)
            first = last
        self._legal = legal
        output.write_questions(seats, legal)

    def _play(self, place: i64, learner: Learner, number: i64) -> None:
        if self._next_step and learner.is_over():
            learner.next_game()
        elif not learner.play(number):
            self._output.write_result(place, learner)
            if not self._next_step:
                self._output.write_last_observation(place, learner.episode.observation_of(learner.seat))
                learner.next_game()
