"""The games that are installed."""

from functools import cache
from importlib import import_module
from typing import Any

from grimdeck.engine.game import Game
from grimdeck.engine.reading import named

GAME_NAMES = ("dark-trickery", "deabolik", "devacurse")


def all_games() -> list[Game[Any]]:
    return [_imported(name) for name in GAME_NAMES]


def find_game(name: object) -> Game[Any]:
    return _imported(GAME_NAMES[named("game", name, GAME_NAMES)])


def folder_of(name: str) -> str:
    """The name of a game's own folder or module, in each layer that has one."""
    return name.replace("-", "_")


@cache
def _imported(name: str) -> Game[Any]:
    game: Game[Any] = import_module(f"grimdeck.games.{folder_of(name)}.game").GAME
    return game
