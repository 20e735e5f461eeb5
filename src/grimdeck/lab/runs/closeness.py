"""How close a game was, and how its lead went."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

Race = Sequence[Sequence[float]]
"""How far each side had come as each round began, and at the end."""

_TABLE, _FOE = 0, 1


class Closeness(NamedTuple):
    margin: float | None = None
    lead_changes: int | None = None
    comeback: bool | None = None
    """Whether the winner trailed half-way through."""
    deficit: float | None = None
    """The most by which the winner trailed."""


def closeness_of(race: Race, winners: Sequence[int], cooperative: bool) -> Closeness:
    *rounds, end = race
    if cooperative and rounds:
        winners, loser = ([_TABLE], _FOE) if winners else ([_FOE], _TABLE)
        # A win may clear the foe from the board, so the loser is taken at its best.
        margin = end[winners[0]] - max([moment[loser] for moment in race])
    elif cooperative or not winners:
        return Closeness()
    else:
        gaps = (abs(end[winners[0]] - far) for seat, far in enumerate(end) if seat != winners[0])
        margin = min(gaps, default=0) if len(winners) == 1 else 0
    if not rounds:
        return Closeness(margin)
    leaders, behind = [], []
    for moment in rounds:
        best = max(moment)
        behind.append(best - max([moment[seat] for seat in winners]))
        if moment.count(best) == 1:
            leaders.append(moment.index(best))
    if len(winners) == 1:
        leaders.append(winners[0])
    changes = sum([was != now for was, now in pairwise(leaders)])
    return Closeness(margin, changes, behind[len(behind) // 2] > 0, max(behind))
