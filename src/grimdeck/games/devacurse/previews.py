"""What a seat's moves would do, worked out by the rules on a copy, so that a screen needs no rules."""

from mypy_extensions import i64

from grimdeck.engine.log import Json
from grimdeck.games.devacurse.attack_previews import attack_previews
from grimdeck.games.devacurse.rules import moves
from grimdeck.games.devacurse.rules.constants import HERO, PRAYER
from grimdeck.games.devacurse.rules.construction import USE_VERBS
from grimdeck.games.devacurse.rules.cost import Cost
from grimdeck.games.devacurse.rules.duel import Duel
from grimdeck.games.devacurse.rules.moves import subject_of, verb_of
from grimdeck.games.devacurse.rules.paying import pay
from grimdeck.games.devacurse.rules.side import Side


def previews_for(duel: Duel, seat: i64) -> Json:
    """By move: the prayers that would pay for it, or the worst that an attack could come to."""
    actions = duel.actions(seat)
    known = attack_previews(duel, seat) if actions else {}
    previews: Json = {}
    for action in actions:
        unaimed = moves.move(verb_of(action), subject_of(action))
        if unaimed not in known:
            known[unaimed] = _preview(duel, duel.sides[seat], unaimed)
        if preview := known[unaimed]:
            previews[duel.spell(action)] = preview.copy()
    return previews


def _preview(duel: Duel, side: Side, action: i64) -> Json:
    verb = verb_of(action)
    if verb == moves.CALL:
        card = duel.rules.cards[subject_of(action)]
        return {"pays": []} if card.type == HERO else _payment(duel, side, card.cost, -1)
    if verb == moves.CALL_PRAYER:
        return _payment(duel, side, duel.card_of(side.temple()[subject_of(action)]).cost, subject_of(action))
    if verb in USE_VERBS:
        card = duel.card_of(side.rows[USE_VERBS.index(verb)][subject_of(action)])
        cost = card.abilities[card.paid].cost
        return {} if cost is None else _payment(duel, side, cost, -1)
    return {}


def _payment(duel: Duel, side: Side, cost: Cost, called_prayer: i64) -> Json:
    trial = side.clone()
    if called_prayer >= 0:
        trial.take_from_row(PRAYER, called_prayer)
    return {"pays": [prayer.id for prayer in pay(duel, trial, cost)]}
