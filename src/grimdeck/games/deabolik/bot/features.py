"""What `strong` notices about a Devil as a Year begins, beside its forecast lead, to judge its chances."""

from typing import Final

from mypy_extensions import i64

from grimdeck.bots.network import Accumulator
from grimdeck.games.deabolik.bot.figure import Figure
from grimdeck.games.deabolik.bot.outlook import Outlook
from grimdeck.games.deabolik.bot.standing import margin_of
from grimdeck.games.deabolik.bot.worth import hordes_worth, uniques_worth
from grimdeck.games.deabolik.rules.cards import ARTIFACTS, HORDES

_YEARS: Final = 6
_WIDEST_GAP: Final = 30  # Points.


def reckon_devil(facts: Accumulator, outlook: Outlook, seat: i64) -> Accumulator:
    """After `forecast`."""
    hell, me, years = outlook.hell, outlook.figures[seat], outlook.years
    facts.prior = margin_of(outlook, seat)
    facts.note(_YEARS * (hell.players - 3) + years, 4 * _YEARS)
    facts.note(_YEARS * me.devil.name + years, 6 * _YEARS)
    facts.note(hell.order.index(seat), 6)
    facts.note(i64(hell.rules.pledges), 2)
    facts.gauge(int(8.0 * (facts.prior + 2.0)), 32)
    rival, best_placed, ahead = _best_rival(outlook, me), me, i64(0)
    for figure in outlook.figures:
        ahead += i64(figure.score > me.score)
        if figure.influence > best_placed.influence:
            best_placed = figure
    facts.note(_YEARS * min(ahead, i64(3)) + years, 4 * _YEARS)
    facts.gauge(int((me.score - rival.score + _WIDEST_GAP) / 2.0), _WIDEST_GAP)
    # Influence helps whoever holds its Devil's Oaths, so only a difference in Oaths can close a gap.
    facts.gauge(4 + _more_oaths(me, rival, me), 10)
    facts.gauge(4 + _more_oaths(rival, me, rival), 10)
    facts.gauge(6 + _more_oaths(me, rival, best_placed), 12)
    _note_means(facts, me, years)
    _note_means(facts, rival, years)
    return facts


def _note_means(facts: Accumulator, figure: Figure, years: i64) -> None:
    devil = figure.devil
    facts.gauge(devil.influence, 8)
    facts.gauge(devil.own_oaths(), 6)
    facts.gauge(devil.oath_count() - devil.own_oaths(), 8)
    facts.gauge(devil.souls, 8)
    facts.gauge(devil.debt, 6)
    facts.gauge(int(2.0 * hordes_worth(devil.hand & HORDES)), 12)
    facts.gauge(int(2.0 * uniques_worth(devil.hand, years)), 8)
    facts.gauge(int(2.0 * uniques_worth(devil.table & ARTIFACTS, years + 1)), 10)


def _best_rival(outlook: Outlook, me: Figure) -> Figure:
    rival = outlook.figures[0 if me.devil.seat else 1]
    for figure in outlook.figures:
        if figure is not me and figure.score > rival.score:
            rival = figure
    return rival


def _more_oaths(holder: Figure, other: Figure, named: Figure) -> i64:
    return holder.devil.oaths_of(named.devil.name) - other.devil.oaths_of(named.devil.name)
