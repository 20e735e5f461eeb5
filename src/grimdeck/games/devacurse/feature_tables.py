"""Cards and moves as rows of numbers, so that a policy can judge those that it has never seen."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from grimdeck.engine.bits import cell, has
from grimdeck.engine.feature_tables import FeatureTables
from grimdeck.games.devacurse.bot.card_trials import TrialGains
from grimdeck.games.devacurse.detail_fields import first_place_of
from grimdeck.games.devacurse.rules import moves
from grimdeck.games.devacurse.rules.card import CardDefinition, Rules
from grimdeck.games.devacurse.rules.constants import (
    ELEMENT_NAMES,
    NONE,
    PRAYER,
    ROWS,
    SKILL_NAMES,
    TYPE_NAMES,
)
from grimdeck.games.devacurse.rules.effects.triggers import TRIGGERS
from grimdeck.games.devacurse.rules.effects.verbs.registry import VERBS

_VERBS = {name: verb for name, verb in sorted(VERBS.items()) if not verb.__subclasses__()}
_TRIALS = ("called", "unveiled", "sacrificed", "each_spiral")


def feature_tables(rules: Rules, actions: Sequence[int]) -> FeatureTables:
    cards = {card.slug: _card_row(card, card.number >= rules.first_token) for card in rules.cards}
    return FeatureTables(cards, [_move_row(rules, action) for action in actions])


def _card_row(card: CardDefinition, is_a_token: bool) -> dict[str, float]:
    verbs = Counter(
        type(each) for ability in card.all_abilities for each in [*ability.effects, *ability.standing]
    )
    gains = TrialGains(card) if card.abilities else None
    row: dict[str, Any] = {
        **{f"type: {name}": card.type == kind for kind, name in enumerate(TYPE_NAMES)},
        "token": is_a_token,
        **{f"element: {name}": card.element == element for element, name in enumerate(ELEMENT_NAMES)},
        "cost: number": card.cost.number,
        "cost: X": card.cost.has_x,
        **{f"cost: {name}": cell(card.cost.elements, element) for element, name in enumerate(ELEMENT_NAMES)},
        "power": card.power,
        "health": card.health,
        **{f"skill: {name}": has(card.skills, skill) for skill, name in enumerate(SKILL_NAMES)},
        **{f"trigger: {name}": has(card.triggers, trigger.number) for name, trigger in TRIGGERS.items()},
        **{f"verb: {name}": verbs[verb] for name, verb in _VERBS.items()},
        **{f"gain: {trial}": getattr(gains, trial) if gains else 0.0 for trial in _TRIALS},
    }
    return {name: float(value) for name, value in row.items()}


def _move_row(rules: Rules, action: int) -> dict[str, int]:
    verb, subject, target = moves.verb_of(action), moves.subject_of(action), moves.target_of(action)
    row, area, spot = moves.PIECE_ROWS.get(verb, NONE), moves.area_of(target), moves.place_of(target)
    target_row = area % ROWS if 0 <= area < moves.CENOTAPH else NONE
    return {
        "verb": verb,
        "card": subject if moves.names_a_card(verb) else NONE,
        "place": _place(rules, row, subject),
        "prayer": subject if row == PRAYER else NONE,
        "number": subject if verb in (moves.CHOOSE, moves.SET_X) else NONE,
        "target_side": spot if area == moves.PLAYERS else area // ROWS % 2 if area != NONE else NONE,
        "target_card": spot if area == moves.CENOTAPH else NONE,
        "target_place": _place(rules, target_row, spot),
        "target_prayer": spot if target_row == PRAYER else NONE,
    }


def _place(rules: Rules, row: int, place_in_row: int) -> int:
    """As an observation counts places."""
    return NONE if row in (NONE, PRAYER) else first_place_of(rules, row) + place_in_row
