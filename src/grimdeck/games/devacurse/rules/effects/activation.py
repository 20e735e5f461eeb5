"""An ability on its way to acting, packed into one number so that it can be a step's subject.

An activation holds a card, one of its abilities and one of that ability's effects; the id of the piece that
it comes from, or 0; and what was chosen: a piece's id, or one more than a card of the cenotaph.
"""

from typing import Final

from mypy_extensions import i64

from grimdeck.engine.bits import bit
from grimdeck.games.devacurse.rules.card import Rules
from grimdeck.games.devacurse.rules.duel import Duel
from grimdeck.games.devacurse.rules.effects.model import Ability, Effect
from grimdeck.games.devacurse.rules.moves import CENOTAPH, NO_TARGET, area_of, place_of

UNCHOSEN: Final = 0

# The bit at which each part starts, after the effect's.
_ABILITY: Final = 3
_CARD: Final = _ABILITY + 3
_SOURCE: Final = _CARD + 15
_CHOSEN: Final = _SOURCE + 20


def activation_of(card: i64, ability: i64, source: i64) -> i64:
    return ability << _ABILITY | card << _CARD | source << _SOURCE


def with_effect(activation: i64, effect: i64) -> i64:
    return activation | effect


def with_chosen(activation: i64, chosen: i64) -> i64:
    return activation | chosen << _CHOSEN


def chosen_by(duel: Duel, seat: i64, target: i64) -> i64:
    """A move's target as an activation holds it, which stays true when a row closes up."""
    if target == NO_TARGET:
        return UNCHOSEN
    area, place = area_of(target), place_of(target)
    return place + 1 if area == CENOTAPH else duel.row_at(seat, area)[place].id


def _part(activation: i64, start: i64, end: i64) -> i64:
    return (activation & (bit(end) - 1)) >> start


def card_in(activation: i64) -> i64:
    return _part(activation, _CARD, _SOURCE)


def source_in(activation: i64) -> i64:
    return _part(activation, _SOURCE, _CHOSEN)


def chosen_in(activation: i64) -> i64:
    return activation >> _CHOSEN


def cenotaph_card_in(activation: i64) -> i64:
    return chosen_in(activation) - 1


def ability_in(rules: Rules, activation: i64) -> Ability:
    return rules.cards[card_in(activation)].abilities[_part(activation, _ABILITY, _CARD)]


def effect_in(rules: Rules, activation: i64) -> Effect:
    return ability_in(rules, activation).effects[_part(activation, 0, _ABILITY)]
