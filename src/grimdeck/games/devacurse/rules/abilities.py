"""H11: calling cards, their abilities, and what any question of Construction or Combat also allows.

These call on each other: a card's own question allows a flash, and a flash may have a question of its own.
"""

from typing import ClassVar

from librt.vecs import append, pop, vec
from mypy_extensions import i64

from grimdeck.engine.audience import EVERYONE
from grimdeck.engine.bits import bit, has
from grimdeck.engine.flow import Question, Step
from grimdeck.engine.menu import Menu
from grimdeck.games.devacurse.rules import moves
from grimdeck.games.devacurse.rules.card import CardDefinition
from grimdeck.games.devacurse.rules.constants import (
    BATTLEFIELD_SIZE,
    FLASH,
    HERO,
    INCANTATION,
    INVENTION,
    MAX_DEEDS,
    NONE,
    SOLDIER,
    UNALIGNED,
)
from grimdeck.games.devacurse.rules.cost import Cost
from grimdeck.games.devacurse.rules.duel import COMBAT, CONSTRUCTION, Duel
from grimdeck.games.devacurse.rules.effects.activation import (
    UNCHOSEN,
    ability_in,
    activation_of,
    card_in,
    chosen_by,
    effect_in,
    source_in,
    with_chosen,
    with_effect,
)
from grimdeck.games.devacurse.rules.effects.triggers import (
    WHEN_CALLED,
    WHEN_IT_FALLS,
    WHEN_SACRIFICED,
    WHEN_UNVEILED,
)
from grimdeck.games.devacurse.rules.moves import CALL, CALL_PRAYER, move, subject_of, target_of, verb_of
from grimdeck.games.devacurse.rules.paying import bless, can_pay, kind_of, pay, spendable
from grimdeck.games.devacurse.rules.side import Piece, Side, distinct
from grimdeck.games.devacurse.rules.stats import health_left


class Ask(Question[Duel]):
    """V10: in Construction and Combat a player may make blessings or call a flash, and is asked again."""

    def add_choices(self, menu: Menu, duel: Duel, side: Side) -> None:
        raise NotImplementedError

    def choose(self, duel: Duel, side: Side, action: i64) -> None:
        raise NotImplementedError

    def callable_types(self) -> i64:
        return bit(FLASH)

    def add_options(self, menu: Menu, duel: Duel, seat: i64) -> None:
        side = duel.sides[seat]
        if duel.loop in (CONSTRUCTION, COMBAT):
            _add_calls(menu, duel, side, self.callable_types())
            _add_blessings(menu, side)
        self.add_choices(menu, duel, side)

    def answer(self, duel: Duel, seat: i64, action: i64) -> None:
        side, verb = duel.sides[seat], verb_of(action)
        if moves.DEPLETE <= verb <= moves.SACRIFICE_UNALIGNED:
            duel.next(self)
            _make_blessing(duel, side, side.temple()[subject_of(action)], verb)
        elif verb == CALL_PRAYER or (verb == CALL and duel.rules.types[subject_of(action)] != HERO):
            duel.next(self)
            call(duel, side, action)
        else:
            self.choose(duel, side, action)


def _add_blessings(menu: Menu, side: Side) -> None:
    """V8 and V9."""
    for place, prayer in enumerate(side.temple()):
        menu.add(move(moves.SACRIFICE if prayer.depleted else moves.DEPLETE, place))
        if not prayer.closed:
            menu.add(move(moves.SACRIFICE_UNALIGNED if prayer.depleted else moves.DEPLETE_UNALIGNED, place))


def _make_blessing(duel: Duel, side: Side, prayer: Piece, verb: i64) -> None:
    kind = kind_of(duel, prayer) if verb in (moves.DEPLETE, moves.SACRIFICE) else i64(UNALIGNED)
    if prayer.depleted:
        duel.bury(prayer, "sacrifice")
        trigger(duel, side.seat, duel.card_of(prayer), bit(WHEN_SACRIFICED), 0)
    else:
        prayer.depleted = True
        duel.tell_of("deplete", prayer, why="blessing")
    bless(duel, side, kind, 1)


def _add_calls(menu: Menu, duel: Duel, side: Side, types: i64) -> None:
    """H3 and V12: cards from the hand, and prompt closed prayers, which cannot help to pay for themselves."""
    rules, means, last = duel.rules, spendable(side), i64(NONE)
    if means < rules.least_cost or side.deeds >= MAX_DEEDS:
        return
    if len(side.battlefield()) == BATTLEFIELD_SIZE:
        types &= ~bit(SOLDIER)
    for number in side.hand:
        # `&` makes one branch of two, and a branch that is hard to predict is dear.
        if has(types, rules.types[number]) & (rules.costs[number] <= means) and number != last:
            card, last = rules.cards[number], number
            if can_pay(duel, side, card.cost, means):
                add_aimed(menu, duel, side, move(CALL, number), card, 0)
    for place, prayer in enumerate(side.temple()):
        if prayer.closed and not prayer.depleted:
            card = duel.card_of(prayer)
            if has(types, card.type) and can_pay(duel, side, card.cost, means - 1):
                add_aimed(menu, duel, side, move(CALL_PRAYER, place), card, prayer.id)


def add_aimed(menu: Menu, duel: Duel, side: Side, action: i64, card: CardDefinition, leaving: i64) -> None:
    """A call at each of its targets. With none, a card that stays in play can still be called."""
    choice = None if card.aimed == NONE else card.abilities[card.aimed].choice
    if choice is None:
        menu.add(action)
        return
    targets = choice.targets(duel, side.seat, 0, leaving)
    for target in targets:
        menu.add(action | move(0, 0, target))
    if len(targets) == 0 and card.type < INCANTATION:
        menu.add(action)


