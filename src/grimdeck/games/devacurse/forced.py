"""Which questions hold no real choice, though V10 offers to make blessings at every one."""

from collections.abc import Sequence

from grimdeck.engine.bits import has
from grimdeck.games.devacurse import moves
from grimdeck.games.devacurse.combat import Block, Flashes
from grimdeck.games.devacurse.construction import Calling
from grimdeck.games.devacurse.duel import Duel
from grimdeck.games.devacurse.effects.model import WHEN_SACRIFICED
from grimdeck.games.devacurse.moves import verb_of
from grimdeck.games.devacurse.paying import kind_of
from grimdeck.games.devacurse.terms import UNALIGNED


def forced_answer(duel: Duel, seat: int, actions: Sequence[int]) -> int | None:
    """The only move, or pass or done when all else is making blessings that could buy nothing."""
    if len(actions) == 1:
        return actions[0]
    if _besides_blessings(actions) not in ([moves.PASS], [moves.DONE]):
        return None
    if _sacrifice_matters(duel, seat) or _could_buy(duel, seat):
        return None
    return _besides_blessings(actions)[0]


def _besides_blessings(actions: Sequence[int]) -> list[int]:
    return [action for action in actions if not moves.DEPLETE <= verb_of(action) <= moves.SACRIFICE_UNALIGNED]


def _sacrifice_matters(duel: Duel, seat: int) -> bool:
    """A "When sacrificed" ability is a choice in one's calling and in an attack, not at every question."""
    return isinstance(duel.agenda[-1], Calling | Block | Flashes) and any(
        has(duel.card_of(prayer).triggers, WHEN_SACRIFICED) for prayer in duel.sides[seat].temple()
    )


def _could_buy(duel: Duel, seat: int) -> bool:
    """Asks the rules again, of a copy that has the blessing of every sacrifice in advance (V9)."""
    trial = duel.clone()
    side = trial.sides[seat]
    for prayer in side.temple():
        side.blessings[kind_of(trial, prayer)] += 1
    bought = {verb_of(action) for action in _besides_blessings(trial.actions(seat))} - {
        moves.PASS,
        moves.DONE,
    }
    if bought != {moves.CALL_PRAYER}:
        return bool(bought)
    # A prayer that is called is not sacrificed (V12).
    side.blessings[UNALIGNED] -= 1
    return len(_besides_blessings(trial.actions(seat))) > 1
