"""The Uniques that are cast from the hand: Events and Rituals (D12)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from grimdeck.engine.menu import Menu, borrow_menu
from grimdeck.games.deabolik.rules.definition import Unique
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.moves import CAST, long_move, part
from grimdeck.games.deabolik.rules.uniques.targets import NO_TARGET, CastTarget

if TYPE_CHECKING:
    from grimdeck.games.deabolik.rules.hell import Hell


class Spell(Unique):
    """Here `target` is the seat that a cast hits, and `thing` the card. Either may be `NOTHING`."""

    targets: CastTarget = NO_TARGET

    def refusal(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> str:
        """Why it may not be cast so, or "" if it may. The legal casts are worked out from this."""
        return ""

    def act(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> None:
        """What it does, unless it is countered."""
        raise NotImplementedError(f"{self.title} must say what it does.")

    def announce(self, hell: Hell, caster: Devil) -> None:
        """Give the clues that the cast itself gives, even if it is then countered."""

    def why_idle(self, hell: Hell, caster: Devil) -> str:
        """The refusal when it needs a target, and has none."""
        return "{card} has nothing that it could be cast on now ({rule})."

    def add_casts(self, menu: Menu, hell: Hell, caster: Devil) -> None:
        self.targets.add_casts(menu, hell, caster, self)

    def casts(self, hell: Hell, caster: Devil) -> list[int]:
        menu = borrow_menu()
        self.add_casts(menu, hell, caster)
        actions = menu.listed()
        menu.release()
        return actions

    def resolve(self, hell: Hell, caster: Devil, action: i64) -> None:
        self.act(hell, caster, self.targets.seat_hit(hell, action), part(action, 2))

    def at(self, seat: i64, thing: i64) -> i64:
        """The action that casts it."""
        return long_move(CAST, self.number, seat, thing)


class EventCard(Spell):
    kind = "Event"


class Ritual(Spell):
    kind = "Ritual"


class StickyRitual(Spell):
    """It cannot be countered, and works from the caster's table for the rest of the Year."""

    kind = "Sticky Ritual"

    def act(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> None:
        caster.table += self.heap