def call(duel: Duel, side: Side, action: i64) -> None:
    """H3, H4 and V12. An incantation lies in the cenotaph while it acts."""
    chosen, triggers = chosen_by(duel, side.seat, target_of(action)), bit(WHEN_CALLED)
    prayer = side.temple()[subject_of(action)] if verb_of(action) == CALL_PRAYER else None
    card = duel.rules.cards[subject_of(action)] if prayer is None else duel.card_of(prayer)
    if prayer is not None:
        triggers |= bit(WHEN_UNVEILED)
        duel.turn_up(prayer)
        duel.tell_of("unveil", prayer)
        prayer.depleted = True  # It cannot help to pay for itself.
    if card.type != HERO:
        charge(duel, side, card.cost)
    elif len(side.rows[HERO]):
        duel.bury(side.rows[HERO][0], "hero")
    if prayer is None:
        duel.take_from_hand(side, card.number)
    else:
        duel.take_from_play(prayer)
    side.deeds += 1
    source: i64 = 0
    if card.type <= INVENTION:
        piece = duel.put_in_play(side, card.number, card.type)
        source = piece.id
        duel.tell_of("call", piece)
    else:
        side.add_to_cenotaph(card.number)
        duel.tell_card("call", side.seat, card.number)
    trigger(duel, side.seat, card, triggers, source, chosen)
    settle(duel)


def charge(duel: Duel, side: Side, cost: Cost) -> None:
    depleted = pay(duel, side, cost)
    if duel.log is not None:
        prayers = [prayer.id for prayer in depleted]
        duel.log.tell(EVERYONE, {"type": "pay", "seat": side.seat, "cost": cost.text, "prayers": prayers})


def trigger(
    duel: Duel, seat: i64, card: CardDefinition, triggers: i64, source: i64, chosen: i64 = UNCHOSEN
) -> None:
    """A card's abilities with any of these triggers act next, in the order of its text."""
    if card.triggers & triggers:
        for place in range(len(card.abilities) - 1, i64(-1), -1):
            ability, activation = card.abilities[place], activation_of(card.number, place, source)
            if not has(triggers, ability.trigger):
                continue
            if ability.choice is None:
                duel.next(ResolveAbility(seat, activation))
            elif chosen != UNCHOSEN and place in (card.aimed, card.paid):
                duel.next(ResolveAbility(seat, with_chosen(activation, chosen)))
            else:
                duel.next(Aim(seat, activation))


class Aim(Ask):
    """A card is chosen for an ability, which does nothing if none fits. Its subject is an activation."""

    rule: ClassVar[str] = "H11"

    def is_due(self, duel: Duel) -> bool:
        return len(self.targets(duel)) > 0

    def targets(self, duel: Duel) -> vec[i64]:
        choice = ability_in(duel.rules, self.subject).choice
        return vec[i64]() if choice is None else choice.targets(duel, self.seat, source_in(self.subject), 0)

    def add_choices(self, menu: Menu, duel: Duel, side: Side) -> None:
        for target in self.targets(duel):
            menu.add(move(moves.TARGET, 0, target))

    def choose(self, duel: Duel, side: Side, action: i64) -> None:
        chosen = chosen_by(duel, side.seat, target_of(action))
        duel.next(ResolveAbility(side.seat, with_chosen(self.subject, chosen)))


class ResolveAbility(Step[Duel]):
    """An ability acts, effect by effect. Its subject is an activation."""

    def run(self, duel: Duel) -> None:
        ability = ability_in(duel.rules, self.subject)
        for place in range(len(ability.effects) - 1, i64(-1), -1):
            duel.next(ResolveEffect(self.seat, with_effect(self.subject, place)))
        if duel.log is not None:
            card = duel.rules.cards[card_in(self.subject)].slug
            facts = {"type": "ability", "seat": self.seat, "card": card, "ability": ability.text}
            duel.log.tell(EVERYONE, {**facts, "id": source_in(self.subject) or None})


class ResolveEffect(Step[Duel]):
    """One effect of an ability. Its subject is an activation."""

    def run(self, duel: Duel) -> None:
        effect_in(duel.rules, self.subject).resolve(duel, duel.sides[self.seat], self.subject)
        settle(duel)


class Discard(Ask):
    """An effect makes a player discard. Its subject is how many cards are still owed."""

    rule: ClassVar[str] = "H11"

    def is_due(self, duel: Duel) -> bool:
        return self.subject > 0 and len(duel.sides[self.seat].hand) > 0

    def add_choices(self, menu: Menu, duel: Duel, side: Side) -> None:
        for card in distinct(side.hand):
            menu.add(move(moves.DISCARD, card))

    def choose(self, duel: Duel, side: Side, action: i64) -> None:
        duel.discard(side, subject_of(action))
        duel.next(Discard(side.seat, self.subject - 1))


def settle(duel: Duel) -> None:
    """H1, H7 and H11: cards fall, then a player may have lost, and then the fallen cards' abilities act."""
    while len(falling := beaten(duel)):
        for piece in falling:
            duel.let_fall(piece, "damage")
    if duel.sides[0].life <= 0 or duel.sides[1].life <= 0:
        duel.finish("life")
        return
    while len(duel.fallen):
        duel.fallen, piece = pop(duel.fallen)
        trigger(duel, piece.seat, duel.card_of(piece), bit(WHEN_IT_FALLS), 0)


def beaten(duel: Duel) -> vec[Piece]:
    pieces = vec[Piece]()
    for side in duel.in_order():
        for row in range(i64(SOLDIER), i64(HERO + 1)):
            for piece in side.rows[row]:
                if health_left(duel, piece) <= 0:
                    pieces = append(pieces, piece)
    return pieces
