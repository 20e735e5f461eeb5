"""Devacurse's card sheets and deck lists. This module is the game's `Workshop`."""

from grimdeck.engine.workshop import DeckLimits, Row, slug_of
from grimdeck.games.devacurse.sheets.card_format import CARD_FORMAT, CARD_SET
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

read_sheet = CARD_SET.read_sheet
check_rows = CARD_SET.check_rows
read_deck = CARD_SET.read_deck
check_deck = CARD_SET.check_deck
card_pool = CARD_SET.card_pool
our_rows = CARD_SET.our_rows
starters = CARD_SET.starters


def deck_limits() -> DeckLimits:
    return CARD_FORMAT.deck_limits


def describe(row: Row) -> str:
    """A card in one line."""
    body = f"{row['power']}/{row['health']}" if row["power"] else ""
    facts = [f"{row['element']} {row['type']}", f"cost {row['cost']}", body, *row["skills"].split()]
    return f"{row['name']}: {', '.join(filter(None, facts))}. {row['effect']}".strip()
