"""What a hint or a review needs to be told about a game."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from grimdeck.engine.game import Game
from grimdeck.engine.log import Json
from grimdeck.engine.words import counted
from grimdeck.match.catalogue import GAME_NAMES, find_game, folder_of

Future = list[Json]
"""The events that a seat saw follow a move, in one sampled world."""


class Coach:
    """A game's words for advice. It is given a seat's view and imagined futures, never the true state."""

    def can_judge(self, view: Json, move: str) -> bool:
        """Whether simulations show what this move is worth. They stop too soon for one that pays off late."""
        return True

    def label(self, view: Json, move: str) -> str:
        """A move as a person would say it."""
        return move.capitalize()

    def stage(self, view: Json) -> str:
        """The part of the game, such as "Round 2"."""
        return ""

    def settles(self, event: Json) -> bool:
        """Whether a future has gone far enough to explain the move, once it holds this event."""
        return True

    def rest_of(self, move: str, future: Future) -> list[str]:
        """The small moves that finish this one, such as an offer's terms."""
        return []

    def reason(self, view: Json, move: str, futures: Sequence[Future]) -> str:
        """A sentence or two on what the move tends to lead to."""
        return ""


class PlainCoach(Coach):
    """For a game from outside."""

    def __init__(self, game: Game[Any], players: int) -> None:
        self._game = game
        self._players = players

    def stage(self, view: Json) -> str:
        layout = self._game.layout(view, [""] * self._players)
        return layout.stage if layout else ""


def coach_for(game: str, players: int) -> Coach:
    if game not in GAME_NAMES:
        return PlainCoach(find_game(game), players)
    coach: Coach = import_module(f"grimdeck.bots.{folder_of(game)}.coach").COACH
    return coach


def first_of(future: Future, kind: str) -> Json | None:
    return next((event for event in future if event["type"] == kind), None)


def how_often(times: int, futures: int) -> str:
    """No more exactly than a few dozen futures can tell."""
    tenths = round(10 * times / futures)
    if tenths in (0, 10):
        return "almost always" if tenths else "hardly ever"
    return "about half the time" if tenths == 5 else f"about {counted(tenths, 'time')} in 10"
