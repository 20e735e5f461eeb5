"""Card sheets and deck lists, as people save them. This module is the game's `Workshop`."""

from grimdeck.engine.workshop import Row, Starter
from grimdeck.games.devacurse.rules.card import slug_of
from grimdeck.games.devacurse.sheets.deck_lists import read_deck
from grimdeck.games.devacurse.sheets.decks import check_deck, deck_limits
from grimdeck.games.devacurse.sheets.editing import blank, numbers_on, renumbered
from grimdeck.games.devacurse.sheets.encoding import caveat
from grimdeck.games.devacurse.sheets.ours import our_rows, starters
from grimdeck.games.devacurse.sheets.pool import card_pool
from grimdeck.games.devacurse.sheets.rows import check_rows, describe
from grimdeck.games.devacurse.sheets.sheet import read_sheet
from grimdeck.games.devacurse.sheets.spelling import name_key
from grimdeck.games.devacurse.sheets.writing import write_sheet

__all__ = [
    "Row",
    "Starter",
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
