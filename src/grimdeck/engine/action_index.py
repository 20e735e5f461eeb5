"""Finds an action's place in an encoding's list, without making a Python object of either."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

_EMPTY: Final = -1
_FEWEST_BITS: Final = 12
_GOLDEN_RATIO: Final = 0x9E3779B1


@final
class ActionIndex:
    """A hash table with linear probing, which is never more than half full."""

    def __init__(self, actions: list[int]) -> None:
        self._listed: Final = vec[i64](actions)
        self._bits: i64 = max(len(actions).bit_length() + 1, _FEWEST_BITS)
        # Each slot is an action and then its number, so that a look-up reads one line of the cache.
        slots = vec[i64]([_EMPTY] * (2 << self._bits))
        for number, action in enumerate(self._listed):
            slot = _slot_of(slots, self._bits, action)
            slots[slot], slots[slot + 1] = action, number
        self._slots: Final = slots
        self.actions = actions
        # How many there are, if each is its own number.
        self._in_order: i64 = len(actions) if actions == list(range(len(actions))) else 0

    def number_of(self, action: i64) -> i64:
        """-1 if it is not listed."""
        if 0 <= action < self._in_order:
            return action
        return self._slots[_slot_of(self._slots, self._bits, action) + 1]

    def action_of(self, number: i64) -> i64:
        return self._listed[number]


def _slot_of(slots: vec[i64], bits: i64, action: i64) -> i64:
    """Only the high bits are mixed, so small actions never collide with each other."""
    high, mask = action >> bits, len(slots) - 1
    slot = 2 * ((action & mask) + (((high ^ high >> 31) & 0x7FFFFFFF) * _GOLDEN_RATIO >> 16)) & mask
    while slots[slot] != action and slots[slot] != _EMPTY:
        slot = (slot + 2) & mask
    return slot
