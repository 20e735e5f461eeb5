"""V1: the elements, types, skills and rows that cards and rules speak of."""

from typing import Final

NONE: Final = -1
"""No card, seat, element or answer."""

# A kind of blessing is an element, or unaligned.
ELEMENTS: Final = 5
UNALIGNED: Final = 5
ELEMENT_NAMES: Final = ["earth", "fire", "metal", "water", "wind"]
BLESSING_NAMES: Final = [*ELEMENT_NAMES, "unaligned"]

SOLDIER: Final = 0
HERO: Final = 1
INVENTION: Final = 2
INCANTATION: Final = 3
FLASH: Final = 4
TYPE_NAMES: Final = ["soldier", "hero", "invention", "incantation", "flash"]

# A card in play lies in the row that has its type's number, or else it is a prayer.
PRAYER: Final = 3
ROWS: Final = 4
ROW_NAMES: Final = ["soldier", "hero", "invention", "prayer"]
FIGHTERS: Final = (SOLDIER, HERO)
"""The types and rows of the cards that have power and health."""

SWIFT: Final = 0
FLYING: Final = 1
REACH: Final = 2
STEADFAST: Final = 3
FIRST_STRIKE: Final = 4
PIERCE: Final = 5
DRAIN: Final = 6
POISON: Final = 7
SKILL_NAMES: Final = ["swift", "flying", "reach", "steadfast", "first-strike", "pierce", "drain", "poison"]

BATTLEFIELD_SIZE: Final = 8
HAND_LIMIT: Final = 7
COPIES: Final = 3
MAX_DEEDS: Final = 40
"""H10: a player's calls and attacks in one spiral. No cards can then make a spiral endless."""
