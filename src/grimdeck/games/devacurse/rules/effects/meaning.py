"""Turns a parsed sentence into an ability, and refuses one that reads well but could not work."""

from typing import Any

from lark import Token, Tree

from grimdeck.engine.bits import bit, each, set_of
from grimdeck.engine.reading import require, whole
from grimdeck.games.devacurse.rules import constants
from grimdeck.games.devacurse.rules.constants import (
    ELEMENT_NAMES,
    HERO,
    INVENTION,
    NONE,
    PRAYER,
    ROW_NAMES,
    SOLDIER,
)
from grimdeck.games.devacurse.rules.cost import Cost
from grimdeck.games.devacurse.rules.effects import model
from grimdeck.games.devacurse.rules.effects.model import (
    CHOSEN,
    ENEMY,
    EVERY,
    OWN,
    PLAYER,
    THIS,
    Ability,
    Effect,
    Selector,
)

MAX_AMOUNT = 99
MAX_EFFECTS = 8
MAX_COST_ELEMENTS = 20

Node = Any
"""A branch of the parsed sentence. The grammar fixes its children, which no type can say."""

_FIGHTERS = set_of([SOLDIER, HERO])
_IN_PLAY = _FIGHTERS | bit(INVENTION)
_EVENTS = set_of([INVENTION, constants.INCANTATION, constants.FLASH])
_SORTS = {"card": _FIGHTERS | _EVENTS, "event": _EVENTS} | {
    ROW_NAMES[row]: bit(row) for row in each(_IN_PLAY)
}
_PLAYERS = {"the_enemy": ENEMY, "yourself": OWN, "each_player": OWN | ENEMY}

# Each trigger, with the types of card that can have it.
_TRIGGERS = {
    "when_called": (model.WHEN_CALLED, _FIGHTERS | _EVENTS),
    "when_unveiled": (model.WHEN_UNVEILED, bit(SOLDIER) | _EVENTS),
    "when_sacrificed": (model.WHEN_SACRIFICED, bit(SOLDIER) | _EVENTS),
    "when_it_falls": (model.WHEN_IT_FALLS, _IN_PLAY),
    "when_it_attacks": (model.WHEN_IT_ATTACKS, _FIGHTERS),
    "each_spiral": (model.EACH_SPIRAL, _IN_PLAY),
    "paid": (model.WHEN_PAID, _IN_PLAY),
    "standing": (model.WHILE_IN_PLAY, _IN_PLAY),
}
# Each effect on cards in play, with the rows that it can reach.
_ON_CARDS = {
    "damage": (model.DAMAGE, _FIGHTERS),
    "heal": (model.HEAL, _FIGHTERS),
    "boost": (model.BOOST, _FIGHTERS),
    "destroy": (model.DESTROY, _IN_PLAY | bit(PRAYER)),
    "return_to_hand": (model.RETURN, _IN_PLAY | bit(PRAYER)),
    "deplete": (model.DEPLETE, _FIGHTERS | bit(PRAYER)),
    "prompt": (model.PROMPT, _FIGHTERS | bit(PRAYER)),
    "envenom": (model.ENVENOM, _FIGHTERS | bit(PRAYER)),
}
# Each effect that only counts, with whom it concerns.
_ON_PLAYERS = {
    "gain_life": (model.HEAL, OWN),
    "draw": (model.DRAW, OWN),
    "discard": (model.DISCARD, OWN),
    "enemy_discards": (model.DISCARD, ENEMY),
}


def ability_of(text: str, sentence: Node, card_type: int) -> Ability:
    return _Reading(text, card_type).ability(sentence)


