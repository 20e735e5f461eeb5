"""Our games at every player count, and the conformance suite's ways to play them at random."""

from importlib import import_module

import pytest

from grimdeck.conformance import Conformance
from grimdeck.conformance.subject import everything, finished, random_move, viewers
from tests.our_games import our_games

__all__ = [
    "every_table",
    "everything",
    "finished",
    "moments",
    "random_move",
    "subject_of",
    "suite_of",
    "viewers",
]

every_table = pytest.mark.parametrize(
    ("game", "players"),
    [
        (game.name, players)
        for game in our_games()
        for players in range(game.min_players, game.max_players + 1)
    ],
)


def subject_of(game):
    """The module in which a game's tests say how to check its material and make twins."""
    return import_module(f"tests.games.{game.replace('-', '_')}.subject")


def suite_of(name):
    subject = subject_of(name)

    class Suite(Conformance):
        game = name
        options = subject.OPTIONS
        longest_game = subject.LONGEST_GAME
        revealing_events = subject.REVEALING_EVENTS
        check_material = staticmethod(subject.check_material)
        twin_positions = staticmethod(subject.twin_positions)

    return Suite


def moments(game, players, seed=0, every=1):
    return suite_of(game)()._moments(players, seed, every)
