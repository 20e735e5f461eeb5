"""D31: the loot is shared out, weakest first."""

from typing import ClassVar

from mypy_extensions import i64

from grimdeck.engine.audience import EVERYONE
from grimdeck.engine.flow import Question, Step
from grimdeck.engine.menu import Menu
from grimdeck.games.deabolik.rules import moves
from grimdeck.games.deabolik.rules.cards import names_in
from grimdeck.games.deabolik.rules.constants import LOOT
from grimdeck.games.deabolik.rules.heaps import kinds, one
from grimdeck.games.deabolik.rules.hell import Hell
from grimdeck.games.deabolik.rules.moves import LOOT_SOUL, add_each, named
from grimdeck.games.deabolik.rules.powers import Jump
from grimdeck.games.deabolik.rules.steps import SeatTurn
from grimdeck.games.deabolik.rules.uniques.artifacts import SOUL_STONES, TOME_OF_POWER


class LootPhase(Step[Hell]):
    def run(self, hell: Hell) -> None:
        hell.phase = LOOT
        jumps, turns = [Jump(seat) for seat in hell.order], [LootTurn(seat) for seat in hell.order]
        hell.then(*jumps, *turns, EndLoot())


class LootTurn(SeatTurn):
    """A Devil makes all its picks in a row."""

    def run(self, hell: Hell) -> None:
        hell.next(PickLoot(self.seat, hell.rules.loot_picks_of(hell.devils[self.seat])))


class PickLoot(Question[Hell]):
    """Its subject is how many picks the Devil has, this one included."""

    rule: ClassVar[str] = "D31"

    def is_due(self, hell: Hell) -> bool:
        return self.subject > 0 and (hell.loot_soul or hell.loot != 0)

    def add_options(self, menu: Menu, hell: Hell, seat: i64) -> None:
        if hell.loot_soul:
            menu.add(LOOT_SOUL)
        add_each(menu, moves.LOOT, kinds(hell.loot))

    def answer(self, hell: Hell, seat: i64, action: i64) -> None:
        if action == LOOT_SOUL:
            hell.loot_soul = False
            hell.gain_souls(hell.devils[seat], hell.rules.loot_souls, "loot")
        else:
            hell.loot -= one(named(action))
            hell.gain(hell.devils[seat], named(action))
            hell.tell("loot", seat, named(action))
            hell.arrive(hell.devils[seat], named(action))
        if self.subject > 1:
            hell.next(PickLoot(seat, self.subject - 1))


class EndLoot(Step[Hell]):
    def run(self, hell: Hell) -> None:
        cards, soul = hell.loot, hell.loot_soul
        hell.discards += cards
        hell.loot, hell.loot_soul = 0, False
        if (log := hell.event_log()) and (cards or soul):
            log.tell(EVERYONE, {"type": "loot-left", "cards": names_in(cards), "soul": soul})
        SOUL_STONES.pay_out(hell)
        TOME_OF_POWER.offer_top_unique(hell)
