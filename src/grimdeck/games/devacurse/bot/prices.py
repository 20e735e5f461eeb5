"""What each card of a duel is worth on an ordinary table, read from its text once."""

from typing import Final, final

from mypy_extensions import i64

from grimdeck.engine.bits import bit, has
from grimdeck.games.devacurse.bot.worth import BLESSING, CARD, body_worth, gift_worth
from grimdeck.games.devacurse.rules.card import CardDefinition, Rules
from grimdeck.games.devacurse.rules.constants import HERO, PRAYER, SOLDIER, SWIFT
from grimdeck.games.devacurse.rules.effects import model
from grimdeck.games.devacurse.rules.effects.model import Ability, Effect

# How often an ability acts while its card is in play.
_SPIRALS: Final = 2.5
_ATTACKS: Final = 1.3
_FALLS: Final = 0.6
_USES: Final = 2.0
_STURDY: Final = 1.6  # An invention outlasts a fighter.

_SPARE_BLESSING: Final = 0.7
_A_LIFE: Final = 0.8
_CROWD: Final = 2.2  # The cards of one side that "each" reaches.
_SHARED: Final = 0.4  # What is left of an effect on both sides, for the player who picks its moment.


@final
class Price:
    def __init__(self, card: CardDefinition) -> None:
        self.called = _abilities_worth(card, model.WHEN_CALLED)
        self.unveiled = _abilities_worth(card, model.WHEN_UNVEILED)
        self.sacrificed = _abilities_worth(card, model.WHEN_SACRIFICED)
        self.falling = _abilities_worth(card, model.WHEN_IT_FALLS)
        self.attacking = _abilities_worth(card, model.WHEN_IT_ATTACKS)
        lasting = _SPIRALS * _abilities_worth(card, model.EACH_SPIRAL) + _ATTACKS * self.attacking
        lasting += _USES * _abilities_worth(card, model.WHEN_PAID) + _FALLS * self.falling
        lasting += _abilities_worth(card, model.WHILE_IN_PLAY)
        if card.type <= HERO:
            self.in_play = max(1.0, body_worth(card.power, card.health, card.skills) + lasting)
        else:
            self.in_play = _STURDY * lasting
        self.whole = self.in_play + self.called + 0.4 * float(card.power) * float(has(card.skills, SWIFT))
        self.verbs: i64 = 0
        """Of what it does when called."""
        for ability in card.abilities:
            if ability.trigger <= model.WHEN_UNVEILED:
                for effect in ability.effects:
                    self.verbs |= bit(effect.verb)


@final
class _PriceList:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.prices = [Price(card) for card in rules.cards]


_LATEST: Final[list[_PriceList]] = []


def prices_of(rules: Rules) -> list[Price]:
    """By card. Those of the latest duel are kept."""
    for kept in _LATEST:
        if kept.rules is rules:
            return kept.prices
    fresh = _PriceList(rules)
    _LATEST[:] = [fresh]
    return fresh.prices


def _abilities_worth(card: CardDefinition, trigger: i64) -> float:
    worth = 0.0
    for ability in card.abilities:
        if ability.trigger == trigger:
            worth += _ability_worth(ability)
    return worth


def _ability_worth(ability: Ability) -> float:
    if ability.trigger == model.WHILE_IN_PLAY:
        aura = ability.effects[0]
        return _for_its_player(aura, gift_worth(aura.amount, aura.extra, aura.skills))
    worth = 0.0
    for effect in ability.effects:
        worth += _for_its_player(effect, _good_done(effect))
    if ability.cost is not None:
        return max(0.5, worth - _SPARE_BLESSING * float(ability.cost.total))
    return worth


def _for_its_player(effect: Effect, good: float) -> float:
    reach = effect.reach
    if reach.how == model.EVERY and reach.rows & (bit(SOLDIER) | bit(PRAYER)):
        good *= _CROWD
    if reach.whose == model.OWN:
        return good
    if reach.whose == model.ENEMY:
        return -good
    return abs(good) if reach.how == model.CHOSEN else _SHARED * abs(good)


def _good_done(effect: Effect) -> float:
    """To the one card or player that it acts on. Harm is below zero."""
    verb, amount = effect.verb, float(effect.amount)
    on_prayer = effect.reach.rows == bit(PRAYER)
    if verb == model.DAMAGE:
        return -_A_LIFE * amount if effect.reach.how == model.PLAYER else -min(9.0, 1.8 * amount)
    if verb == model.HEAL:
        return 0.6 * amount
    if verb == model.DRAW:
        return CARD * amount
    if verb == model.DISCARD:
        return -0.8 * CARD * amount
    if verb == model.DESTROY:
        return -4.0 if on_prayer else -8.0
    if verb == model.RETURN:
        return -2.5 if on_prayer else -4.5
    if verb == model.RECOVER:
        return 1.5 * CARD
    if verb == model.BOOST:
        share = 0.9 if effect.extra < 0 else 0.6
        return share * gift_worth(effect.amount, effect.extra, effect.skills)
    if verb == model.DEPLETE:
        return -1.0 if on_prayer else -1.8
    if verb == model.PROMPT:
        return 1.4
    if verb == model.ENVENOM:
        return -2.0 if on_prayer else -3.5
    return 0.7 * BLESSING * amount
