"""Small sets and short rows packed into one integer.

Every set, row and pile stays below 2**62, where compiled and interpreted arithmetic agree.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u64

SET_SIZE: Final = 62
ROW_SIZE: Final = 7

# Shifted by each number from 0 to 63, this de Bruijn sequence has different bits in a word's top six.
_DE_BRUIJN: Final = 0x03F79D71B4CB0A89
_SHIFTS: Final = vec[i64](sorted(range(64), key=lambda shift: _DE_BRUIJN * 2**shift >> 58 & 63))


def bit(member: i64) -> i64:
    """The set that holds only `member`."""
    return i64(1) << member


def has(members: i64, member: i64) -> bool:
    return (members >> member) & 1 != 0


def size(members: i64) -> i64:
    members -= (members >> 1) & 0x1555555555555555
    members = (members & 0x3333333333333333) + ((members >> 2) & 0x3333333333333333)
    members = (members + (members >> 4)) & 0x0F0F0F0F0F0F0F0F
    # The product sums the bytes. It overflows only above the bits that are kept.
    return i64((u64(members) * 0x0101010101010101 >> 56) & 0x7F)


def lowest(members: i64) -> i64:
    """The lowest member of a set that is not empty."""
    return _SHIFTS[i64(u64(members & -members) * _DE_BRUIJN >> 58 & 63)]


def without_lowest(members: i64) -> i64:
    return members & (members - 1)


def nth(members: i64, place: i64) -> i64:
    """The member at `place`, counting up from 0."""
    while place > 0:
        members = without_lowest(members)
        place -= 1
    return lowest(members)


def each(members: i64, offset: i64 = 0) -> list[int]:
    """The members in rising order, each raised by `offset`."""
    found: list[int] = []
    while members:
        found.append(lowest(members) + offset)
        members = without_lowest(members)
    return found


def set_of(members: list[int]) -> i64:
    packed: i64 = 0
    for member in members:
        packed |= bit(member)
    return packed


def cell(row: i64, place: i64) -> i64:
    """One cell of a row of up to seven numbers, each from 0 to 255."""
    return (row >> (8 * place)) & 0xFF


def with_cell(row: i64, place: i64, value: i64) -> i64:
    return row + (value - cell(row, place)) * bit(8 * place)


def place_in(row: i64, value: i64) -> i64:
    """The first place at which a row has a value. All its numbers must be under 128."""
    ones = repeated(1, ROW_SIZE)
    differing = ((row ^ value * ones) + 127 * ones) >> 7
    return lowest(ones & ~differing) >> 3


def repeated(value: i64, places: i64) -> i64:
    """A row with one value at each of its first places."""
    return value * (0x01010101010101 >> 8 * (ROW_SIZE - places))


def pile_of(cards: list[int]) -> i64:
    """A pile of up to fifteen numbers from 0 to 14, given top first. An empty pile is 0."""
    pile: i64 = 0
    for card in reversed(cards):
        pile = with_top(pile, card)
    return pile


def with_top(pile: i64, card: i64) -> i64:
    return (pile << 4) | (card + 1)


def top(pile: i64) -> i64:
    return (pile & 0xF) - 1


def below_top(pile: i64) -> i64:
    return pile >> 4


def set_in(pile: i64, depth: i64) -> i64:
    """The set of the numbers in a pile, down to a depth."""
    members: i64 = 0
    for place in range(depth):
        members |= bit(pile >> 4 * place & 0xF)
    return members >> 1  # A pile holds each number plus 1, and 0 for none.


def top_first(pile: i64) -> list[int]:
    cards: list[int] = []
    while pile:
        cards.append(top(pile))
        pile = below_top(pile)
    return cards
