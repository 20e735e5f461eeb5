"""D1 to D3: the Devils and the cards.

A *heap* (a hand less its Oaths, a table, the market, the discards) is one integer: six bits count each
Horde, and one bit stands for each Unique. Heaps add and subtract like the cards in them.
"""

from typing import Final

from mypy_extensions import i64

from grimdeck.engine.bits import bit, each, size

LILITH: Final = 0
BELIAL: Final = 1
MAMMON: Final = 2
BAALZEBUB: Final = 3
MEPHISTOPHELES: Final = 4
ASMODEUS: Final = 5
DEVIL_NAMES: Final = ["lilith", "belial", "mammon", "baalzebub", "mephistopheles", "asmodeus"]
OATHS_EACH: Final = 6

SIX: Final = 0
SEVEN: Final = 1
EIGHT: Final = 2
NINE: Final = 3
TEN: Final = 4
NUMBERS: Final = 5

CRYSTAL_BALL: Final = 5
SOUL_STONES: Final = 6
STAFF_OF_UNDEAD: Final = 7
TOME_OF_POWER: Final = 8
WAND_OF_MIGHT: Final = 9
DOUBLE_CROSS: Final = 10
FORCED_AGREEMENT: Final = 11
QUARREL: Final = 12
CALL_OF_FOLLOWERS: Final = 13
THIEF_IN_THE_NIGHT: Final = 14
TREACHEROUS_TROOPS: Final = 15
BURY: Final = 16
CONJURATION: Final = 17
FORGE: Final = 18
FURNACE_OF_SOULS: Final = 19
INFERNAL_PLAGUE: Final = 20
RITUAL_OF_TORMENT: Final = 21
SANCTUARY: Final = 22
STEAL_POWER: Final = 23
VORTEX_OF_MAGIC: Final = 24
FIRST_OATH: Final = 25

HORDE_NAMES: Final = ["horde-6", "horde-7", "horde-8", "horde-9", "horde-10"]
UNIQUE_NAMES: Final = [
    *("crystal-ball", "soul-stones", "staff-of-undead", "tome-of-power", "wand-of-might"),
    *("double-cross", "forced-agreement", "quarrel", "call-of-followers", "thief-in-the-night"),
    *("treacherous-troops", "bury", "conjuration", "forge", "furnace-of-souls", "infernal-plague"),
    *("ritual-of-torment", "sanctuary", "steal-power", "vortex-of-magic"),
]
CARD_NAMES: Final = [*HORDE_NAMES, *UNIQUE_NAMES, *[f"oath-{devil}" for devil in DEVIL_NAMES]]
CARD_NUMBERS: Final = {name: card for card, name in enumerate(CARD_NAMES)}

DRUNKEN_AGREEMENT: Final = 0
ELDER_WISDOM: Final = 1
LEVIATHAN: Final = 2
SILENCE: Final = 3
TIME_OF_VIRTUE: Final = 4
WORLD_WAR: Final = 5
EVENT_NAMES: Final = [
    "drunken-agreement",
    "elder-wisdom",
    "leviathan",
    "silence",
    "time-of-virtue",
    "world-war",
]

# Masks that pick a sort of card out of a heap.
_SHIFT: Final = 25
HORDES: Final = (1 << 30) - 1
UNIQUES: Final = 0xFFFFF << 30
ARTIFACTS: Final = 0x1F << (_SHIFT + CRYSTAL_BALL)
EVENTS: Final = 0x3F << (_SHIFT + DOUBLE_CROSS)
STICKY: Final = (1 << CONJURATION | 1 << FURNACE_OF_SOULS | 1 << RITUAL_OF_TORMENT | 1 << SANCTUARY) << _SHIFT


def one(card: i64) -> i64:
    """The heap that holds just this Horde or Unique."""
    return bit(6 * card) if card < NUMBERS else bit(_SHIFT + card)


def count(heap: i64, card: i64) -> i64:
    return (heap >> (6 * card)) & 63 if card < NUMBERS else (heap >> (_SHIFT + card)) & 1


def holds(heap: i64, card: i64) -> bool:
    return count(heap, card) > 0


def total(heap: i64) -> i64:
    cards = size(heap & UNIQUES)
    for number in range(i64(NUMBERS)):
        cards += count(heap, number)
    return cards


def kinds(heap: i64) -> i64:
    """The packed set of the different cards in a heap."""
    found = (heap & UNIQUES) >> _SHIFT
    for number in range(i64(NUMBERS)):
        found |= i64(holds(heap, number)) << number
    return found


def covers(heap: i64, part: i64) -> bool:
    for number in range(i64(NUMBERS)):
        if count(heap, number) < count(part, number):
            return False
    return part & UNIQUES & ~heap == 0


def spread(heap: i64) -> list[int]:
    """Every card of a heap, in rising order."""
    return [card for card in each(kinds(heap)) for _ in range(count(heap, card))]


def heap_of(cards: list[int]) -> i64:
    heap: i64 = 0
    for card in cards:
        heap += one(card)
    return heap


def names_in(heap: i64) -> list[str]:
    return names_of(spread(heap))


def names_of(cards: list[int]) -> list[str]:
    return [CARD_NAMES[card] for card in cards]


def numbers_of(names: list[str]) -> list[int]:
    return [CARD_NUMBERS[name] for name in names]