class _Reading:
    def __init__(self, text: str, card_type: int) -> None:
        self.text = text
        self.card_type = card_type
        self.trigger = model.WHEN_CALLED
        self.chosen: Effect | None = None

    def require(self, holds: object, fault: str) -> None:
        require(holds, f"In {self.text!r}, {fault}")

    def ability(self, sentence: Node) -> Ability:
        first, second = sentence.children
        opening = sentence.data if sentence.data != "triggered" else first.data if first else "when_called"
        self.trigger, types = _TRIGGERS[opening]
        fitting = " or ".join(constants.TYPE_NAMES[card_type] for card_type in each(types))
        self.require(types & bit(self.card_type), f"that opening needs a card of the type {fitting}.")
        if sentence.data == "standing":
            return Ability(self.text, self.trigger, [self.aura(first, second)])
        self.require(len(second.children) <= MAX_EFFECTS, f"there are more than {MAX_EFFECTS} effects.")
        cost = self.cost(first) if sentence.data == "paid" else None
        return Ability(self.text, self.trigger, [self.effect(node) for node in second.children], cost)

    def cost(self, node: Node) -> Cost:
        self.require(len(node.children) <= MAX_COST_ELEMENTS, "the cost has too many parts.")
        first, *rest = node.children
        return Cost("+".join([first.value if first in ELEMENT_NAMES else str(self.number(first, 0)), *rest]))

    def aura(self, cards: Node, gift: Node) -> Effect:
        effect = self.on_cards(Tree("boost", [cards, gift]))
        reach = effect.reach
        plain = reach.skill == reach.most_power == reach.depleted == NONE and not reach.least_power
        self.require(plain, "While in play can pick cards only by their side, element and type.")
        return effect

    def effect(self, node: Node) -> Effect:
        if node.data in _ON_PLAYERS:
            verb, whose = _ON_PLAYERS[node.data]
            return Effect(verb, Selector(PLAYER, whose), self.number(node.children[0]))
        if node.data == "bless":
            count, blessing = node.children
            kind = constants.BLESSING_NAMES.index(blessing.children[0])
            return Effect(model.BLESS, Selector(PLAYER), self.number(count), kind)
        if node.data == "recover":
            element, sort = node.children
            reach = Selector(CHOSEN, OWN, _SORTS[sort.children[0]])
            reach.element = ELEMENT_NAMES.index(element) if element else NONE
            return self.choosing(Effect(model.RECOVER, reach))
        return self.on_cards(node)

    def on_cards(self, node: Node) -> Effect:
        verb, rows = _ON_CARDS[node.data]
        counted = verb in (model.DAMAGE, model.HEAL)
        aimed = node.children[1 if counted else 0]
        effect = Effect(verb, self.reach(aimed), self.number(node.children[0]) if counted else 0)
        allowed = " or ".join(ROW_NAMES[row] for row in each(rows))
        self.require(not effect.reach.rows & ~rows, f"that effect can reach only a {allowed}.")
        for part in node.children[1].children if verb == model.BOOST else []:
            if isinstance(part, Token):
                effect.amount, effect.extra = (self.number(n, -MAX_AMOUNT) for n in part.split("/"))
            else:
                effect.skills = bit(constants.SKILL_NAMES.index(part.children[0]))
        return self.choosing(effect) if aimed.data in ("one", "another") else effect

    def choosing(self, effect: Effect) -> Effect:
        self.require(self.chosen is None, 'two cards are chosen. Say "it", or start a new sentence.')
        self.chosen = effect
        return effect

    def reach(self, node: Node) -> Selector:
        if node.data in _PLAYERS:
            return Selector(PLAYER, _PLAYERS[node.data])
        if node.data == "it":
            in_play = self.chosen is not None and self.chosen.verb != model.RECOVER
            self.require(in_play, '"it" needs a card in play that was chosen earlier in the sentence.')
            assert self.chosen is not None
            return self.chosen.reach
        if node.data == "this":
            gone = self.trigger in (model.WHEN_SACRIFICED, model.WHEN_IT_FALLS)
            self.require(_IN_PLAY & bit(self.card_type) and not gone, '"this" is not in play at that time.')
            return Selector(THIS, OWN, bit(self.card_type))
        return self.kind(
            node.children[0], CHOSEN if node.data in ("one", "another") else EVERY, "other" in node.data
        )

    def kind(self, node: Node, how: int, others_only: bool) -> Selector:
        adjectives, *rows, condition = node.children
        whose = self.one_of(adjectives, ["friendly", "enemy"])
        sides = {NONE: OWN | ENEMY, 0: OWN, 1: ENEMY}[whose]
        reach = Selector(how, sides, set_of([ROW_NAMES.index(row.children[0]) for row in rows]))
        reach.others_only = others_only
        reach.depleted = self.one_of(adjectives, ["prompt", "depleted"])
        reach.element = self.one_of(adjectives, ELEMENT_NAMES)
        if condition is not None:
            self.require(not reach.rows & ~_FIGHTERS, "only a soldier or a hero has power and skills.")
            (given,) = condition.children
            if condition.data == "with_skill":
                reach.skill = constants.SKILL_NAMES.index(given.children[0])
            elif condition.data == "at_most":
                reach.most_power = self.number(given, 0)
            else:
                reach.least_power = self.number(given)
        return reach

    def one_of(self, adjectives: Node, words: list[str]) -> int:
        """Which of some words that exclude each other is among the adjectives, or `NONE`."""
        found = [word for word in adjectives.children if word in words]
        self.require(len(found) <= 1, f"a card cannot be {' and '.join(found)} at once.")
        return words.index(found[0]) if found else NONE

    def number(self, node: Node, low: int = 1) -> int:
        """A written number, or 1 for "a"."""
        text = node if isinstance(node, str) else next(iter(node.children), "1")
        return whole(f"In {self.text!r}, a number", int(text), low, MAX_AMOUNT)
