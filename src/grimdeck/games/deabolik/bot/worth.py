"""What cards and Souls are worth for the Years to come, in Hordes of the number that a Devil collects."""

from typing import Final

from mypy_extensions import i64

from grimdeck.engine.bits import lowest, without_lowest
from grimdeck.games.deabolik.rules import cards
from grimdeck.games.deabolik.rules.cards import ARTIFACTS, HORDES, NUMBERS, UNIQUES, count, holds, kinds

_INFLUENCE_A_HORDE: Final = 0.25
_ODD_HORDE: Final = 0.5  # Of another number: it can be laid in place of a good one (D23).
_LOWER_NUMBER: Final = 0.02
_SOUL: Final = 0.7
_SOULS_SPENT_A_YEAR: Final = 3
_IDLE_SOUL: Final = 0.09

_SPELL: Final = 0.7
_ARTIFACT_A_YEAR: Final = 0.5
_ARTIFACT_TO_FIND: Final = 0.65  # Forge and Thief are worth this share of the best Artifact.

# How the Uniques compare with others of their sort.
_MERIT: Final = {
    cards.CRYSTAL_BALL: 0.06,
    cards.SOUL_STONES: 1.5,
    cards.STAFF_OF_UNDEAD: 0.9,
    cards.TOME_OF_POWER: 0.15,
    cards.WAND_OF_MIGHT: 0.45,
    cards.DOUBLE_CROSS: 0.9,
    cards.FORCED_AGREEMENT: 2.4,
    cards.QUARREL: 0.26,
    cards.CALL_OF_FOLLOWERS: 0.65,
    cards.THIEF_IN_THE_NIGHT: 0.7,
    cards.TREACHEROUS_TROOPS: 0.7,
    cards.BURY: 1.0,
    cards.CONJURATION: 2.0,
    cards.FORGE: 0.85,
    cards.FURNACE_OF_SOULS: 0.5,
    cards.INFERNAL_PLAGUE: 2.0,
    cards.RITUAL_OF_TORMENT: 0.85,
    cards.SANCTUARY: 0.45,
    cards.STEAL_POWER: 0.75,
    cards.VORTEX_OF_MAGIC: 0.65,
}
_MERITS: Final = [_MERIT.get(card, 0.0) for card in range(cards.FIRST_OATH)]


def hordes_worth(hand: i64) -> float:
    """The longest run of one number counts in full."""
    held: i64 = 0
    best = 0.0
    for number in range(i64(NUMBERS)):
        alike = count(hand, number)
        held += alike
        best = max(best, float(alike) * (1.0 - _ODD_HORDE + _LOWER_NUMBER * float(cards.EIGHT - number)))
    return best + _ODD_HORDE * float(held)


def unseen_worth(unseen: i64) -> float:
    return float(unseen) * (1.0 + _ODD_HORDE) / 2.0


def souls_worth(souls: i64, years: i64) -> float:
    """A debt is Souls below none."""
    spent = min(souls, _SOULS_SPENT_A_YEAR * years)
    return _SOUL * float(spent) + _IDLE_SOUL * float(souls - spent)


def unique_worth(card: i64, years: i64) -> float:
    merit = _MERITS[card]
    if holds(ARTIFACTS, card):
        return merit * _ARTIFACT_A_YEAR * float(years)
    if card in (cards.FORGE, cards.THIEF_IN_THE_NIGHT):
        return merit * _ARTIFACT_A_YEAR * _ARTIFACT_TO_FIND * float(years)
    return merit * _SPELL


def uniques_worth(heap: i64, years: i64) -> float:
    worth, left = 0.0, kinds(heap & UNIQUES)
    while left:
        worth += unique_worth(lowest(left), years)
        left = without_lowest(left)
    return worth


def cards_worth(heap: i64, years: i64) -> float:
    return hordes_worth(heap & HORDES) + uniques_worth(heap, years)


def influence_for_hordes(years: i64) -> float:
    """The Influence that one more Horde, kept past this Year, may be expected to bring."""
    return _INFLUENCE_A_HORDE if years else 0.0
