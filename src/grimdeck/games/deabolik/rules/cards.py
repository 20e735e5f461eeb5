"""D1 to D3: every Devil, card and Year Event by number, and the tables that follow from their classes.

Cards are numbered Hordes first, then Uniques by their rule, and then one Oath for each Devil.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.games.deabolik.rules.definition import Definition, Unique, heap_of_uniques
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.heaps import MAX_UNIQUES, NUMBERS, spread
from grimdeck.games.deabolik.rules.powers import POWERS
from grimdeck.games.deabolik.rules.uniques.artifacts import ARTIFACT_CARDS
from grimdeck.games.deabolik.rules.uniques.events import EVENT_CARDS
from grimdeck.games.deabolik.rules.uniques.rituals import RITUAL_CARDS
from grimdeck.games.deabolik.rules.uniques.spell import EventCard, Ritual, Spell, StickyRitual
from grimdeck.games.deabolik.rules.year_events import YEAR_EVENTS

_SPELLS: Final = [*EVENT_CARDS, *RITUAL_CARDS]

UNIQUE_CARDS: Final[list[Unique]] = sorted([*ARTIFACT_CARDS, *_SPELLS], key=lambda card: card.number)
SPELLS: Final = [card for card in UNIQUE_CARDS if isinstance(card, Spell)]
DEFINITIONS: Final[list[Definition]] = [*POWERS, *UNIQUE_CARDS, *YEAR_EVENTS]
_UNIQUE_VEC: Final = vec[Unique](UNIQUE_CARDS)  # Compiled, a list checks the type of each item that it gives.
FIRST_OATH: Final[i64] = NUMBERS + len(UNIQUE_CARDS)

RULES_VERSION: Final = max(card.since for card in UNIQUE_CARDS)
"""A new card changes every shuffle of the Unique deck, and so makes a new version of the rules."""

DEVIL_NAMES: Final = [power.name for power in POWERS]
EVENT_NAMES: Final = [event.name for event in YEAR_EVENTS]
HORDE_NAMES: Final = [f"horde-{6 + horde}" for horde in range(NUMBERS)]
UNIQUE_NAMES: Final = [card.name for card in UNIQUE_CARDS]
CARD_NAMES: Final = [*HORDE_NAMES, *UNIQUE_NAMES, *[f"oath-{devil}" for devil in DEVIL_NAMES]]
CARD_NUMBERS: Final = {name: card for card, name in enumerate(CARD_NAMES)}

# Heaps that pick one kind of card out of another heap.
EVENTS: Final = heap_of_uniques([card for card in SPELLS if isinstance(card, EventCard)])
RITUALS: Final = heap_of_uniques([card for card in SPELLS if isinstance(card, Ritual)])
STICKY: Final = heap_of_uniques([card for card in SPELLS if isinstance(card, StickyRitual)])


def _check_numbers() -> None:
    if len(UNIQUE_CARDS) > MAX_UNIQUES:
        raise ValueError(f"A heap has room for only {MAX_UNIQUES} Uniques.")
    for place, card in enumerate(UNIQUE_CARDS, start=1):
        if card.rule != f"U{place}":
            raise ValueError(f"{card.title} has the rule {card.rule}, but it is Unique number {place}.")


_check_numbers()


def unique_of(card: i64) -> Unique:
    return _UNIQUE_VEC[card - NUMBERS]


def spell_of(card: i64) -> Spell:
    spell = unique_of(card)
    assert isinstance(spell, Spell)
    return spell


def oath_cards(devil: Devil) -> list[int]:
    return [int(FIRST_OATH) + name for name in range(len(POWERS)) for _ in range(devil.oaths_of(name))]


def whole_hand(devil: Devil) -> list[int]:
    return spread(devil.hand) + oath_cards(devil)


def names_in(heap: i64) -> list[str]:
    return names_of(spread(heap)) if heap else []


def names_of(cards: list[int]) -> list[str]:
    return [CARD_NAMES[card] for card in cards]


def numbers_of(names: list[str]) -> list[int]:
    return [CARD_NUMBERS[name] for name in names]
