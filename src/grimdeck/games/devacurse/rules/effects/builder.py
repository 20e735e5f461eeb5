"""Turns a parsed sentence into an ability, and refuses one that reads well but could not work."""

from typing import Any

from lark import Token, Tree

from grimdeck.engine.bits import bit, each, set_of
from grimdeck.engine.errors import SetupError
from grimdeck.engine.validation import check_int, require
from grimdeck.games.devacurse.rules.constants import (
    BLESSING_NAMES,
    ELEMENT_NAMES,
    FIGHTERS,
    FLASH,
    INCANTATION,
    INVENTION,
    NONE,
    ROW_NAMES,
    SKILL_NAMES,
    TYPE_NAMES,
)
from grimdeck.games.devacurse.rules.cost import Cost
from grimdeck.games.devacurse.rules.effects.model import Ability, Aura, Boost, Effect
from grimdeck.games.devacurse.rules.effects.selectors import (
    CardFilter,
    CenotaphChoice,
    ChosenCard,
    EachCard,
    InPlayChoice,
    Players,
    Selector,
    TargetChoice,
    ThisCard,
)
from grimdeck.games.devacurse.rules.effects.triggers import TRIGGERS, Trigger
from grimdeck.games.devacurse.rules.effects.verbs import VERBS, require_rows

MAX_AMOUNT = 99
MAX_EFFECTS = 8
MAX_COST_ELEMENTS = 20

_TYPE_GROUPS = {"card": list(range(len(TYPE_NAMES))), "event": [INVENTION, INCANTATION, FLASH]}


def ability_of(text: str, sentence: Tree[Token], card_type: int) -> Ability:
    try:
        ability: Ability = AbilityBuilder(text, card_type).value_of(sentence)
    except SetupError as error:
        raise SetupError(f"In {text!r}, {error}") from None
    return ability


