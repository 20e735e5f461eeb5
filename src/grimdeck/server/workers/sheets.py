"""A worker's check of a card sheet that a profile is to keep."""

from grimdeck.engine.errors import SetupError
from grimdeck.engine.workshop import Row
from grimdeck.match.registry import find_game


def checked_rows(name: str, rows: list[Row]) -> list[Row]:
    game = find_game(name)
    if game.workshop is None:
        raise SetupError(f"{game.title} is not played with a card sheet.")
    return game.workshop.check_rows(rows)
