"""A card as its row of the sheet describes it, and the cards and decks of one game."""

from typing import final

from mypy_extensions import i64

from grimdeck.engine.bits import bit, set_of
from grimdeck.games.devacurse.cost import Cost
from grimdeck.games.devacurse.effects.model import WHEN_CALLED, WHEN_PAID, WHILE_IN_PLAY, Ability
from grimdeck.games.devacurse.terms import ELEMENT_NAMES, NONE, SKILL_NAMES, TYPE_NAMES


def slug_of(name: str) -> str:
    """How moves and positions spell a card's name."""
    return "-".join(name.lower().split())


@final
class Card:
    def __init__(self, number: i64, row: dict[str, str], abilities: list[Ability]) -> None:
        """`row` has been checked, and `number` is its place among the cards of this game."""
        self.number = number
        self.row = row
        self.slug = slug_of(row["name"])
        self.type: i64 = TYPE_NAMES.index(row["type"])
        self.element: i64 = ELEMENT_NAMES.index(row["element"])
        self.cost = Cost(row["cost"])
        self.power: i64 = int(row["power"] or "0")
        self.health: i64 = int(row["health"] or "0")
        self.skills = set_of([SKILL_NAMES.index(skill) for skill in row["skills"].split()])
        self.abilities = abilities
        self.triggers: i64 = 0
        for ability in abilities:
            self.triggers |= bit(ability.trigger)
        self.auras = [ability.effects[0] for ability in abilities if ability.trigger == WHILE_IN_PLAY]
        # The abilities whose targets follow the card in a `call` and in a `use`.
        self.aimed = _first([each.trigger == WHEN_CALLED and each.choice is not None for each in abilities])
        self.paid = _first([each.trigger == WHEN_PAID for each in abilities])


def _first(fits: list[bool]) -> i64:
    return fits.index(True) if True in fits else NONE


@final
class Rules:
    """The set-up of one duel. A game that starts from a position has no `decks`."""

    def __init__(self, cards: list[Card], decks: list[list[str]], life: i64) -> None:
        self.cards = cards
        self.numbers = {card.slug: number for number, card in enumerate(cards)}
        self.decks = [[self.numbers[slug] for slug in deck] for deck in decks]
        self.life = life
        self.has_auras = any(card.auras for card in cards)

    def slugs(self, cards: list[int]) -> list[str]:
        return [self.cards[card].slug for card in cards]
