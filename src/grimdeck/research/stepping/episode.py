"""One game in a learner's terms: action numbers, observations and rewards."""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from grimdeck.engine.cells import Cells
from grimdeck.engine.encoding import Encoding
from grimdeck.engine.errors import SetupError
from grimdeck.engine.log import Log
from grimdeck.engine.menu import Menu
from grimdeck.engine.state import State
from grimdeck.match.match import Match
from grimdeck.match.setup import Setup


@final
class EncodedSetup:
    """A set-up with its encoding. It is pickled by way of the `Codec` that made it, if one did."""

    def __init__(self, setup: Setup, encoding: Encoding[Any], codec: Any = None) -> None:
        self.setup = setup
        self.encoding = encoding
        self.codec = codec
        # The same as the set-up's, but quicker to reach.
        self.game = setup.game
        self.rules = setup.rules
        self.players: i64 = setup.players
        self.cooperative: bool = setup.game.cooperative

    def __reduce__(self) -> tuple[Any, ...]:
        return self.codec._encoded, (self.setup,)

    def __deepcopy__(self, memo: object) -> "EncodedSetup":
        return self


@final
class Episode:
    """With a `match`, moves go through it, so that any bot can be asked and a record kept."""

    def __init__(
        self, table: EncodedSetup, state: State, log: Log | None, match: Match | None = None
    ) -> None:
        self.table = table
        self.encoding: Final = table.encoding
        self.state: Final = state
        self.log = log
        self.match = match
        self._can_update = False  # Whether there were only minor actions since `observe_again`.

    def __reduce__(self) -> tuple[Any, ...]:
        if self.match is not None:
            return episode_of, (self.table, self.match)
        return _resumed, (self.table, self.state, self.log)

    def numbers(self, seat: i64) -> list[int]:
        """The seat's legal actions, by their numbers in the action space."""
        return [self.number_of(action) for action in self.state.actions(seat)]

    def with_numbers(self, seat: i64, menu: Menu, offset: i64, found: vec[i64]) -> vec[i64]:
        """Appends `offset` plus each of an asked seat's `numbers`. Like `append`, this uses `found` up."""
        menu.clear()
        self.state.add_actions(menu, seat)
        for place in range(menu.count):
            found = append(found, offset + self.number_of(menu.at(place)))
        return found

    def number_of(self, action: i64) -> i64:
        number = self.encoding.number_of(action)
        if number < 0:
            move = self.state.spell(action)
            raise SetupError(
                f"The move {move!r} is legal, but is not among the actions of the game's encoding."
            )
        return number

    def allows(self, seat: i64, number: int) -> bool:
        if not 0 <= number < len(self.encoding.actions):
            return False
        return self.encoding.action_of(number) in self.state.actions(seat)

    def play(self, seat: i64, number: i64) -> None:
        self.apply(seat, self.encoding.action_of(number))

    def apply(self, seat: i64, action: i64) -> None:
        self._can_update = self._can_update and self.encoding.is_minor(self.state, action)
        if self.match is None:
            self.state.apply(seat, action)
        else:
            self.match._apply(seat, action)

    def observe(self, seat: i64, cells: Cells) -> None:
        self.encoding.observe_into(self.state, seat, self.log, cells)

    def observe_again(self, seat: i64, cells: Cells) -> None:
        """`observe` into cells that are in use. They must be the same, and untouched, at every call."""
        encoding = self.encoding
        if self._can_update:
            encoding.update_cells(self.state, seat, self.log, cells)
        else:
            cells.clear(encoding.fields[0], encoding.fields[-1])
            self.observe(seat, cells)
        self._can_update = True

    def observation_of(self, seat: i64) -> Cells:
        cells = Cells(self.encoding.size)
        self.observe(seat, cells)
        return cells

    def every_observation(self) -> Cells:
        """Each seat's, side by side."""
        cells = Cells(self.state.players * self.encoding.size)
        for seat in range(self.state.players):
            cells.start = seat * self.encoding.size
            self.observe(seat, cells)
        return cells

    def rewards(self) -> list[float]:
        """At the end, 1 for each of a team that won. Rivals share 1 among the winners, or all if none won."""
        state, rewards = self.state, [0.0] * self.state.players
        if state.to_move() < 0:
            winners = state.winners()
            if not self.table.cooperative and not winners:
                winners = list(range(state.players))
            for seat in winners:
                rewards[seat] = 1.0 if self.table.cooperative else 1.0 / len(winners)
        return rewards


def episode_of(table: EncodedSetup, match: Match) -> Episode:
    return Episode(table, match._state, match._log, match)


def plain_episode(match: Match) -> Episode:
    """In the encoding of the match's own set-up, which needs no codec."""
    return episode_of(EncodedSetup(match._setup, match._setup.encoding), match)


def _resumed(table: EncodedSetup, state: State, log: Log | None) -> Episode:
    state.log = log
    return Episode(table, state, log)
