"""What a cast would do to an outlook's figures."""

from mypy_extensions import i64

from grimdeck.engine.bits import each, lowest
from grimdeck.games.deabolik.bot.figure import Figure
from grimdeck.games.deabolik.bot.outlook import Outlook
from grimdeck.games.deabolik.bot.standing import forecast, lead_of
from grimdeck.games.deabolik.bot.worth import unique_worth
from grimdeck.games.deabolik.rules import cards
from grimdeck.games.deabolik.rules.cards import HORDES, NUMBERS, STICKY, UNIQUES, holds, kinds, one
from grimdeck.games.deabolik.rules.moves import NOTHING, named, part
from grimdeck.games.deabolik.rules.uniques.rituals import is_sheltered


def after_cast(outlook: Outlook, seat: i64, action: i64) -> Outlook:
    """`outlook` has been weighed. The card itself is left where it is."""
    card, target, thing = named(action), part(action, 1), part(action, 2)
    if card == cards.CALL_OF_FOLLOWERS and target != NOTHING:
        return after_call(outlook, target, would_skip(outlook, target))
    after = outlook.clone()
    caster = after.figures[seat]
    if holds(STICKY, card) or card == cards.FORGE:
        caster.devil.table += one(thing if card == cards.FORGE else card)
    elif card == cards.CALL_OF_FOLLOWERS:
        caster.gain_souls(1)
        caster.skip_pick_and_table()
    elif card == cards.FORCED_AGREEMENT:
        force_support(caster, after.figures[target])
    elif card in (cards.THIEF_IN_THE_NIGHT, cards.VORTEX_OF_MAGIC):
        for figure in after.figures:
            figure.devil.table &= ~one(thing)
        if card == cards.THIEF_IN_THE_NIGHT:
            caster.devil.table += one(thing)
    elif card in (cards.BURY, cards.TREACHEROUS_TROOPS):
        after.figures[target].devil.table -= one(thing)
        if card == cards.TREACHEROUS_TROOPS:
            caster.devil.table += one(thing)
            caster.skip_pick_and_table()
    elif card == cards.INFERNAL_PLAGUE:
        _plague(after, caster)
    elif card == cards.STEAL_POWER:
        _steal(caster, after.figures[target], outlook.figures[target].number, outlook.years)
    return after


def force_support(leader: Figure, supporter: Figure) -> None:
    """U7 and Y1."""
    leader.swear(supporter, 1)
    leader.lead(supporter)


def would_skip(outlook: Outlook, seat: i64) -> bool:
    """U9: whether a called Devil does better to lose its turn than half its Souls."""
    skipping, paying = after_call(outlook, seat, True), after_call(outlook, seat, False)
    return lead_of(forecast(skipping), seat) > lead_of(forecast(paying), seat)


def after_call(outlook: Outlook, seat: i64, skips: bool) -> Outlook:
    after = outlook.clone()
    called = after.figures[seat]
    if skips:
        called.gain_souls(1)
        called.skip_pick_and_table()
        called.turns -= 1
    else:
        called.devil.souls //= 2
    return after


def _plague(outlook: Outlook, caster: Figure) -> None:
    for figure in outlook.figures:
        devil = figure.devil
        if figure is not caster and devil.ally != caster.devil.seat and not is_sheltered(devil):
            for number in range(i64(NUMBERS - 1), -1, -1):
                if holds(devil.table, number):
                    devil.table -= one(number)
                    break


def _steal(caster: Figure, victim: Figure, number: i64, years: i64) -> None:
    """The victim parts with what it misses least, and last of all with a Horde of its own number."""
    devil, others = victim.devil, HORDES - 63 * one(number)
    if devil.table & others:
        _hand_over(caster, victim, lowest(kinds(devil.table & others)))
    elif victim.unseen:
        victim.unseen, caster.unseen = victim.unseen - 1, caster.unseen + 1
    elif devil.hand & others:
        _hand_over(caster, victim, lowest(kinds(devil.hand & others)))
    elif (devil.hand | devil.table) & UNIQUES:
        uniques = each(kinds((devil.hand | devil.table) & UNIQUES))
        _hand_over(caster, victim, min(uniques, key=lambda card: unique_worth(card, years)))
    elif devil.hand | devil.table:
        _hand_over(caster, victim, number)


def _hand_over(caster: Figure, victim: Figure, card: i64) -> None:
    if victim.devil.has(card):
        victim.devil.table -= one(card)
        caster.devil.table += one(card)
    else:
        victim.devil.hand -= one(card)
        caster.devil.hand += one(card)
