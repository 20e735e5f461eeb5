"""The games that grimdeck itself brings, whatever else is installed."""

from grimdeck.match.registry import find_game

GAME_NAMES = ("dark-trickery", "deabolik", "devacurse")


def our_games():
    return [find_game(name) for name in GAME_NAMES]
