"""This Year's Dominance as one seat foresees it: how far each force can reach, and so its odds."""

from typing import Final, final

from mypy_extensions import i64

from grimdeck.engine.bits import size
from grimdeck.games.deabolik.bot.figure import Figure, rival_figure
from grimdeck.games.deabolik.bot.worth import uniques_worth
from grimdeck.games.deabolik.rules import cards
from grimdeck.games.deabolik.rules.cards import NUMBERS, TEN, count, holds, one
from grimdeck.games.deabolik.rules.devil import NONE
from grimdeck.games.deabolik.rules.dominance import force_of
from grimdeck.games.deabolik.rules.hell import LAST_YEAR, Hell
from grimdeck.games.deabolik.rules.hordes import MAX_PURCHASES, LayHordes, Pick
from grimdeck.games.deabolik.rules.turn import DevilTurn
from grimdeck.games.deabolik.rules.uniques.rituals import is_sheltered
from grimdeck.games.deabolik.rules.year import Refill
from grimdeck.games.deabolik.rules.year_events import summon_reward

MAX_REINFORCEMENTS: Final = 3

# Ties, as parts of a Horde (D28).
_LOWER_NUMBER: Final = 0.16
_WAND: Final = 0.1
_OLDER: Final = 0.015

# Shares of the Hordes in a hand that will be laid this Year.
_LAID_IN_A_TURN: Final = 0.9
_LAID_IN_PLACE_OF_A_SUMMON: Final = 0.65
_LAID_IN_SUPPORT: Final = 0.35
_NO_DECOY: Final = 0.9
_UNSEEN_FITS: Final = 0.29

# Hordes that a pick adds to a number.
_STILL_IN_THE_MARKET: Final = 0.75
_LATER_PICK: Final = 0.7
_LATER_PICK_A_SOUL: Final = 0.4
_TORMENTED: Final = 0.22
_SHELTER_A_THREAT: Final = 0.27
_THREATS: Final = one(cards.BURY) + one(cards.INFERNAL_PLAGUE) + one(cards.STEAL_POWER)

# How many Hordes make a clear lead.
_DOUBT: Final = 0.15
_DOUBT_A_ROUND: Final = 0.2


