"""What a seat's moves would do, worked out by the rules on a copy, so that a screen needs no rules."""

from mypy_extensions import i64

from grimdeck.engine.log import Json
from grimdeck.games.devacurse import moves
from grimdeck.games.devacurse.combat import Block, Fight, Flashes, exchange_blows, fighters_in, hit_player
from grimdeck.games.devacurse.construction import USE_VERBS
from grimdeck.games.devacurse.cost import Cost
from grimdeck.games.devacurse.duel import Duel
from grimdeck.games.devacurse.moves import named, verb_of
from grimdeck.games.devacurse.paying import pay
from grimdeck.games.devacurse.side import Piece, Side
from grimdeck.games.devacurse.strength import health_left
from grimdeck.games.devacurse.terms import HERO, PRAYER


def previews_for(duel: Duel, seat: i64) -> Json:
    """By move: the prayers that would pay for it, or how a fight would go with no flash."""
    previews: Json = {}
    known: dict[int, Json | None] = {}
    for action in duel.actions(seat):
        unaimed = moves.move(verb_of(action), named(action))
        if unaimed not in known:
            known[unaimed] = _preview(duel, duel.sides[seat], unaimed)
        if (preview := known[unaimed]) is not None:
            previews[duel.spell(action)] = preview.copy()
    return previews


def _preview(duel: Duel, side: Side, action: i64) -> Json | None:
    verb, step = verb_of(action), duel.agenda[-1]
    if verb == moves.CALL:
        card = duel.rules.cards[named(action)]
        return {"pays": []} if card.type == HERO else _payment(duel, side, card.cost, -1)
    if verb == moves.CALL_PRAYER:
        return _payment(duel, side, duel.card_of(side.temple()[named(action)]).cost, named(action))
    if verb in USE_VERBS:
        card = duel.card_of(side.rows[USE_VERBS.index(verb)][named(action)])
        cost = card.abilities[card.paid].cost
        return None if cost is None else _payment(duel, side, cost, -1)
    if isinstance(step, Block) and verb in (moves.BLOCK, moves.PASS):
        return _clash(
            duel, step.attacker(duel), side.battlefield()[named(action)] if verb == moves.BLOCK else None
        )
    if isinstance(step, Flashes) and verb == moves.PASS:
        return _coming_clash(duel)
    hero = side.hero()
    if verb == moves.HERO_ATTACK and hero is not None:
        return _clash(duel, hero, duel.piece(duel.sides[1 - side.seat].guardian))
    return None


def _payment(duel: Duel, side: Side, cost: Cost, called_prayer: i64) -> Json:
    trial = side.clone()
    if called_prayer >= 0:
        trial.take_from_row(PRAYER, called_prayer)
    return {"pays": [prayer.id for prayer in pay(duel, trial, cost)]}


def _coming_clash(duel: Duel) -> Json | None:
    """H7: no blows fall once either card has left play."""
    for step in duel.agenda:
        if isinstance(step, Fight):
            attacker_id, defender_id = fighters_in(step.subject)
            attacker, defender = duel.piece(attacker_id), duel.piece(defender_id)
            if attacker is not None and defender is not None:
                return _clash(duel, attacker, defender)
    return None


def _clash(duel: Duel, attacker: Piece, defender: Piece | None) -> Json:
    trial = duel.clone()
    striker, struck = trial.piece(attacker.id), None if defender is None else trial.piece(defender.id)
    assert striker is not None
    if defender is None or struck is None:
        hit_player(trial, striker)
        return {"life": _life_changes(duel, trial)}
    exchange_blows(trial, striker, struck)
    fight = {
        "attacker_falls": health_left(trial, striker) <= 0,
        "defender_falls": health_left(trial, struck) <= 0,
        "attacker_damage": striker.damage - attacker.damage,
        "defender_damage": struck.damage - defender.damage,
        "life": _life_changes(duel, trial),
    }
    return {"fight": fight}


def _life_changes(before: Duel, after: Duel) -> list[int]:
    return [after.sides[side.seat].life - side.life for side in before.sides]
