"""V8, V11 and H2: making blessings, and paying a cost."""

from librt.vecs import append, vec
from mypy_extensions import i64

from grimdeck.engine.bits import cell, lowest, without_lowest
from grimdeck.games.devacurse.rules.constants import BLESSING_NAMES, ELEMENTS, UNALIGNED
from grimdeck.games.devacurse.rules.cost import Cost
from grimdeck.games.devacurse.rules.duel import Duel
from grimdeck.games.devacurse.rules.side import Piece, Side


def kind_of(duel: Duel, prayer: Piece) -> i64:
    """V8: the blessing that a prayer gives, unless its player asks for an unaligned one."""
    return i64(UNALIGNED) if prayer.closed else duel.card_of(prayer).element


def bless(duel: Duel, side: Side, kind: i64, count: i64) -> None:
    side.blessings[kind] += count
    if duel.log is not None:
        duel.tell("bless", side.seat, count, BLESSING_NAMES[kind])


def spendable(side: Side) -> i64:
    """How many blessings it has, or can make by depleting."""
    means: i64 = 0
    for count in side.blessings:
        means += count
    for prayer in side.temple():
        means += i64(not prayer.depleted)
    return means


def can_pay(duel: Duel, side: Side, cost: Cost, means: i64) -> bool:
    """H2. `means` is `spendable` the side, less one if a prayer is itself to be called."""
    return means >= cost.total and _has_elements(duel, side, cost)


def _has_elements(duel: Duel, side: Side, cost: Cost) -> bool:
    kinds = cost.kinds
    while kinds:
        element, kinds = lowest(kinds), without_lowest(kinds)
        if not _can_make(duel, side, element, cell(cost.elements, element)):
            return False
    return True


def _can_make(duel: Duel, side: Side, element: i64, count: i64) -> bool:
    missing = count - side.blessings[element]
    for prayer in side.temple():
        if missing <= 0:
            break
        missing -= i64(not prayer.depleted and kind_of(duel, prayer) == element)
    return missing <= 0


def pay(duel: Duel, side: Side, cost: Cost) -> vec[Piece]:
    """H2: the elements first, and then the number. Returns the prayers that it depleted."""
    depleted, kinds = vec[Piece](), cost.kinds
    while kinds:
        element, kinds = lowest(kinds), without_lowest(kinds)
        owed = _spend(side, element, cell(cost.elements, element))
        for prayer in side.temple():
            if owed and not prayer.depleted and kind_of(duel, prayer) == element:
                prayer.depleted, depleted, owed = True, append(depleted, prayer), owed - 1
    owed = _spend(side, UNALIGNED, cost.number)
    for element in range(i64(ELEMENTS)):
        owed = _spend(side, element, owed)
    for closed in (True, False):
        for prayer in side.temple():
            if owed and not prayer.depleted and prayer.closed == closed:
                prayer.depleted, depleted, owed = True, append(depleted, prayer), owed - 1
    return depleted


def _spend(side: Side, kind: i64, owed: i64) -> i64:
    """Returns what is still owed."""
    spent = min(owed, side.blessings[kind])
    side.blessings[kind] -= spent
    return owed - spent
