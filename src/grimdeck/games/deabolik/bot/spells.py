"""Casting and countering. A card is spent when that adds more to the seat's lead than keeping it would."""

from typing import Final

from mypy_extensions import i64

from grimdeck.bots.ballot import Ballot
from grimdeck.engine.bits import each, lowest, without_lowest
from grimdeck.engine.menu import Menu
from grimdeck.games.deabolik.bot.effects import after_cast, force_support
from grimdeck.games.deabolik.bot.figure import Figure
from grimdeck.games.deabolik.bot.outlook import Outlook, outlook_of
from grimdeck.games.deabolik.bot.standing import own_lead
from grimdeck.games.deabolik.rules import cards
from grimdeck.games.deabolik.rules.cards import NUMBERS, UNIQUES, holds, kinds, one
from grimdeck.games.deabolik.rules.casting import Window, spell_of
from grimdeck.games.deabolik.rules.hell import Hell
from grimdeck.games.deabolik.rules.moves import CAST, COUNTER, DONE, FORCE, PASS, long_move, move, named, part
from grimdeck.games.deabolik.rules.uniques.events import forceable_by
from grimdeck.games.deabolik.rules.year_events import anyone_may_force, is_silent

# These wait for the second round, when the tables show where they would tell.
_PATIENT: Final = (
    one(cards.FORCED_AGREEMENT)
    + one(cards.BURY)
    + one(cards.CONJURATION)
    + one(cards.FURNACE_OF_SOULS)
    + one(cards.INFERNAL_PLAGUE)
)

# In points.
_BOTHER: Final = 0.05
_PATIENCE: Final = 0.26  # For any other card in the first round.
_QUARREL: Final = 0.1

_FAVOURITE: Final = 0.35  # A chance of first place that is worth a Quarrel to keep.


def weigh_casts(ballot: Ballot, hell: Hell, seat: i64) -> None:
    """Each by the points that it adds to the seat's lead. `done` adds none."""
    devil = hell.devils[seat]
    ballot.enter(DONE, 0.0)
    ready = kinds(devil.hand & UNIQUES & ~one(cards.DOUBLE_CROSS) & ~(_PATIENT * i64(hell.round == 1)))
    forceable = forceable_by(hell, devil) if anyone_may_force(hell) else i64(0)
    if not ready and not forceable:
        return
    outlook = outlook_of(hell, seat)
    bar = own_lead(outlook) + (_PATIENCE if hell.round == 1 else _BOTHER)
    while ready:
        if lowest(ready) == cards.QUARREL:
            _weigh_quarrel(ballot, outlook)
        else:
            _weigh_card(ballot, outlook, lowest(ready), bar)
        ready = without_lowest(ready)
    for other in each(forceable):
        after = outlook.clone()
        force_support(after.me, after.figures[other])
        ballot.enter(move(FORCE, other), own_lead(after) - bar)


def _weigh_card(ballot: Ballot, outlook: Outlook, card: i64, bar: float) -> None:
    casts = Menu()
    spell_of(card).add_casts(casts, outlook.hell, outlook.hell.devils[outlook.seat])
    for action in casts.listed():
        if _is_well_aimed(outlook, action):
            after = after_cast(outlook, outlook.seat, action)
            after.me.lose_card(card)
            ballot.enter(action, own_lead(after) - bar)


def _is_well_aimed(outlook: Outlook, action: i64) -> bool:
    """Never at the caster or its ally, nor at a Horde that neither side goes for."""
    card, target, thing = named(action), part(action, 1), part(action, 2)
    me = outlook.me.devil
    if card in (cards.VORTEX_OF_MAGIC, cards.THIEF_IN_THE_NIGHT):
        return not me.has(thing) and not (me.is_allied() and outlook.figures[me.ally].devil.has(thing))
    if target in (me.seat, me.ally):
        return False
    if thing >= NUMBERS:
        return True
    wanted = card == cards.TREACHEROUS_TROOPS and thing == outlook.me.number
    return wanted or thing == outlook.figures[target].number


def _weigh_quarrel(ballot: Ballot, outlook: Outlook) -> None:
    """U8: a favourite parts the two rivals that would make the strongest alliance."""
    if is_silent(outlook.hell) or outlook.me.first < _FAVOURITE:
        return
    pairs = Ballot()
    for first in outlook.figures:
        for second in outlook.figures:
            if first.devil.seat < second.devil.seat and _may_plot(outlook, first, second):
                action = long_move(CAST, cards.QUARREL, first.devil.seat, second.devil.seat)
                for number in range(i64(NUMBERS)):
                    pairs.enter(action, outlook.reach(first, number) + outlook.reach(second, number))
    if pairs.best >= 0:
        ballot.enter(pairs.best, _QUARREL)


def _may_plot(outlook: Outlook, first: Figure, second: Figure) -> bool:
    lone = not first.devil.is_allied() and not second.devil.is_allied()
    return lone and first is not outlook.me and second is not outlook.me and first.turns + second.turns > 0


def counter_or_pass(hell: Hell, seat: i64, window: Window) -> i64:
    """D14."""
    if not holds(hell.devils[seat].hand, window.counter()):
        return PASS
    outlook = outlook_of(hell, seat)
    outlook.weigh()
    suffered = own_lead(after_cast(outlook, window.seat, window.subject))
    outlook.me.lose_card(window.counter())
    return COUNTER if own_lead(outlook) > suffered + _BOTHER else PASS
