"""The options: two decks, the sheet that they are built from, and the starting life."""

from dataclasses import dataclass
from typing import Any

from grimdeck.engine.log import Json
from grimdeck.engine.options import Number, Option
from grimdeck.engine.reading import row
from grimdeck.games.devacurse.card import Card, Rules, slug_of
from grimdeck.games.devacurse.effects.language import read_effect
from grimdeck.games.devacurse.position import cards_named_in
from grimdeck.games.devacurse.terms import TYPE_NAMES


@dataclass(frozen=True)
class Decks(Option):
    kind: str = "decks"

    def check(self, value: object) -> list[Any]:
        return list(row("The option decks (one a player)", value, 2))

    def from_text(self, text: str) -> list[str]:
        return [name.strip() for name in text.split(",")]


@dataclass(frozen=True)
class Sheet(Option):
    kind: str = "sheet"

    def check(self, value: object) -> object:
        return value


OPTIONS = (
    Decks("decks", "Decks", "One deck a seat: a starter's name, or a list of card names.", None),
    Sheet("cards", "Card sheet", "The cards that the decks are built from.", None),
    Number("life", "Life", "Each player's starting life.", 20, 1, 99),
)


def settled(options: Json, position: object) -> Json:
    """Both decks card by card, and the rows of just the cards in the game, so that a record stands alone."""
    decks = None if position is not None else options["decks"]
    used = set(cards_named_in(position) if decks is None else decks[0] + decks[1])
    rows = [card for card in options["cards"] if slug_of(card["name"]) in used]
    return options | {"decks": decks, "cards": sorted(rows, key=lambda card: slug_of(card["name"]))}


def rules_for(options: Json) -> Rules:
    cards = [
        Card(number, card, list(read_effect(card["effect"], TYPE_NAMES.index(card["type"]))))
        for number, card in enumerate(options["cards"])
    ]
    return Rules(cards, options["decks"] or [], options["life"])
