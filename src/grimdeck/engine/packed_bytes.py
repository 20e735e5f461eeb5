"""Bytes kept eight to a word, lowest first, so that compiled code can read and write eight at once."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u64

HIGHEST: Final = 255

_WORD: Final = 0xFFFFFFFFFFFFFFFF  # Interpreted, a shift does not drop what overflows.
_LOW_BITS: Final = 0x0101010101010101
_HIGH_BITS: Final = 0x8080808080808080
_OF_BITS: Final = vec[u64]([sum((bits >> at & 1) << 8 * at for at in range(8)) for bits in range(256)])


def words_for(size: i64) -> i64:
    return (size + 7) >> 3


def zeros(size: i64) -> vec[u64]:
    """So many bytes, and a spare word for a `merge` at their end."""
    return vec[u64]([0] * (words_for(size) + 1))


def load(words: vec[u64], at: i64) -> i64:
    return i64(words[at >> 3] >> _shift_of(at) & HIGHEST)


def store(words: vec[u64], at: i64, value: i64) -> None:
    shift = _shift_of(at)
    words[at >> 3] = words[at >> 3] & ~(u64(HIGHEST) << shift) | u64(value & HIGHEST) << shift


def increment(words: vec[u64], at: i64, high: i64) -> None:
    words[at >> 3] += u64(load(words, at) < high) << _shift_of(at)


def clear(words: vec[u64], start: i64, stop: i64) -> None:
    first, last = start >> 3, stop >> 3
    before, after = words[first] & _below(start), words[last] & ~_below(stop)
    for word in range(first + 1, last + 1):
        words[word] = 0
    words[first] = before
    words[last] |= after


def merge(words: vec[u64], at: i64, eight: u64) -> None:
    """Write a word over bytes that are 0. Its own zeros change nothing."""
    shift = _shift_of(at)
    words[at >> 3] |= eight << shift & _WORD
    words[(at >> 3) + 1] |= eight >> 8 >> 56 - shift


def merge_words(words: vec[u64], at: i64, source: vec[u64], first: i64, count: i64, high: i64) -> None:
    """The same for several words of a source, which are `clipped` on the way."""
    shift, target, carried = _shift_of(at), at >> 3, u64(0)
    for word in range(count):
        eight = clipped(source[first + word], high)
        words[target + word] |= eight << shift & _WORD | carried
        carried = eight >> 8 >> 56 - shift
    words[target + count] |= carried


def merge_set(words: vec[u64], at: i64, members: i64, size: i64) -> None:
    """The same with a 1 for each member of a packed set, all of which are under `size`."""
    first, skipped = at >> 3, at & 7
    words[first] |= of_bits((members & HIGHEST) << skipped)
    members >>= 8 - skipped
    for word in range(first + 1, first + 1 + ((size + 6) >> 3)):
        words[word] |= of_bits(members)
        members >>= 8


def clipped(eight: u64, high: i64) -> u64:
    """Each byte, or `high` if that is less."""
    highs = u64(high & HIGHEST) * _LOW_BITS
    if not (eight | highs | highs - eight & _WORD) & _HIGH_BITS:
        return eight  # All are small, and taking them from `high` borrows nothing.
    fits_but_for_top_bit = (highs | _HIGH_BITS) - (eight & 0x7F7F7F7F7F7F7F7F)
    too_high = (eight & ~highs | ~(eight ^ highs | fits_but_for_top_bit)) & _HIGH_BITS
    return eight ^ (eight ^ highs) & (too_high >> 7) * HIGHEST


def of_bits(bits: i64) -> u64:
    """A byte of 0 or 1 for each of the lowest eight."""
    return _OF_BITS[bits & 0xFF]


def _shift_of(at: i64) -> u64:
    return u64(8 * (at & 7))


def _below(at: i64) -> u64:
    """A mask of the bytes that come before this one in its word."""
    return (u64(1) << _shift_of(at)) - 1