class AbilityBuilder:
    """Each rule of the grammar that is no verb or trigger has the method of its name here."""

    def __init__(self, text: str, card_type: int) -> None:
        self.text = text
        self.card_type = card_type
        self.trigger = TRIGGERS["when_called"]
        self.choice: TargetChoice | None = None

    def value_of(self, node: Tree[Token] | Token | None) -> Any:
        """A rule's value is made from those of its parts, which are read from left to right."""
        if not isinstance(node, Tree):
            return node
        if node.data in TRIGGERS:
            return self._open_with(TRIGGERS[node.data])
        build = VERBS.get(node.data) or getattr(self, node.data)
        return build(*map(self.value_of, node.children))

    def _open_with(self, trigger: Trigger) -> None:
        fitting = " or ".join(TYPE_NAMES[card_type] for card_type in trigger.card_types)
        require(self.card_type in trigger.card_types, f"that opening needs a card of the type {fitting}.")
        self.trigger = trigger

    # Sentences

    def triggered(self, _opening: None, effects: list[Effect]) -> Ability:
        return Ability(self.text, self.trigger.number, effects, self.choice)

    def paid(self, _opening: None, cost: Cost, effects: list[Effect]) -> Ability:
        return Ability(self.text, self.trigger.number, effects, self.choice, cost)

    def standing(self, _opening: None, cards: EachCard, boost: Boost) -> Ability:
        require_rows(cards, FIGHTERS)
        kind = cards.kind
        is_plain = kind.prompt and kind.depleted and kind.skill == kind.most_power == NONE
        fault = "While in play can pick cards only by their side, element and type."
        require(is_plain and not kind.least_power, fault)
        return Ability(self.text, self.trigger.number, [], aura=Aura(kind, boost))

    def effects(self, *effects: Effect) -> list[Effect]:
        require(len(effects) <= MAX_EFFECTS, f"there are more than {MAX_EFFECTS} effects.")
        return list(effects)

    def cost(self, *parts: str) -> Cost:
        require(len(parts) <= MAX_COST_ELEMENTS, "the cost has too many parts.")
        return Cost("+".join(str(_number(part, 0)) if part.isdigit() else part for part in parts))

    # Numbers and words

    def amount(self, digits: str = "1") -> int:
        return _number(digits, 1)

    def blessing(self, word: str) -> int:
        return BLESSING_NAMES.index(word)

    def skill(self, word: str) -> int:
        return SKILL_NAMES.index(word)

    def row(self, word: str) -> int:
        return ROW_NAMES.index(word)

    def card_types(self, word: str) -> int:
        return set_of(_TYPE_GROUPS.get(word) or [TYPE_NAMES.index(word)])

    def boost(self, numbers: str, skill: int | None) -> Boost:
        power, health = (_number(digits, -MAX_AMOUNT) for digits in numbers.split("/"))
        return Boost(power, health, 0 if skill is None else bit(skill))

    def skill_boost(self, skill: int) -> Boost:
        return Boost(0, 0, bit(skill))

    # Which players and cards

    def players(self, *words: str) -> Players:
        return Players(you="enemy" not in words, enemy="yourself" not in words)

    def this(self) -> Selector:
        is_in_play = self.card_type <= INVENTION and not self.trigger.leaves_play
        require(is_in_play, '"this" is not in play at that time.')
        return ThisCard(bit(self.card_type))

    def it(self) -> Selector:
        if not isinstance(self.choice, InPlayChoice):
            raise SetupError('"it" needs a card in play that was chosen earlier in the sentence.')
        return ChosenCard(self.choice.kind.rows)

    def one(self, kind: CardFilter) -> Selector:
        self._choose(InPlayChoice(kind))
        return ChosenCard(kind.rows)

    def another(self, kind: CardFilter) -> Selector:
        kind.others_only = True
        return self.one(kind)

    def each(self, kind: CardFilter) -> Selector:
        return EachCard(kind)

    def each_other(self, kind: CardFilter) -> Selector:
        kind.others_only = True
        return EachCard(kind)

    def from_cenotaph(self, element: str | None, types: int) -> TargetChoice:
        return self._choose(CenotaphChoice(types, ELEMENT_NAMES.index(element) if element else NONE))

    def _choose(self, choice: TargetChoice) -> TargetChoice:
        require(self.choice is None, 'two cards are chosen. Say "it", or start a new sentence.')
        self.choice = choice
        return choice

    # Kinds of card

    def adjectives(self, *words: str) -> tuple[str, ...]:
        for rivals in (["friendly", "enemy"], ["prompt", "depleted"], ELEMENT_NAMES):
            found = [word for word in words if word in rivals]
            require(len(found) <= 1, f"a card cannot be {' and '.join(found)} at once.")
        return words

    def plain_kind(self, adjectives: tuple[str, ...], *rows: int) -> CardFilter:
        kind = CardFilter(set_of(list(rows)))
        kind.friendly, kind.enemy = "enemy" not in adjectives, "friendly" not in adjectives
        kind.prompt, kind.depleted = "depleted" not in adjectives, "prompt" not in adjectives
        kind.element = next((ELEMENT_NAMES.index(word) for word in adjectives if word in ELEMENT_NAMES), NONE)
        return kind

    def with_skill(self, kind: CardFilter, skill: int) -> CardFilter:
        kind.skill = skill
        return _of_fighters(kind)

    def at_most(self, kind: CardFilter, digits: str) -> CardFilter:
        kind.most_power = _number(digits, 0)
        return _of_fighters(kind)

    def at_least(self, kind: CardFilter, digits: str) -> CardFilter:
        kind.least_power = _number(digits, 1)
        return _of_fighters(kind)


def _of_fighters(kind: CardFilter) -> CardFilter:
    require(set(each(kind.rows)) <= set(FIGHTERS), "only a soldier or a hero has power and skills.")
    return kind


def _number(digits: str, low: int) -> int:
    return check_int("a number", int(digits), low, MAX_AMOUNT)
