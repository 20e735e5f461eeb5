"""The statistics that a game reports to the lab about one play of it. The defaults fit any game."""

from collections.abc import Mapping, Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from grimdeck.engine.log import Json
from grimdeck.engine.state import State

S = TypeVar("S", bound=State)


class Measure(NamedTuple):
    """A column of a run's table of games or of seats. Its value is None where it does not apply.

    | kind | value | of a game, the report gives | of a seat, it gives |
    | `count` | int | the mean and the spread | the mean, and the winners' mean |
    | `flag` | bool | how often it holds | how often such a seat wins |
    | `outcome` | str | each value's share | each value's win rate |
    | `condition` | str | each value's win rate | each value's win rate |
    """

    name: str
    kind: Literal["count", "flag", "outcome", "condition"]
    label: str
    """A noun, such as "Losing gate" or "The Overlord". A game's flag is a clause: "The deck runs out"."""


class CardUse(NamedTuple):
    seat: int
    card: str
    copies: int | None
    """How many its deck holds, if the seat draws blind from a deck of its own."""
    gained: int
    played: int | None
    """None for a card that is never played, but works by itself."""


class Reading(NamedTuple):
    game: Sequence[object] = ()
    """A value for each of `Measures.of_game`."""
    seats: Sequence[Sequence[object]] = ()
    """For each seat, a value for each of `Measures.of_seat`."""
    cards: Sequence[CardUse] = ()
    order: Sequence[int] = ()
    """The seats in starting order. If left out, it is round the table from the first that was asked."""


class Measures(Generic[S]):
    of_game: tuple[Measure, ...] = ()
    of_seat: tuple[Measure, ...] = ()
    reads_events = False
    """Whether `read` needs the events. Random games are many times quicker without."""
    round_name = "round"
    lead_unit = "points"
    lead_help = "The leader is the player with the highest score."
    card_verbs = ("gained", "played")
    removable: Mapping[str, Sequence[str]] = {}
    """The names that `without` takes, in groups such as "cards"."""

    def round_of(self, state: S) -> int:
        """The present round, from 1, or 0 in a game with none. The lead is looked at whenever it changes."""
        return 0

    def race(self, state: S) -> Sequence[float]:
        """How far each seat has come. A co-operative game gives two figures: the table's, and its foe's."""
        return state.scores()

    def read(self, state: S, events: Sequence[Json]) -> Reading:
        """The measures of a game that is over. The events hold their secrets, and must not be changed."""
        return Reading()

    def without(self, options: Json, name: str) -> Json:
        """The options with one of `removable` left out of the game."""
        raise NotImplementedError
