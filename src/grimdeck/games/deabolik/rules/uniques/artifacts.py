"""U1 to U5: the Artifacts."""

from typing import ClassVar

from mypy_extensions import i64

from grimdeck.engine.flow import Question, Step
from grimdeck.engine.menu import Menu
from grimdeck.games.deabolik.rules import cards
from grimdeck.games.deabolik.rules.cards import HORDES, kinds, one
from grimdeck.games.deabolik.rules.devil import NONE, Devil
from grimdeck.games.deabolik.rules.hell import Hell
from grimdeck.games.deabolik.rules.moves import DONE, KEEP, PASS, PAY, TABLE, add_each, named


class CrystalBall(Question[Hell]):
    """U1: having seen the others' Reinforcements, its holder may lay one more. See also `Hell.foresee`."""

    rule: ClassVar[str] = "U1"

    def is_due(self, hell: Hell) -> bool:
        devil = hell.devils[self.seat]
        return devil.has(cards.CRYSTAL_BALL) and devil.reinforced < 3

    def add_options(self, menu: Menu, hell: Hell, seat: i64) -> None:
        add_each(menu, TABLE, kinds(hell.devils[seat].hand & HORDES))
        menu.add(DONE)

    def answer(self, hell: Hell, seat: i64, action: i64) -> None:
        if action == DONE:
            hell.tell("done", seat, why="crystal-ball")
        else:
            hell.lay(hell.devils[seat], named(action))
            hell.devils[seat].reinforced += 1
            hell.tell("table", seat, named(action), why="crystal-ball")


class SoulStones(Step[Hell]):
    """U2: a Soul at the end of each Loot phase."""

    def run(self, hell: Hell) -> None:
        holder = hell.holder_of(cards.SOUL_STONES)
        if holder is not None:
            hell.gain_souls(holder, 1, "soul-stones")


class StaffOfUndead(Question[Hell]):
    """U3: its holder may keep one tabled Horde for next Year."""

    rule: ClassVar[str] = "U3"

    def add_options(self, menu: Menu, hell: Hell, seat: i64) -> None:
        add_each(menu, KEEP, kinds(hell.devils[seat].table & HORDES))
        menu.add(PASS)

    def answer(self, hell: Hell, seat: i64, action: i64) -> None:
        if action == PASS:
            hell.tell("pass", seat, why="staff-of-undead")
            hell.clear_table(hell.devils[seat], 0)
        else:
            hell.tell("keep", seat, named(action))
            hell.clear_table(hell.devils[seat], one(named(action)))


def release_undead(hell: Hell, devil: Devil) -> None:
    """U3: a kept Horde goes with the Staff."""
    if not devil.has(cards.STAFF_OF_UNDEAD):
        for horde in cards.spread(devil.table & HORDES):
            hell.discard_tabled(devil, horde, "staff-of-undead")


class OpenTome(Step[Hell]):
    """U4: at the end of Loot, the top Unique is shown to be sold to the Tome's holder."""

    def run(self, hell: Hell) -> None:
        holder = hell.holder_of(cards.TOME_OF_POWER)
        if holder is not None:
            card = hell.turn_up_unique()
            if card != NONE:
                hell.tell("tome", holder.seat, card)
                hell.next(TomeOfPower(holder.seat, card))


class TomeOfPower(Question[Hell]):
    """U4. Its subject is the card that is shown."""

    rule: ClassVar[str] = "U4"

    def add_options(self, menu: Menu, hell: Hell, seat: i64) -> None:
        if hell.devils[seat].souls:
            menu.add(PAY)
        menu.add(PASS)

    def answer(self, hell: Hell, seat: i64, action: i64) -> None:
        card = self.subject
        if action == PASS:
            hell.discards += one(card)
            hell.tell("pass", seat, card, why="tome-of-power")
            return
        hell.pay_souls(hell.devils[seat], 1, "buy")
        hell.gain_bought(hell.devils[seat], card, 1)
        hell.foresee()
        if card == cards.SOUL_STONES:
            hell.next(SoulStones())


def card_limit(devil: Devil) -> i64:
    """D32 and U4."""
    return 15 if devil.has(cards.TOME_OF_POWER) else 12


def wielded(devil: Devil) -> i64:
    """U5: the Horde that the Wand counts as. It also wins ties."""
    return one(cards.NINE) if devil.has(cards.WAND_OF_MIGHT) else i64(0)
