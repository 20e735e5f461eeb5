"""The likely final scores, and how far a seat leads by them: the one measure of trades, spells and bids."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from grimdeck.games.deabolik.bot.figure import Figure
from grimdeck.games.deabolik.bot.outlook import Outlook
from grimdeck.games.deabolik.bot.worth import (
    cards_worth,
    influence_for_hordes,
    souls_worth,
    uniques_worth,
    unseen_worth,
)
from grimdeck.games.deabolik.rules.cards import ARTIFACTS, FURNACE_OF_SOULS, count, total
from grimdeck.games.deabolik.rules.dominance import influence_for
from grimdeck.games.deabolik.rules.scoring import DEBT_PENALTY
from grimdeck.games.deabolik.rules.uniques.artifacts import card_limit

# In Hordes.
_LOOT_A_PICK: Final = 0.4
_LOOT_LOST_BY_PLACING: Final = 0.65  # A share: the Year's gainers loot last (D30).
_SPENT_ON_PLACING: Final = 0.65  # For each Horde of its number in the hand.
_OVER_THE_LIMIT: Final = 0.45
_SAVINGS_A_YEAR: Final = 12.0  # Savings count for less and less as they near this, for each Year left.

_SOULS_A_YEAR: Final = 1.0
_CROWN_DOUBT: Final = 0.95
_CROWN_DOUBT_A_YEAR: Final = 2.1
# Added to scores before their mean is taken. The less it is, the more only the best rival matters.
_RIVALRY: Final = 16.0
_RIVALRY_A_YEAR: Final = 14.0

# The lead at which a Devil wins half its games, and how far luck may move it, in points.
_EVEN_LEAD: Final = 4.0
_EVEN_LEAD_A_YEAR: Final = 2.0
_LUCK: Final = 9.0
_LUCK_A_YEAR: Final = 2.5


def forecast(outlook: Outlook) -> Outlook:
    """Give each figure its odds this Year, and its likely final Influence and score."""
    outlook.weigh()
    for figure in outlook.figures:
        against = outlook.weight_against(figure)
        figure.first = figure.weight / (figure.weight + against)
        figure.second = outlook.second_place(figure, figure.weight, against) if figure.weight else 0.0
    _share_out_influence(outlook)
    _crown(outlook)
    mean = 0.0
    for figure in outlook.figures:
        mean += figure.influence / float(outlook.hell.players)
    for figure in outlook.figures:
        figure.score = _points(outlook, figure, mean) - _debt_points(outlook, figure)
    return outlook


def lead_of(outlook: Outlook, seat: i64) -> float:
    """After `forecast`: the seat's points over a mean of its rivals' that leans towards the best of them."""
    floor, powers = _RIVALRY + _RIVALRY_A_YEAR * float(outlook.years), 0.0
    for figure in outlook.figures:
        if figure.devil.seat != seat:
            powers += _eighth_power(figure.score + floor)
    rivals = sqrt(sqrt(sqrt(powers / float(outlook.hell.players - 1)))) - floor
    return outlook.figures[seat].score - rivals


def own_lead(outlook: Outlook) -> float:
    return lead_of(forecast(outlook), outlook.seat)


def margin_of(outlook: Outlook, seat: i64) -> float:
    """After `forecast`: the seat's lead over an even one, in units of luck."""
    years = float(outlook.years)
    return (lead_of(outlook, seat) - _EVEN_LEAD - _EVEN_LEAD_A_YEAR * years) / (_LUCK + _LUCK_A_YEAR * years)


def _share_out_influence(outlook: Outlook) -> None:
    """Later Years are shared evenly, but for what each Devil will have saved for them."""
    hell = outlook.hell
    first, second = float(influence_for(hell, 0)), float(influence_for(hell, 1))
    to_come, rate = (first + second) * float(outlook.years), influence_for_hordes(outlook.years) * first / 2.0
    for figure in outlook.figures:
        figure.influence = rate * _savings(outlook, figure) if outlook.years else 0.0
        to_come -= figure.influence
    for figure in outlook.figures:
        later = max(0.0, figure.influence + to_come / float(hell.players))
        now = first * figure.first + second * figure.second
        figure.influence = float(figure.devil.influence) + now + later


def _savings(outlook: Outlook, figure: Figure) -> float:
    """What a Devil is likely to start the next Year with, in Hordes."""
    devil, years = figure.devil, outlook.years
    placing = figure.first + (figure.second if outlook.hell.players > 3 else 0.0)
    artifacts = devil.table & ARTIFACTS
    saved = cards_worth(devil.hand, years) + uniques_worth(artifacts, years) + unseen_worth(figure.unseen)
    saved -= _SPENT_ON_PLACING * placing * float(count(devil.hand, figure.number))
    held = total(devil.hand + artifacts) + figure.unseen + devil.oath_count() + figure.stray_oaths
    saved -= _OVER_THE_LIMIT * float(max(held - card_limit(devil), i64(0)))
    if devil.debt or not devil.has(FURNACE_OF_SOULS):
        saved += souls_worth(devil.souls - devil.debt, years)
    if not devil.leads:
        won = outlook.figures[devil.ally].first if devil.is_allied() else figure.first
        saved += won * souls_worth(1, years)
    saved += _LOOT_A_PICK * (1.0 if devil.is_allied() else 2.0) * (1.0 - _LOOT_LOST_BY_PLACING * placing)
    most = _SAVINGS_A_YEAR * float(years + 1)
    return saved * most / (most + max(saved, 0.0))


def _crown(outlook: Outlook) -> None:
    """D35: the Overlord's prize, by each Devil's chance of it."""
    floor, powers = _CROWN_DOUBT + _CROWN_DOUBT_A_YEAR * float(outlook.years), 0.0
    for figure in outlook.figures:
        powers += _eighth_power(figure.influence + floor)
    prize = float(influence_for(outlook.hell, 0))
    for figure in outlook.figures:
        figure.influence += prize * _eighth_power(figure.influence + floor) / powers


def _points(outlook: Outlook, holder: Figure, mean_influence: float) -> float:
    """D38."""
    points = mean_influence * float(holder.stray_oaths)
    for named in outlook.figures:
        if named is holder and outlook.hell.rules.pledges:
            points += named.influence
        else:
            points += named.influence * float(holder.devil.oaths_of(named.devil.name))
    return points


def _debt_points(outlook: Outlook, figure: Figure) -> float:
    """D37, by the chance that the debt outlasts the game."""
    if not figure.devil.debt:
        return 0.0
    risk = min(1.0, float(figure.devil.debt) / (1.0 + _SOULS_A_YEAR * float(outlook.years)))
    return float(DEBT_PENALTY) * risk * risk


def _eighth_power(base: float) -> float:
    base *= base
    base *= base
    return base * base
