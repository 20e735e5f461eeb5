"""One learner playing game after game, with bots in the other seats."""

from typing import Any, Final, final

from mypy_extensions import i64

from grimdeck.bots.suggestion import suggest
from grimdeck.engine.chance import FOR_BOTS, seeded
from grimdeck.engine.errors import SetupError
from grimdeck.research.stepping.episode import Episode, EpisodeFactory, rewards_of

ANY_SEAT: Final = -1
MAX_DEALS: Final = 1000


@final
class Learner:
    """`bots` go round from the learner's left. With none, the learner plays every seat."""

    def __init__(self, factory: EpisodeFactory, bots: list[Any], place: i64) -> None:
        self.factory = factory
        self.bots = bots
        self.place = place
        self.cooperative: bool = factory.setup.game.cooperative
        self.chance = seeded(factory.seed, FOR_BOTS)
        self.seat: i64 = 0
        self.episode: Episode = factory.deal()

    def sit_down(self) -> None:
        """Take a seat at the game that was dealt, and wait to be asked."""
        for _ in range(MAX_DEALS):
            players = self.episode.state.players
            self.seat = self.chance.below(players) if self.place == ANY_SEAT else self.place
            self._await_turn()
            if not self.is_over():
                return
            self.episode = self.factory.deal()
        raise SetupError(f"The learner was asked nothing in {MAX_DEALS} games. Give it another seat.")

    def next_game(self) -> None:
        self.episode = self.factory.deal()
        self.sit_down()

    def play(self, number: int) -> None:
        self.episode.apply(self.seat, self.episode.encoding.actions[number])
        self._await_turn()

    def is_over(self) -> bool:
        return self.episode.state.to_move() < 0

    def rewards(self) -> list[float]:
        return rewards_of(self.episode.state, self.cooperative)

    def _await_turn(self) -> None:
        state = self.episode.state
        mover = state.to_move()
        if not self.bots and mover >= 0:
            self.seat = mover
        while mover >= 0 and mover != self.seat:
            self.episode.apply(mover, self._action_of_bot(mover))
            mover = state.to_move()

    def _action_of_bot(self, seat: i64) -> i64:
        state, match = self.episode.state, self.episode.match
        bot = self.bots[(seat - self.seat - 1) % state.players]
        if match is None or bot == "random":
            return state.random_action(seat, self.chance)
        actions = state.actions(seat)
        return actions[0] if len(actions) == 1 else state.parse(suggest(match, seat, bot, self.chance.word()))
