"""What a seat's moves would do, worked out by the rules on a copy, so that a screen needs no rules."""

from mypy_extensions import i64

from grimdeck.games.devacurse.attack_previews import attack_previews
from grimdeck.games.devacurse.rules import moves
from grimdeck.games.devacurse.rules.card import CardDefinition
from grimdeck.games.devacurse.rules.constants import HERO, PRAYER
from grimdeck.games.devacurse.rules.construction import USE_VERBS
from grimdeck.games.devacurse.rules.duel import Duel
from grimdeck.games.devacurse.rules.moves import subject_of, verb_of
from grimdeck.games.devacurse.rules.paying import pay
from grimdeck.games.devacurse.rules.side import Side
from grimdeck.games.devacurse.schema import Preview
from grimdeck.games.devacurse.trials import moves_if_all_sacrificed


def previews_for(duel: Duel, seat: i64) -> dict[str, Preview]:
    """By move: the prayers that would pay for it, or the worst that an attack could come to."""
    actions = duel.actions(seat)
    known = attack_previews(duel, seat) if actions else {}
    previews: dict[str, Preview] = {}
    for action in actions:
        unaimed = moves.move(verb_of(action), subject_of(action))
        if unaimed not in known:
            known[unaimed] = _payment(duel, duel.sides[seat], unaimed)
        if preview := known[unaimed]:
            previews[duel.spell(action)] = preview.copy()
    return previews


def sacrifice_pays_for(duel: Duel, seat: i64) -> list[str]:
    legal, side = duel.actions(seat), duel.sides[seat]
    actions = moves_if_all_sacrificed(duel, seat) if legal and len(side.temple()) else []
    cards = [_card_paid_for(duel, side, action) for action in actions if action not in legal]
    return sorted({card.slug for card in cards if card is not None})


def _card_paid_for(duel: Duel, side: Side, action: i64) -> CardDefinition | None:
    """The card that a move calls, or whose ability it uses."""
    verb, subject = verb_of(action), subject_of(action)
    if verb == moves.CALL:
        return duel.rules.cards[subject]
    if verb == moves.CALL_PRAYER:
        return duel.card_of(side.temple()[subject])
    return duel.card_of(side.rows[USE_VERBS.index(verb)][subject]) if verb in USE_VERBS else None


def _payment(duel: Duel, side: Side, action: i64) -> Preview:
    verb, card = verb_of(action), _card_paid_for(duel, side, action)
    if card is None:
        return {}
    if verb == moves.CALL and card.type == HERO:
        return {"pays": []}
    cost, trial = card.abilities[card.paid].cost if verb in USE_VERBS else card.cost, side.clone()
    if verb == moves.CALL_PRAYER:
        trial.take_from_row(PRAYER, subject_of(action))
    return {} if cost is None else {"pays": [prayer.id for prayer in pay(duel, trial, cost)]}
