"""D12 to D14: casting a card, and the window in which it may be countered."""

from typing import ClassVar

from mypy_extensions import i64

from grimdeck.engine.audience import EVERYONE, only
from grimdeck.engine.bits import bit, has, lowest, without_lowest
from grimdeck.engine.flow import Step
from grimdeck.engine.log import Json
from grimdeck.engine.menu import Menu
from grimdeck.games.deabolik.rules.cards import CARD_NAMES, EVENTS, RITUALS, spell_of
from grimdeck.games.deabolik.rules.constants import NONE
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.heaps import holds, one, unique_kinds
from grimdeck.games.deabolik.rules.hell import Hell
from grimdeck.games.deabolik.rules.moves import COUNTER, NOTHING, PASS, named, part
from grimdeck.games.deabolik.rules.uniques.events import DOUBLE_CROSS
from grimdeck.games.deabolik.rules.uniques.rituals import SANCTUARY, VORTEX_OF_MAGIC
from grimdeck.games.deabolik.rules.uniques.spell import StickyRitual


def add_casts(menu: Menu, hell: Hell, caster: Devil) -> None:
    cards = unique_kinds(caster.hand)
    while cards:
        spell_of(lowest(cards)).add_casts(menu, hell, caster)
        cards = without_lowest(cards)


def cast(hell: Hell, caster: Devil, action: i64) -> None:
    """D12."""
    spell = spell_of(named(action))
    hell.take_from_hand(caster, spell.number)
    if isinstance(spell, StickyRitual):
        spell.resolve(hell, caster, action)
    else:
        hell.next(Spend(caster.seat, action))
        hell.next(Window(caster.seat, action))
    if log := hell.event_log():
        log.tell(EVERYONE, {"type": "cast", **described(caster.seat, action)})
        spell.announce(hell, caster)


def seats_named(action: i64) -> list[int]:
    first, second = part(action, 1), part(action, 2)
    if spell_of(named(action)).targets.names_two_seats and first != NOTHING:
        return [first, second]
    return [] if first == NOTHING else [first]


def card_named(action: i64) -> i64:
    """The card that a cast is aimed at, or `NOTHING`."""
    return i64(NOTHING) if spell_of(named(action)).targets.names_two_seats else part(action, 2)


def described(seat: i64, action: i64) -> Json:
    """A cast as events and views give it."""
    thing = card_named(action)
    return {
        "seat": seat,
        "card": CARD_NAMES[named(action)],
        "targets": seats_named(action),
        "object": None if thing == NOTHING else CARD_NAMES[thing],
    }


def counter_to(card: i64) -> i64:
    """U6 and U20."""
    return DOUBLE_CROSS.number if holds(EVENTS, card) else VORTEX_OF_MAGIC.number


def counterable(hell: Hell, caster: Devil) -> i64:
    """D13 and D14: a heap of the cards in a Devil's hand that another Devil holds the counter to."""
    others, cards = hell.uniques_of_rivals(caster), i64(0)
    if others & DOUBLE_CROSS.heap:
        cards |= EVENTS
    if others & VORTEX_OF_MAGIC.heap and not SANCTUARY.works_for(caster):
        cards |= RITUALS
    return caster.hand & cards


class Window(Step[Hell]):
    """D13 and D14: all are asked, so that the holder does not stand out. Its subject is the cast."""

    rule: ClassVar[str] = "D14"
    veiled: ClassVar[bool] = True

    def counter(self) -> i64:
        return counter_to(named(self.subject))

    def asks(self, hell: Hell) -> i64:
        if holds(RITUALS, named(self.subject)) and SANCTUARY.works_for(hell.devils[self.seat]):
            return 0
        return hell.everyone() & ~bit(self.seat) if holds(hell.uniques_in_hands(), self.counter()) else i64(0)

    def add_options(self, menu: Menu, hell: Hell, seat: i64) -> None:
        menu.add(PASS)
        if holds(hell.devils[seat].hand, self.counter()):
            menu.add(COUNTER)

    def answer(self, hell: Hell, seat: i64, action: i64) -> None:
        hell.devils[seat].answer = action
        hell.whisper(seat, action)

    def run(self, hell: Hell) -> None:
        was_open, countered = False, False
        for devil in hell.devils:
            was_open = was_open or devil.answer != NONE
            if devil.answer == COUNTER:
                countered = True
                hell.take_from_hand(devil, self.counter())
                hell.discards += one(self.counter())
                hell.tell("counter", devil.seat, named(self.subject), self.seat)
            devil.answer = NONE
        if not countered:
            if was_open:
                hell.tell("unopposed", self.seat, named(self.subject))
            spell_of(named(self.subject)).resolve(hell, hell.devils[self.seat], self.subject)

    def improvise(self, hell: Hell, viewer: i64) -> bool:
        for devil in hell.devils:
            if devil.seat != self.seat and not has(hell.asked, devil.seat) and not viewer & only(devil.seat):
                options = self.options(hell, devil.seat)
                devil.answer = options[hell.chance.below(len(options))]
        return True


class Spend(Step[Hell]):
    """D12: a card is discarded once it has acted, or been countered. Its subject is the cast."""

    def run(self, hell: Hell) -> None:
        hell.discards += one(named(self.subject))
