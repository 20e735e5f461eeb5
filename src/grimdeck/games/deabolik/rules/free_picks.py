"""D21: the free pick of a Horde, which a Devil makes for itself, or Torment's holder for it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from grimdeck.engine.menu import Menu
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.heaps import kinds, one
from grimdeck.games.deabolik.rules.moves import TAKE, TAKE_ANY, TAKE_DECK, add_each, named, verb_of
from grimdeck.games.deabolik.rules.powers import BAALZEBUB, ExtraEight

if TYPE_CHECKING:
    from grimdeck.games.deabolik.rules.hell import Hell


NO_HORDE_THERE: Final = "There is no Horde to be had there (D4)."


def add_free_picks(menu: Menu, hell: Hell, devil: Devil) -> None:
    add_each(menu, TAKE, kinds(hell.available))
    if BAALZEBUB.may_take_from_deck(hell, devil):
        menu.add(TAKE_DECK)


def take_free(hell: Hell, devil: Devil, action: i64) -> None:
    if action == TAKE_DECK:
        hell.draw_unseen(devil, "take")
    else:
        hell.available -= one(named(action))
        hell.gain(devil, named(action))
        hell.tell("take", devil.seat, named(action))
    hell.next(ExtraEight(devil.seat))


def free_pick_refusal(hell: Hell, action: i64) -> str:
    if verb_of(action) == TAKE:
        return f"No {6 + named(action)} is available (D21)."
    if action == TAKE_DECK and hell.can_draw_horde():
        return BAALZEBUB.refusal
    return NO_HORDE_THERE if action in (TAKE_DECK, TAKE_ANY) else ""