@final
class Outlook:
    """To weigh a move, change the figures of a clone."""

    def __init__(self, hell: Hell, seat: i64, figures: list[Figure]) -> None:
        self.hell = hell
        self.seat = seat
        self.figures = figures
        self.me = figures[seat]
        self.years = LAST_YEAR - hell.year  # After this one.
        self.for_sale: i64 = 0  # A heap of what one Pick step could buy.
        self.threats: i64 = 0  # A heap of the Rituals in hands that Sanctuary would stop.
        self.sharpness = 0.0
        self.tormentor: i64 = NONE

    def clone(self) -> "Outlook":
        twin = Outlook(self.hell, self.seat, [figure.clone() for figure in self.figures])
        twin.for_sale, twin.threats, twin.sharpness = self.for_sale, self.threats, self.sharpness
        return twin

    def summon(self) -> i64:
        return summon_reward(self.hell) if self.years else i64(0)

    def weigh(self) -> None:
        """Give each force its number and weight. An alliance's weight is its leader's."""
        self.tormentor = NONE
        for figure in self.figures:
            figure.force = force_of(self.hell, figure.devil)
            if figure.devil.has(cards.RITUAL_OF_TORMENT):
                self.tormentor = figure.devil.seat
        for figure in self.figures:
            if not figure.supports():
                self._weigh_force(figure)

    def _weigh_force(self, leader: Figure) -> None:
        best = -1.0
        for number in range(i64(NUMBERS)):
            strength = self.reach(leader, number) + self.backing(leader, number)
            if strength > best:
                best, leader.number = strength, number
        leader.weight = self.weight_of(best + self.edge(leader))
        if leader.devil.is_allied():
            supporter = self.figures[leader.devil.ally]
            supporter.number, supporter.weight = leader.number, 0.0

    def weight_of(self, strength: float) -> float:
        """Forces come first in proportion to this. It stands for `exp`, which machines round unalike."""
        weight = 1.0 + strength * self.sharpness / 16.0
        weight *= weight
        weight *= weight
        weight *= weight
        return weight * weight

    def reach(self, figure: Figure, number: i64) -> float:
        """The count that a Devil is likely to end the Year with, if it goes for this number."""
        coming = self._from_hand(figure, number) + self.from_market(figure, number)
        if figure.supports() and self.years:
            coming *= _LAID_IN_SUPPORT
        return float(count(figure.force, number)) + coming

    def backing(self, figure: Figure, number: i64) -> float:
        """What its ally and the number itself add to a Devil's count."""
        tie = _LOWER_NUMBER * float(TEN - number)
        return tie + self.reach(self.figures[figure.devil.ally], number) if figure.devil.is_allied() else tie

    def edge(self, figure: Figure) -> float:
        """What counts for a Devil at any number."""
        devil = figure.devil
        edge = _WAND if devil.has(cards.WAND_OF_MIGHT) else _OLDER * float(devil.name)
        if is_sheltered(devil):
            edge += _SHELTER_A_THREAT * float(size(self.threats & ~devil.hand))
        if figure.turns and not self.years:
            edge += uniques_worth(devil.hand, 0)
        return edge

    def _from_hand(self, figure: Figure, number: i64) -> float:
        held, laid = float(count(figure.devil.hand, number)), figure.devil.laid
        if laid != NONE:
            return _NO_DECOY * min(float(laid), held + 2.0 * _UNSEEN_FITS * float(figure.unseen))
        held += _UNSEEN_FITS * float(figure.unseen)
        if figure.table_steps:
            return held * _LAID_IN_A_TURN if self.years else held
        held = min(held, float(MAX_REINFORCEMENTS))
        if not self.years:
            return held
        return held * (_LAID_IN_PLACE_OF_A_SUMMON if self.summon() else _LAID_IN_A_TURN)

    def from_market(self, figure: Figure, number: i64) -> float:
        devil, picked = figure.devil, 0.0
        souls = min(devil.souls, i64(MAX_PURCHASES))
        if figure.picks_now:
            free = i64(holds(self.hell.available, number))
            picked = _STILL_IN_THE_MARKET * float(max(free, min(souls, count(self.for_sale, number))))
        if figure.later_picks:
            picked += _LATER_PICK * float(figure.later_picks) + _LATER_PICK_A_SOUL * float(souls)
        if self.tormentor != NONE and self.tormentor != devil.seat and not is_sheltered(devil):
            return picked * _TORMENTED
        return picked

    def weight_against(self, leader: Figure) -> float:
        against = 0.0
        for figure in self.figures:
            if figure is not leader:
                against += figure.weight
        return against

    def second_place(self, leader: Figure, weight: float, against: float) -> float:
        """The chance that one other force comes first, and this one next."""
        chance = 0.0
        for figure in self.figures:
            if figure is not leader:
                chance += figure.weight / (weight + (against - figure.weight))
        return chance * weight / (weight + against)


def outlook_of(hell: Hell, seat: i64) -> Outlook:
    figures = [
        Figure(devil.clone()) if devil.seat == seat else rival_figure(hell, devil) for devil in hell.devils
    ]
    return _survey(Outlook(hell, seat, figures))


def open_outlook(hell: Hell, seat: i64) -> Outlook:
    """With every hand shown, to judge where a simulation stopped."""
    return _survey(Outlook(hell, seat, [Figure(devil.clone()) for devil in hell.devils]))


def _survey(outlook: Outlook) -> Outlook:
    hell = outlook.hell
    for number in range(i64(NUMBERS)):
        if holds(hell.available, number):
            outlook.for_sale += one(number)
    for horde in hell.upcoming:
        outlook.for_sale += one(horde)
    outlook.threats = hell.uniques_in_hands() & _THREATS
    rounds = float(_count_turns(outlook)) / float(hell.players)
    outlook.sharpness = 1.0 / (_DOUBT + _DOUBT_A_ROUND * rounds)
    return outlook


def _count_turns(outlook: Outlook) -> i64:
    """Note on each figure what it has to come this Year, and return the turns left in all."""
    agenda, refilled = outlook.hell.agenda, False
    turns: i64 = 0
    if outlook.hell.round == 0:
        for figure in outlook.figures:
            figure.turns = figure.later_picks = figure.table_steps = 2
        return 2 * outlook.hell.players
    for place in range(i64(len(agenda)) - 1, -1, -1):
        step = agenda[place]
        figure = outlook.figures[step.seat]
        if isinstance(step, Refill):
            refilled = True
        elif isinstance(step, Pick):
            figure.picks_now = True
        elif isinstance(step, LayHordes) and not figure.devil.abstained:
            figure.table_steps += 1
        elif isinstance(step, DevilTurn):
            turns, figure.turns = turns + 1, figure.turns + 1
            figure.table_steps += i64(not figure.devil.abstained)
            figure.later_picks += i64(refilled)
            figure.picks_now = figure.picks_now or not refilled
    return turns
