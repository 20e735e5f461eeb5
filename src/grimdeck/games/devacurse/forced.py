"""Which questions hold no real choice, though V10 offers to make blessings at every one."""

from collections.abc import Sequence

from grimdeck.games.devacurse import moves
from grimdeck.games.devacurse.combat import Block, Flashes
from grimdeck.games.devacurse.construction import Calling
from grimdeck.games.devacurse.duel import Duel
from grimdeck.games.devacurse.effects.model import HEAL, PLAYER, RECOVER, WHEN_SACRIFICED, Effect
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
    """A "When sacrificed" ability is a choice in one's calling, and in an attack that it could change."""
    step = duel.agenda[-1]
    effects = (
        effect
        for prayer in duel.sides[seat].temple()
        for ability in duel.card_of(prayer).abilities
        if ability.trigger == WHEN_SACRIFICED
        for effect in ability.effects
    )
    if isinstance(step, Block):
        return any(_acts_in_play(effect) or effect.verb == HEAL for effect in effects)
    if isinstance(step, Flashes):
        return any(map(_acts_in_play, effects))
    return isinstance(step, Calling) and any(effects)


def _acts_in_play(effect: Effect) -> bool:
    return effect.reach.how != PLAYER and effect.verb != RECOVER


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
