"""A card as its row of the sheet describes it, and the cards and decks of one game."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.engine.bits import bit, set_of
from grimdeck.games.devacurse.rules.constants import ELEMENT_NAMES, HERO, NONE, SKILL_NAMES, TYPE_NAMES
from grimdeck.games.devacurse.rules.cost import Cost
from grimdeck.games.devacurse.rules.effects.model import Ability, Aura
from grimdeck.games.devacurse.rules.effects.triggers import WHEN_CALLED, WHEN_PAID
from grimdeck.sheets.model import slug_of


@final
class CardDefinition:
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
        self.abilities = vec[Ability](abilities)
        self.triggers: i64 = 0
        for ability in abilities:
            self.triggers |= bit(ability.trigger)
        self.auras = vec[Aura]([each.aura for each in abilities if each.aura is not None])
        # The abilities whose targets follow the card in a `call` and in a `use`.
        self.aimed = _first([each.trigger == WHEN_CALLED and each.choice is not None for each in abilities])
        self.paid = _first([each.trigger == WHEN_PAID for each in abilities])


def _first(fits: list[bool]) -> i64:
    return fits.index(True) if True in fits else NONE


def _least_cost(cards: list[CardDefinition]) -> i64:
    return min([int(card.cost.total) for card in cards], default=0)


@final
class Rules:
    """The set-up of one duel. A game that starts from a position has no `decks`."""

    def __init__(self, cards: list[CardDefinition], decks: list[list[str]], life: i64) -> None:
        self.cards = vec[CardDefinition](cards)
        self.all_slugs = [card.slug for card in cards]
        self.numbers = {card.slug: number for number, card in enumerate(cards)}
        self.decks = [[self.numbers[slug] for slug in deck] for deck in decks]
        self.life = life
        # Every question scans a hand for these, which is quicker when they lie side by side.
        self.types = vec[i64]([card.type for card in cards])
        self.costs = vec[i64]([card.cost.total for card in cards])
        # With less than these, no card need be looked at.
        self.least_cost = _least_cost([card for card in cards if card.type != HERO])
        self.least_hero_cost = _least_cost([card for card in cards if card.type == HERO])

    def slugs(self, cards: vec[i64]) -> list[str]:
        return [self.cards[card].slug for card in cards]
