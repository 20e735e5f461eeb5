"""One game in a learner's terms: action numbers, observations and rewards."""

from typing import Any, final

from mypy_extensions import i64

from grimdeck.engine.audience import only
from grimdeck.engine.chance import FOR_DEALING, Chance, seeded
from grimdeck.engine.encoding import Cells, Encoding
from grimdeck.engine.errors import SetupError
from grimdeck.engine.log import Log
from grimdeck.engine.memory import Memory
from grimdeck.engine.state import State
from grimdeck.match.match import Match, dealt_match
from grimdeck.match.setup import Setup


@final
class Episode:
    """With a `match`, moves go through it, so that bots can be asked and a record kept."""

    def __init__(self, encoding: Encoding[Any], state: State, log: Log | None, match: Match | None) -> None:
        self.encoding = encoding
        self.state = state
        self.log = log
        self.match = match
        self.memories = [Memory(only(seat)) for seat in range(state.players)]

    def numbers(self, seat: i64) -> list[int]:
        """The seat's legal actions, by their numbers in the action space."""
        return [self.number_of(action) for action in self.state.actions(seat)]

    def number_of(self, action: int) -> int:
        number = self.encoding.numbers.get(action)
        if number is None:
            move = self.state.spell(action)
            raise SetupError(
                f"The move {move!r} is legal, but is not among the actions of the game's encoding."
            )
        return number

    def allows(self, seat: i64, number: int) -> bool:
        actions = self.encoding.actions
        return 0 <= number < len(actions) and actions[number] in self.state.actions(seat)

    def apply(self, seat: i64, action: i64) -> None:
        if self.match is None:
            self.state.apply(seat, action)
        else:
            self.match._apply(seat, action)

    def observe(self, seat: i64, cells: Cells) -> None:
        memory = self.memories[seat]
        if self.log is not None and self.encoding.remembers:
            if self.match is None:
                self._drain_log(self.log)
            else:
                memory.catch_up(self.log)
        self.encoding.observe(self.state, seat, memory, cells)

    def _drain_log(self, log: Log) -> None:
        """If logs were kept, a batch would spend most of its time in the garbage collector."""
        if log.clues:
            for memory in self.memories:
                memory.finish(log)
            log.clues.clear()
        log.events.clear()

    def mask(self, seat: i64, cells: Cells) -> None:
        for action in self.state.actions(seat):
            cells.values[cells.start + self.number_of(action)] = 1

    def observation_of(self, seat: i64) -> Cells:
        cells = Cells(self.encoding.size)
        self.observe(seat, cells)
        return cells

    def mask_of(self, seat: i64) -> Cells:
        cells = Cells(len(self.encoding.actions))
        self.mask(seat, cells)
        return cells


def episode_of(encoding: Encoding[Any], match: Match) -> Episode:
    return Episode(encoding, match._state, match._log, match)


def rewards_of(state: State, cooperative: bool) -> list[float]:
    """At the end, 1 for each of a team that won. Rivals share 1 among the winners, or among all if none."""
    if state.to_move() >= 0:
        return [0.0] * state.players
    winners = state.winners()
    if not cooperative and not winners:
        winners = list(range(state.players))
    return [
        0.0 if seat not in winners else 1.0 if cooperative else 1.0 / len(winners)
        for seat in range(state.players)
    ]


@final
class EpisodeFactory:
    """Deals game after game. The first is what `start` deals for the seed, which fixes the rest too."""

    def __init__(self, setup: Setup, encoding: Encoding[Any], seed: int, recorded: bool) -> None:
        self.setup = setup
        self.encoding = encoding
        self.recorded = recorded
        self.seed = seed
        self._last_seed = seed

    def deal(self) -> Episode:
        self._last_seed, self.seed = self.seed, fresh_seed(seeded(self.seed, FOR_DEALING).fork(1))
        if self.recorded:
            return self.replay([])
        log = Log() if self.encoding.remembers else None
        return Episode(self.encoding, self.setup.begin(self._last_seed, log), log, None)

    def replay(self, actions: list[int]) -> Episode:
        """The last game that was dealt, after these actions, and with a match."""
        episode = episode_of(self.encoding, dealt_match(self.setup, self._last_seed))
        for action in actions:
            episode.apply(episode.state.to_move(), action)
        return episode


def fresh_seed(chance: Chance) -> int:
    """60 bits, which compiled code holds without making an object."""
    return chance.word() << 28 | chance.word() >> 4
