"""P1 to P6: the Devils and their powers, youngest first (D1)."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final

from mypy_extensions import i64

from grimdeck.engine.menu import Menu
from grimdeck.games.deabolik.rules.definition import Definition, Pairs, Sentences
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.heaps import EIGHT
from grimdeck.games.deabolik.rules.moves import BUY_UPCOMING, DONE, JUMP, PASS, move, named
from grimdeck.games.deabolik.rules.steps import CardQuestion, SeatTurn

if TYPE_CHECKING:
    from grimdeck.games.deabolik.rules.hell import Hell


class DevilPower(Definition):
    kind = "Devil"

    def works_for(self, devil: Devil) -> bool:
        return devil.name == self.number


class Lilith(DevilPower):
    title = "Lilith"
    rule = "P1"
    text = "Before the loot is picked, may pay a Soul to jump one place ahead."
    sentences: ClassVar[Sentences] = {"jump": "{Who} paid a Soul to loot before {target} (P1)."}
    prompts: ClassVar[Pairs] = {
        "jump": ("You may pay a Soul to loot one place earlier.", "{Who} may jump ahead in the loot."),
    }
    answers: ClassVar[Pairs] = {
        "jump:jump": ("Jump ahead", "Pay a Soul to pick one place earlier."),
        "pass:jump": ("Stay", "Keep your place."),
    }


class Jump(CardQuestion):
    rule: ClassVar[str] = "P1"
    asked_to: ClassVar[str] = "jump or pass"

    def is_due(self, hell: Hell) -> bool:
        devil = hell.devils[self.seat]
        return LILITH.works_for(devil) and devil.souls > 0 and hell.order[0] != self.seat

    def add_options(self, menu: Menu, hell: Hell, seat: i64) -> None:
        menu.add(JUMP)
        menu.add(PASS)

    def answer(self, hell: Hell, seat: i64, action: i64) -> None:
        if action == PASS:
            hell.tell("pass", seat, why="jump")
            return
        ahead = hell.order[hell.order.index(seat) - 1]
        hell.swap(SeatTurn, seat, ahead)
        hell.tell("jump", seat, target=ahead)
        hell.pay_souls(hell.devils[seat], 1, "jump")


class Belial(DevilPower):
    title = "Belial"
    rule = "P2"
    text = "After a free pick, may also buy an upcoming 8 for a Soul."
    prompts: ClassVar[Pairs] = {
        "extra-eight": ("You may also buy an upcoming 8 for a Soul.", "{Who} may buy an upcoming 8."),
    }
    answers: ClassVar[Pairs] = {"done:extra-eight": ("Done", "Buy no 8.")}


class ExtraEight(CardQuestion):
    rule: ClassVar[str] = "P2"
    asked_to: ClassVar[str] = "buy an upcoming 8 or say done"

    def is_due(self, hell: Hell) -> bool:
        devil = hell.devils[self.seat]
        return BELIAL.works_for(devil) and devil.souls > 0 and EIGHT in hell.upcoming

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


class Mammon(DevilPower):
    title = "Mammon"
    rule = "P3"
    text = "May skip both Table steps of a Year, but never just one."
    refusal = "Only Mammon may abstain, and only while he has laid nothing this Year (P3)."
    sentences: ClassVar[Sentences] = {"abstain": "{Who} abstained from laying Hordes this Year (P3)."}
    answers: ClassVar[Pairs] = {"abstain:table": ("Abstain", "Lay no Horde in either round of this Year.")}

    def may_abstain(self, devil: Devil) -> bool:
        return self.works_for(devil) and not devil.has_tabled


class Baalzebub(DevilPower):
    title = "Baalzebub"
    rule = "P4"
    text = "May make his free pick from the deck, unseen."
    refusal = "Only Baalzebub makes a free pick from the deck (P4)."
    sentences: ClassVar[Sentences] = {"draw:take": "{Who} took {card} free from the deck (P4)."}

    def may_take_from_deck(self, hell: Hell, devil: Devil) -> bool:
        return self.works_for(devil) and hell.can_draw_horde()


class Mephistopheles(DevilPower):
    title = "Mephistopheles"
    rule = "P5"
    text = "In Discard, may sell hand cards and Artifacts for a Soul each."
    refusal = "A kept Horde may be discarded only while you are over the limit (P5)."
    sentences: ClassVar[Sentences] = {"souls:sale": "{Who} gained a Soul for it (P5)."}

    def price_of_discard(self, devil: Devil) -> i64:
        """The Souls that a Devil gains for a card. If any, it may discard as many as it likes."""
        return i64(self.works_for(devil))


class Asmodeus(DevilPower):
    title = "Asmodeus"
    rule = "P6"
    text = "While allied, counts at least one of every number."

    def least_force(self, devil: Devil) -> i64:
        return i64(self.works_for(devil) and devil.is_allied())


LILITH: Final = Lilith()
BELIAL: Final = Belial()
MAMMON: Final = Mammon()
BAALZEBUB: Final = Baalzebub()
MEPHISTOPHELES: Final = Mephistopheles()
ASMODEUS: Final = Asmodeus()
POWERS: Final[list[DevilPower]] = [LILITH, BELIAL, MAMMON, BAALZEBUB, MEPHISTOPHELES, ASMODEUS]
