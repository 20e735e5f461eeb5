"""Verbs that steer what happens next: a part with its own condition, a choice of modes, and a counter."""

from typing import ClassVar

from librt.vecs import pop, vec
from mypy_extensions import i64

from grimdeck.engine.audience import EVERYONE
from grimdeck.engine.menu import Menu
from grimdeck.engine.validation import require
from grimdeck.games.devacurse.rules.abilities import start
from grimdeck.games.devacurse.rules.calling import Ask, Respond, called_at, end_call, latest_call
from grimdeck.games.devacurse.rules.card import Rules
from grimdeck.games.devacurse.rules.constants import DETAILS, NONE
from grimdeck.games.devacurse.rules.duel import Duel
from grimdeck.games.devacurse.rules.effects.filters import CardFilter
from grimdeck.games.devacurse.rules.effects.model import Ability, Activation, Effect, Mention
from grimdeck.games.devacurse.rules.moves import CHOOSE, PASS, move, subject_of
from grimdeck.games.devacurse.rules.side import Side


class Continuation(Effect):
    """A part of the ability acts. The builder makes this, for a later condition or a further sentence."""

    def __init__(self, part: Ability) -> None:
        self.part = part

    def resolve(self, duel: Duel, activation: Activation) -> None:
        start(duel, activation.for_ability(self.part))


class Modes(Effect):
    """The builder makes this, for "Choose one" and "You may". It is its ability's first effect."""

    features: ClassVar[int] = DETAILS
    sentences: ClassVar[dict[str, str]] = {
        "choose": "{Who} chose to {ability}.",
        "pass:mode": "{Who} chose not to.",
    }

    def __init__(self, modes: list[Ability], texts: list[str]) -> None:
        self.modes = modes
        self.texts = texts

    def resolve(self, duel: Duel, activation: Activation) -> None:
        duel.next(ChooseMode(activation.seat, 0, activation))

    def possible_actions(self, rules: Rules) -> list[int]:
        return [move(CHOOSE, place) for place in range(len(self.modes))]


class ChooseMode(Ask):
    """H11: a mode that needs a target is offered only if there is one. A lone mode may be declined."""

    rule: ClassVar[str] = "H11"

    def effect(self) -> Modes:
        effect = self.acting().ability.effects[0]
        assert isinstance(effect, Modes)
        return effect

    def open_modes(self, duel: Duel) -> list[int]:
        modes = self.effect().modes
        return [place for place, mode in enumerate(modes) if _can_act(duel, self.acting().for_ability(mode))]

    def is_due(self, duel: Duel) -> bool:
        return len(self.open_modes(duel)) > 0

    def add_choices(self, menu: Menu, duel: Duel, side: Side) -> None:
        for place in self.open_modes(duel):
            menu.add(move(CHOOSE, place))
        if len(self.effect().modes) == 1:
            menu.add(PASS)

    def choose(self, duel: Duel, side: Side, action: i64) -> None:
        if action == PASS:
            duel.tell("pass", side.seat, why="mode")
            return
        effect, place = self.effect(), subject_of(action)
        start(duel, self.acting().for_ability(effect.modes[place]))
        if duel.log is not None:
            duel.log.tell(EVERYONE, {"type": "choose", "seat": side.seat, "ability": effect.texts[place]})


def _can_act(duel: Duel, activation: Activation) -> bool:
    """Its first effect must be possible, or "You may discard a card, then draw two" would be free."""
    mode = activation.ability
    if mode.choice is not None:
        activation = activation.aimed_at(vec[Mention]())
        if not mode.choice.optional and len(mode.choice.targets(duel, activation, 0)) == 0:
            return False
    return mode.effects[0].is_possible(duel, activation)


class Counter(Effect):
    """H19."""

    features: ClassVar[int] = DETAILS
    sentences: ClassVar[dict[str, str]] = {"countered": "{Piece} was countered."}

    def __init__(self, kind: CardFilter) -> None:
        require(not kind.is_of_play and not kind.players, "a card that is being called cannot be so.")
        self.kind = kind

    def is_possible(self, duel: Duel, activation: Activation) -> bool:
        place = latest_call(duel, activation.seat)
        return place != NONE and self.kind.matches_card(duel, activation, called_at(duel, place).card)

    def resolve(self, duel: Duel, activation: Activation) -> None:
        if self.is_possible(duel, activation):
            place = latest_call(duel, activation.seat)
            countered = called_at(duel, place)
            duel.agenda, _ = pop(duel.agenda, place)
            if place < len(duel.agenda) and isinstance(duel.agenda[place], Respond):
                duel.agenda, _ = pop(duel.agenda, place)
            end_call(duel, countered, "countered")
