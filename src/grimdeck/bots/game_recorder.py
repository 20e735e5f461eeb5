"""Records a game's moves, its real choices and who leads. It is compiled, to keep random games quick."""

from typing import Any, final

from mypy_extensions import i64

from grimdeck.engine.chance import Chance
from grimdeck.engine.state import State
from grimdeck.match.record import MAX_MOVES


@final
class GameRecorder:
    def __init__(self, game: Any, players: int, measuring: bool) -> None:
        """Unless it is `measuring`, it records only the moves."""
        self.measuring = measuring
        self.wants_events: bool = measuring and game.measures.reads_events
        self._forced = game.forced
        self._round_of = game.measures.round_of
        self._race = game.measures.race
        self.seats: list[int] = []
        self.actions: list[int] = []
        self.made: i64 = 0
        """How many of those moves were made. A further one raised."""
        self.choices = [0] * players
        self.moves_offered: i64 = 0
        """At all the real choices together."""
        self.round = 0
        self.races: list[Any] = []
        """The race as each round began."""

    def record_move(self, state: State, seat: int, action: int, legal: list[int]) -> None:
        """A move that is about to be made."""
        if self.made == MAX_MOVES:  # A game that outlasts a record is taken to be endless.
            raise RuntimeError(f"The game has not ended after {MAX_MOVES} moves.")
        if self.measuring:
            now: int = self._round_of(state)
            if now != self.round:
                self.round = now
                self.races.append(self._race(state))
            if len(legal) > 1 and self._forced(state, seat, legal) is None:
                self.choices[seat] += 1
                self.moves_offered += len(legal)
        self.seats.append(seat)
        self.actions.append(action)

    def play_at_random(self, state: State, chance: Chance) -> None:
        """The same game as `State.play_at_random`."""
        seat = state.to_move()
        while seat >= 0:
            legal = state.actions(seat)
            action = legal[chance.below(len(legal))]
            self.record_move(state, seat, action, legal)
            state.apply(seat, action)
            self.made += 1
            seat = state.to_move()
