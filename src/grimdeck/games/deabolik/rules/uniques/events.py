"""U6 to U11: the Events."""

from typing import ClassVar, Final

from mypy_extensions import i64

from grimdeck.engine.bits import bit
from grimdeck.engine.flow import Question
from grimdeck.engine.menu import Menu
from grimdeck.games.deabolik.rules import cards
from grimdeck.games.deabolik.rules.cards import ARTIFACTS, HORDES, kinds
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.hell import Hell
from grimdeck.games.deabolik.rules.moves import NOTHING, PAY, SKIP
from grimdeck.games.deabolik.rules.steps import HordeStep, SeatTurn
from grimdeck.games.deabolik.rules.uniques.spell import Spell
from grimdeck.games.deabolik.rules.year_events import is_silent


class DoubleCross(Spell):
    """U6: it cancels an Event in a window, and cannot be cast."""

    def add_casts(self, menu: Menu, hell: Hell, caster: Devil) -> None:
        pass


class ForcedAgreement(Spell):
    """U7: an own Oath buys a supporter, willing or not."""

    def add_casts(self, menu: Menu, hell: Hell, caster: Devil) -> None:
        self.add_at_seats(menu, forceable_by(hell, caster))

    def announce(self, hell: Hell, caster: Devil) -> None:
        hell.show_oaths(caster, 1)

    def act(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> None:
        force_alliance(hell, caster, hell.devils[target])


def forceable_by(hell: Hell, leader: Devil) -> i64:
    seats: i64 = 0
    if leader.own_oaths() and not leader.is_allied() and not is_silent(hell):
        for devil in hell.devils:
            if devil is not leader and not devil.is_allied():
                seats |= bit(devil.seat)
    return seats


def force_alliance(hell: Hell, leader: Devil, supporter: Devil) -> None:
    hell.hand_over_oaths(leader, supporter, 1)
    hell.tell("force", leader.seat, target=supporter.seat)
    hell.ally(leader, supporter)


class Quarrel(Spell):
    """U8: two Devils cannot deal with each other this Year."""

    def add_casts(self, menu: Menu, hell: Hell, caster: Devil) -> None:
        for first in range(hell.players):
            for second in range(first + 1, hell.players):
                menu.add(self.at(first, second))

    def act(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> None:
        hell.devils[target].quarrel, hell.devils[thing].quarrel = thing, target


class CallOfFollowers(Spell):
    """U9: a Soul for the rest of the caster's turn, or a hard choice for another Devil."""

    def add_casts(self, menu: Menu, hell: Hell, caster: Devil) -> None:
        menu.add(self.at(NOTHING, NOTHING))
        for seat in range(hell.players):
            if seat != caster.seat and hell.is_to_come(SeatTurn, seat):
                menu.add(self.at(seat, NOTHING))

    def act(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> None:
        if target == NOTHING:
            hell.gain_souls(caster, 1, "call-of-followers")
            _skip_pick_and_table(hell, caster)
        else:
            hell.next(AnswerTheCall(target))


class AnswerTheCall(Question[Hell]):
    """U9: lose the next turn and gain a Soul, or keep only half of one's Souls."""

    rule: ClassVar[str] = "U9"

    def add_options(self, menu: Menu, hell: Hell, seat: i64) -> None:
        menu.add(SKIP)
        menu.add(PAY)

    def answer(self, hell: Hell, seat: i64, action: i64) -> None:
        devil = hell.devils[seat]
        if action == SKIP:
            hell.cancel(SeatTurn, seat)
            hell.tell("skip", seat, why="turn")
            hell.gain_souls(devil, 1, "call-of-followers")
        else:
            hell.tell("defy", seat)
            hell.pay_souls(devil, cost_of_defying(devil), "call-of-followers")


def cost_of_defying(devil: Devil) -> i64:
    """U9: the half that it keeps is rounded down."""
    return devil.souls - devil.souls // 2


class ThiefInTheNight(Spell):
    """U10: takes another Devil's Artifact."""

    def add_casts(self, menu: Menu, hell: Hell, caster: Devil) -> None:
        for devil in hell.devils:
            if devil is not caster:
                self.add_at_cards(menu, NOTHING, kinds(devil.table & ARTIFACTS))

    def act(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> None:
        holder = hell.holder_of(thing)
        assert holder is not None
        hell.seize(caster, holder, thing)


class TreacherousTroops(Spell):
    """U11: takes another Devil's Horde, at the cost of the rest of the turn."""

    def add_casts(self, menu: Menu, hell: Hell, caster: Devil) -> None:
        for devil in hell.devils:
            if devil is not caster:
                self.add_at_cards(menu, devil.seat, kinds(devil.table & HORDES))

    def act(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> None:
        hell.seize(caster, hell.devils[target], thing)
        _skip_pick_and_table(hell, caster)


def _skip_pick_and_table(hell: Hell, caster: Devil) -> None:
    while hell.is_to_come(HordeStep, caster.seat):
        hell.cancel(HordeStep, caster.seat)
    hell.tell("skip", caster.seat, why="steps")


EVENT_SPELLS: Final[list[Spell]] = [
    DoubleCross(cards.DOUBLE_CROSS),
    ForcedAgreement(cards.FORCED_AGREEMENT),
    Quarrel(cards.QUARREL),
    CallOfFollowers(cards.CALL_OF_FOLLOWERS),
    ThiefInTheNight(cards.THIEF_IN_THE_NIGHT),
    TreacherousTroops(cards.TREACHEROUS_TROOPS),
]
