"""Devacurse's card sheets and deck lists. This module is the game's `Workshop`."""

from grimdeck.engine.workshop import DeckLimits, Row, slug_of
from grimdeck.games.devacurse.sheets.card_format import CARD_FORMAT, LIBRARY
from grimdeck.games.devacurse.sheets.editing import blank, numbers_on, renumbered
from grimdeck.sheets.normalize import name_key
from grimdeck.sheets.text import caveat
from grimdeck.sheets.writing import write_sheet

__all__ = [
    "blank",
    "card_pool",
    "caveat",
    "check_deck",
    "check_rows",
    "deck_limits",
    "describe",
    "name_key",
    "numbers_on",
    "our_rows",
    "read_deck",
    "read_sheet",
    "renumbered",
    "slug_of",
    "starters",
    "write_sheet",
]

read_sheet = LIBRARY.read_sheet
check_rows = LIBRARY.check_rows
read_deck = LIBRARY.read_deck
check_deck = LIBRARY.check_deck
card_pool = LIBRARY.card_pool
our_rows = LIBRARY.our_rows
starters = LIBRARY.starters


def deck_limits() -> DeckLimits:
    return CARD_FORMAT.deck_limits


def describe(row: Row) -> str:
    """A card in one line."""
    body = f"{row['power']}/{row['health']}" if row["power"] else ""
    facts = [f"{row['element']} {row['type']}", f"cost {row['cost']}", body, *row["skills"].split()]
    return f"{row['name']}: {', '.join(filter(None, facts))}. {row['effect']}".strip()
