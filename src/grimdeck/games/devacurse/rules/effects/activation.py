"""An ability on its way to acting, packed into a step's subject.

An activation names a card, one of its abilities and one of that ability's effects; the piece it comes from,
if that is in play; and what was chosen: a piece's id, or one more than a card of the cenotaph.
"""

from typing import Final

from mypy_extensions import i64

from grimdeck.games.devacurse.rules.card import Rules
from grimdeck.games.devacurse.rules.effects.model import Ability, Effect

UNCHOSEN: Final = 0
_ID: Final = (1 << 20) - 1


def activation_of(card: i64, ability: i64, source: i64) -> i64:
    return ability << 3 | card << 6 | source << 21


def with_effect(activation: i64, effect: i64) -> i64:
    return activation | effect


def with_chosen(activation: i64, chosen: i64) -> i64:
    return activation | chosen << 41


def card_in(activation: i64) -> i64:
    return (activation >> 6) & 0x7FFF


def source_in(activation: i64) -> i64:
    return (activation >> 21) & _ID


def chosen_in(activation: i64) -> i64:
    return activation >> 41


def ability_in(rules: Rules, activation: i64) -> Ability:
    return rules.cards[card_in(activation)].abilities[(activation >> 3) & 7]


def effect_in(rules: Rules, activation: i64) -> Effect:
    return ability_in(rules, activation).effects[activation & 7]
