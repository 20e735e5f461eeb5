"""Our own set and its starter decks. Each is read once, and every caller gets a copy."""

from functools import cache
from importlib.resources import files

from grimdeck.engine.workshop import Row, Starter
from grimdeck.games.devacurse.sheets.deck_lists import read_deck
from grimdeck.games.devacurse.sheets.sheet import read_sheet

_SETS = files("grimdeck.games.devacurse") / "sets"


def our_rows() -> list[Row]:
    return [card.copy() for card in _rows()]


def starters() -> list[Starter]:
    return [starter._replace(cards=starter.cards.copy()) for starter in _starters()]


@cache
def _rows() -> list[Row]:
    return read_sheet((_SETS / "cards.csv").read_bytes())


@cache
def _starters() -> list[Starter]:
    """A starter's list opens with two comments: its title and its plan."""
    found = []
    for path in sorted((_SETS / "starters").iterdir(), key=lambda path: path.name):
        if path.name.endswith(".txt"):
            text = path.read_text("utf-8")
            title, plan = (line.removeprefix("#").strip() for line in text.splitlines()[:2])
            found.append(Starter(path.name.removesuffix(".txt"), title, plan, read_deck(text, _rows())))
    return found
