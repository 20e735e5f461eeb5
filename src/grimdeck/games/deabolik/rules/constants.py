"""The numbers that every part of the rules uses."""

from typing import Final

NONE: Final = -1
"""No seat, card, Devil or answer."""

MAX_SEATS: Final = 6
OATHS_EACH: Final = 6
LAST_YEAR: Final = 6
UPCOMING: Final = 6
MAX_REINFORCEMENTS: Final = 3
MAX_BID: Final = 50

CHOOSING: Final = 0
AUCTION: Final = 1
ACTION: Final = 2
REINFORCEMENTS: Final = 3
LOOT: Final = 4
DISCARD: Final = 5
OVER: Final = 6
PHASE_NAMES: Final = ["choose", "auction", "action", "reinforcements", "loot", "discard", "over"]
