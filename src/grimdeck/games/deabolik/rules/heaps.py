"""A *heap* is a multiset of Hordes and Uniques in one integer: a hand less its Oaths, a table, the market.

Six bits count each of the five Hordes, and one bit stands for each Unique. Heaps add and subtract like the
cards in them.
"""

from typing import Final

from mypy_extensions import i64

from grimdeck.engine.bits import bit, each, size

# The Hordes are the first cards. The Uniques follow them.
EIGHT: Final = 2
TEN: Final = 4
NUMBERS: Final = 5
LOWEST: Final = 6
"""The number that is printed on the first of them."""

MAX_UNIQUES: Final = 32
"""As many as fit below 2**62, where compiled and interpreted arithmetic agree."""

_COUNT_BITS: Final = 6
MAX_COUNT: Final = (1 << _COUNT_BITS) - 1
_SHIFT: Final = _COUNT_BITS * NUMBERS - NUMBERS  # From a Unique's number to its bit.

HORDES: Final = (1 << _COUNT_BITS * NUMBERS) - 1
UNIQUES: Final = ((1 << MAX_UNIQUES) - 1) << _COUNT_BITS * NUMBERS


def one(card: i64) -> i64:
    """The heap that holds just this Horde or Unique."""
    return bit(_COUNT_BITS * card) if card < NUMBERS else bit(_SHIFT + card)


def count(heap: i64, card: i64) -> i64:
    return (heap >> (_COUNT_BITS * card)) & MAX_COUNT if card < NUMBERS else (heap >> (_SHIFT + card)) & 1


def holds(heap: i64, card: i64) -> bool:
    return count(heap, card) > 0


def total(heap: i64) -> i64:
    cards = size(heap & UNIQUES)
    for number in range(i64(NUMBERS)):
        cards += count(heap, number)
    return cards


def horde_row(heap: i64) -> i64:
    """A packed row of how many of each Horde a heap has."""
    row: i64 = 0
    for number in range(i64(NUMBERS)):
        row |= count(heap, number) << 8 * number
    return row


def unique_kinds(heap: i64) -> i64:
    """The packed set of the Uniques in a heap."""
    return (heap & UNIQUES) >> _SHIFT


def kinds(heap: i64) -> i64:
    """The packed set of the different cards in a heap."""
    found = unique_kinds(heap)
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
