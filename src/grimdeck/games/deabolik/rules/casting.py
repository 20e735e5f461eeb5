"""D12 to D14: casting a card, and the window in which it may be countered."""

from typing import ClassVar, Final

from mypy_extensions import i64

from grimdeck.engine.audience import EVERYONE, only
from grimdeck.engine.bits import bit, has, lowest, without_lowest
from grimdeck.engine.flow import Step
from grimdeck.engine.log import Json
from grimdeck.engine.menu import Menu
from grimdeck.games.deabolik.rules.cards import (
    CARD_NAMES,
    DOUBLE_CROSS,
    EVENTS,
    QUARREL,
    STICKY,
    UNIQUES,
    VORTEX_OF_MAGIC,
    holds,
    kinds,
    one,
)
from grimdeck.games.deabolik.rules.devil import NONE, Devil
from grimdeck.games.deabolik.rules.hell import Hell
from grimdeck.games.deabolik.rules.moves import COUNTER, NOTHING, PASS, named, part
from grimdeck.games.deabolik.rules.uniques.events import EVENT_SPELLS
from grimdeck.games.deabolik.rules.uniques.rituals import RITUAL_SPELLS, is_sheltered
from grimdeck.games.deabolik.rules.uniques.spell import Spell

_SPELLS: Final = sorted(EVENT_SPELLS + RITUAL_SPELLS, key=lambda spell: spell.card)


def spell_of(card: i64) -> Spell:
    return _SPELLS[card - DOUBLE_CROSS]


def add_casts(menu: Menu, hell: Hell, caster: Devil) -> None:
    cards = kinds(caster.hand & UNIQUES)
    while cards:
        spell_of(lowest(cards)).add_casts(menu, hell, caster)
        cards = without_lowest(cards)


def casts_of(hell: Hell, caster: Devil) -> list[int]:
    menu = Menu()
    add_casts(menu, hell, caster)
    return menu.listed()


def cast(hell: Hell, caster: Devil, action: i64) -> None:
    """D12."""
    card = named(action)
    if holds(STICKY, card):
        hell.lay(caster, card)
    else:
        hell.take_from_hand(caster, card)
        hell.then(Window(caster.seat, action), Spend(caster.seat, action))
    if hell.log is not None:
        hell.log.tell(EVERYONE, {"type": "cast", **described(caster.seat, action)})
        spell_of(card).announce(hell, caster)


def described(seat: i64, action: i64) -> Json:
    """A cast as events and views give it: the seats and the card that it is aimed at."""
    card, target, thing = named(action), part(action, 1), part(action, 2)
    seats = [target, thing] if card == QUARREL else [target]
    return {
        "seat": seat,
        "card": CARD_NAMES[card],
        "targets": [aimed for aimed in seats if aimed != NOTHING],
        "object": None if card == QUARREL or thing == NOTHING else CARD_NAMES[thing],
    }


def counter_to(card: i64) -> i64:
    """U6 and U20."""
    return DOUBLE_CROSS if holds(EVENTS, card) else VORTEX_OF_MAGIC


def counterable(hell: Hell, caster: Devil) -> i64:
    """D13 and D14: a heap of the cards in a Devil's hand that another Devil holds the counter to."""
    others, cards = hell.uniques_in_hands() & ~caster.hand, i64(0)
    if holds(others, DOUBLE_CROSS):
        cards |= EVENTS
    if holds(others, VORTEX_OF_MAGIC) and not is_sheltered(caster):
        cards |= UNIQUES & ~EVENTS & ~STICKY
    return caster.hand & cards


class Window(Step[Hell]):
    """D13 and D14: all are asked, so that the holder does not stand out. Its subject is the cast."""

    rule: ClassVar[str] = "D14"
    veiled: ClassVar[bool] = True

    def counter(self) -> i64:
        return counter_to(named(self.subject))

    def asks(self, hell: Hell) -> i64:
        if self.counter() == VORTEX_OF_MAGIC and is_sheltered(hell.devils[self.seat]):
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
            target, thing = part(self.subject, 1), part(self.subject, 2)
            spell_of(named(self.subject)).act(hell, hell.devils[self.seat], target, thing)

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
