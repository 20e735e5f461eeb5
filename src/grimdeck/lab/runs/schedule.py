"""The order in which the decks of a field meet, so that each gets an even share of any number of games."""

from collections.abc import Sequence
from itertools import combinations

from grimdeck.engine.validation import require
from grimdeck.engine.words import counted

Pairing = tuple[str, ...]
"""A deck for each seat."""


def schedule(tested: str | None, rivals: Sequence[str], games: int, bots: int) -> tuple[Pairing, ...]:
    """The pairings, which the games take in turn. Each lasts while the `bots` go once round the table."""
    names = [tested, *rivals] if tested else list(rivals)
    meetings = [pair for pair in combinations(range(len(names)), 2) if pair[0] == 0 or not tested]
    require(meetings, "A field needs at least two different decks.")
    fewest = len(meetings) * bots
    require(
        games >= fewest,
        f"This field has {counted(len(meetings), 'pairing')}, so it needs at least {fewest:,} games, not "
        f"{games:,}. Each {2 * fewest:,} games play every pairing from both seats.",
    )
    if games % (2 * fewest) == 0 or (tested and games > 2 * fewest):
        seated = [seats for pair in meetings for seats in (pair, pair[::-1])]
    else:
        seated = _double_round_robin(meetings, len(names))
    return tuple(tuple(names[place] for place in seats) for seats in seated)


def _double_round_robin(meetings: Sequence[tuple[int, int]], decks: int) -> list[tuple[int, int]]:
    """Even wherever it is cut off: every pair meets once before any meets again, from the other seats.

    Pairs with the same sum make a round, in which no deck plays twice.
    """
    rounds = sorted(meetings, key=lambda pair: sum(pair) % decks)
    first_half = [pair if sum(pair) % 2 else pair[::-1] for pair in rounds]
    return first_half + [pair[::-1] for pair in first_half]
