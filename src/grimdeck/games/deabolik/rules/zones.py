"""The hidden zones and sorts of card that clues speak of. A hand's zone is its seat.

The Unique and Year Event decks are no zones: all else is seen, so only their order is hidden.
"""

from typing import Final

from grimdeck.games.deabolik.rules.cards import CARD_NAMES, FIRST_OATH, SPELLS
from grimdeck.games.deabolik.rules.heaps import NUMBERS

HORDE_DECK: Final = 6
OATH_PILE: Final = 7
IN_PASSING: Final = 8
"""Holds one side of a trade while the other moves, so that no card can go there and back."""

ANY_HORDE: Final = list(range(NUMBERS))
ANY_HAND_CARD: Final = ANY_HORDE + [int(spell.number) for spell in SPELLS]
ANY_OATH: Final = list(range(FIRST_OATH, len(CARD_NAMES)))
