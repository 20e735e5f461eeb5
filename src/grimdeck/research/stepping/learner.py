"""One learner playing game after game, with bots in the other seats."""

from typing import Any, Final, final

from mypy_extensions import i64

from grimdeck.bots.player import Player
from grimdeck.bots.registry import find_player
from grimdeck.bots.suggestion import suggest
from grimdeck.engine.chance import FOR_BOTS, Chance, seeded
from grimdeck.engine.errors import SetupError
from grimdeck.match.information_set import BeliefTracker
from grimdeck.research.stepping.dealer import Dealer
from grimdeck.research.stepping.episode import Episode

ANY_SEAT: Final = -1
MAX_DEALS: Final = 1000


@final
class Learner:
    """`bots` go round from the learner's left. With none, the learner plays every seat."""

    def __init__(
        self, dealer: Dealer, bots: list[Any], place: i64, chance: Chance, episode: Episode, seat: i64
    ) -> None:
        self.episode = episode
        self.seat = seat
        self._plays_every_seat = not bots
        self.dealer = dealer
        self.bots = bots
        self.place = place
        self.chance = chance
        self._is_random = [bot == "random" for bot in bots]
        # These two serve one game, and are made when a bot first has a choice in it.
        self._beliefs: BeliefTracker | None = None
        self._players: list[Player | None] = []

    def __reduce__(self) -> tuple[Any, ...]:
        return Learner, (self.dealer, self.bots, self.place, self.chance, self.episode, self.seat)

    def join_game(self) -> None:
        """Pick a seat and play to its first question. A game that never asks it is dealt anew."""
        for _ in range(MAX_DEALS):
            self._beliefs = None
            self.seat = (
                self.chance.below(self.episode.state.players) if self.place == ANY_SEAT else self.place
            )
            if self._await_turn():
                return
            self.episode = self.dealer.deal()
        raise SetupError(f"The learner was asked nothing in {MAX_DEALS} games. Give it another seat.")

    def next_game(self) -> None:
        self.episode = self.dealer.deal()
        self.join_game()

    def play(self, number: i64) -> bool:
        """False if the game is then over."""
        self.episode.play(self.seat, number)
        return self._await_turn()

    def is_over(self) -> bool:
        return self.episode.state.to_move() < 0

    def _await_turn(self) -> bool:
        state = self.episode.state
        mover = state.to_move()
        if self._plays_every_seat and mover >= 0:
            self.seat = mover
        while mover >= 0 and mover != self.seat:
            self.episode.apply(mover, self._action_of_bot(mover))
            mover = state.to_move()
        return mover >= 0

    def _action_of_bot(self, seat: i64) -> i64:
        episode, state = self.episode, self.episode.state
        place = (seat - self.seat - 1) % state.players
        if self._is_random[place]:
            return state.random_action(seat, self.chance)
        actions = state.actions(seat)
        if len(actions) == 1:
            return actions[0]
        beliefs = self._beliefs or self._prepare_bots()
        if (player := self._players[place]) is not None:
            return player.choose(beliefs.information_set(seat), seat, self.chance)
        assert episode.match is not None
        return state.parse(suggest(episode.match, seat, self.bots[place], self.chance.word()))

    def _prepare_bots(self) -> BeliefTracker:
        setup, state, log = self.episode.table.setup, self.episode.state, self.episode.log
        assert log is not None
        self._players = [
            find_player(bot, setup, (self.seat + 1 + place) % state.players)
            for place, bot in enumerate(self.bots)
        ]
        self._beliefs = beliefs = BeliefTracker(setup, state, log)
        return beliefs


def seated_learner(dealer: Dealer, bots: list[Any], place: i64) -> Learner:
    """At its first question."""
    chance = seeded(dealer.seed, FOR_BOTS)
    learner = Learner(dealer, bots, place, chance, dealer.deal(), 0)
    learner.join_game()
    return learner
