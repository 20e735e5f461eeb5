"""P1 to P6: the Devils' powers."""

from typing import ClassVar

from mypy_extensions import i64

from grimdeck.engine.flow import Question
from grimdeck.engine.menu import Menu
from grimdeck.games.deabolik.rules.cards import (
    ASMODEUS,
    BAALZEBUB,
    BELIAL,
    EIGHT,
    LILITH,
    MAMMON,
    MEPHISTOPHELES,
)
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.hell import Hell
from grimdeck.games.deabolik.rules.moves import BUY_UPCOMING, DONE, JUMP, PASS, move, named
from grimdeck.games.deabolik.rules.steps import SeatTurn


class Jump(Question[Hell]):
    """P1: Lilith may pay a Soul to loot before the Devil ahead of her."""

    rule: ClassVar[str] = "P1"

    def is_due(self, hell: Hell) -> bool:
        devil = hell.devils[self.seat]
        return devil.name == LILITH and devil.souls > 0 and hell.order[0] != self.seat

    def add_options(self, menu: Menu, hell: Hell, seat: i64) -> None:
        menu.add(JUMP)
        menu.add(PASS)

    def answer(self, hell: Hell, seat: i64, action: i64) -> None:
        if action == PASS:
            hell.tell("pass", seat, why="jump")
            return
        ahead = hell.order[hell.order.index(seat) - 1]
        hell.tell("jump", seat, target=ahead)
        hell.pay_souls(hell.devils[seat], 1, "jump")
        hell.swap(SeatTurn, seat, ahead)


class ExtraEight(Question[Hell]):
    """P2: after a free pick, Belial may buy an upcoming 8."""

    rule: ClassVar[str] = "P2"

    def is_due(self, hell: Hell) -> bool:
        devil = hell.devils[self.seat]
        return devil.name == BELIAL and devil.souls > 0 and EIGHT in hell.upcoming

    def add_options(self, menu: Menu, hell: Hell, seat: i64) -> None:
        for place, card in enumerate(hell.upcoming):
            if card == EIGHT:
                menu.add(move(BUY_UPCOMING, place))
        menu.add(DONE)

    def answer(self, hell: Hell, seat: i64, action: i64) -> None:
        if action == DONE:
            hell.tell("done", seat, why="pick")
        else:
            hell.pay_souls(hell.devils[seat], 1, "buy")
            hell.gain_bought(hell.devils[seat], hell.upcoming.pop(named(action)), 1)


def may_abstain(devil: Devil) -> bool:
    """P3: Mammon may skip both Table steps of a Year, never just one."""
    return devil.name == MAMMON and not devil.has_tabled


def may_take_from_deck(devil: Devil) -> bool:
    """P4."""
    return devil.name == BAALZEBUB


def sells_discards(devil: Devil) -> bool:
    """P5: Mephistopheles may discard as much as he likes, for a Soul a card."""
    return devil.name == MEPHISTOPHELES


def least_force(devil: Devil) -> i64:
    """P6: while allied, Asmodeus counts no fewer than one at every number."""
    return 1 if devil.name == ASMODEUS and devil.is_allied() else 0
