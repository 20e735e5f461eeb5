"""Whether to fight for this Year or save for a later one: the best use of a hand, in Influence."""

from typing import Final, final

from mypy_extensions import i64

from grimdeck.games.deabolik.bot.figure import Figure
from grimdeck.games.deabolik.bot.outlook import MAX_REINFORCEMENTS, Outlook, outlook_of
from grimdeck.games.deabolik.bot.worth import hordes_worth, influence_for_hordes, souls_worth
from grimdeck.games.deabolik.rules.cards import FURNACE_OF_SOULS, HORDES, NUMBERS, count, one
from grimdeck.games.deabolik.rules.dominance import force_of
from grimdeck.games.deabolik.rules.hell import Hell

# In Influence, with what a place does for the crown (D35), and less the loot that it costs (D30).
_FIRST_PLACE: Final = 2.5
_SECOND_PLACE: Final = 0.65
_HIDDEN: Final = 0.001  # Between equal plans, the one with more of its Hordes already laid.

# How much a supporter cares for its leader's Influence, as a share of how much it would for its own.
_LOYALTY: Final = 0.15
_LOYALTY_AN_OATH: Final = 0.2
_LOYALTY_A_PLEDGE: Final = 0.5


@final
class Plan:
    def __init__(self, hell: Hell, seat: i64) -> None:
        outlook = outlook_of(hell, seat)
        outlook.weigh()
        me = outlook.me
        leader = outlook.figures[me.devil.ally] if me.supports() else me
        self.outlook = outlook
        self.me = me
        self.leader = leader
        self.against = outlook.weight_against(leader)
        self.edge = outlook.edge(leader)
        self.stake = _stake(outlook, leader)
        # The best use that the last `worth` found: so many more Hordes of this number.
        self.number: i64 = 0
        self.hordes: i64 = 0

    def worth(self) -> float:
        outlook, me = self.outlook, self.me
        devil, rate = me.devil, influence_for_hordes(outlook.years)
        force, hand = force_of(outlook.hell, devil), devil.hand & HORDES
        burns = devil.has(FURNACE_OF_SOULS)
        summon = 0.0 if me.table_steps or burns else rate * souls_worth(outlook.summon(), outlook.years)
        kept, best = rate * hordes_worth(hand), -1.0
        for number in range(i64(NUMBERS)):
            base = self.edge + float(count(force, number))
            base += outlook.from_market(me, number) + outlook.backing(me, number)
            most = count(hand, number)
            if not me.table_steps:
                most = min(most, i64(MAX_REINFORCEMENTS))
            for laid in range(most + 1):
                worth = self._prize(base + float(laid))
                if laid:
                    worth += rate * hordes_worth(hand - laid * one(number)) - summon - _HIDDEN * float(laid)
                else:
                    worth += kept
                if worth > best:
                    best, self.number, self.hordes = worth, number, laid
        return best if burns else best + rate * souls_worth(devil.souls, outlook.years)

    def worth_with(self, hordes: i64, price: i64) -> float:
        """If a heap of Hordes came to the hand, for so many Souls."""
        devil = self.me.devil
        devil.hand, devil.souls = devil.hand + hordes, devil.souls - price
        worth = self.worth()
        devil.hand, devil.souls = devil.hand - hordes, devil.souls + price
        return worth

    def worth_laying(self, horde: i64) -> float:
        self.me.devil.table += one(horde)
        worth = self.worth_with(-one(horde), 0)
        self.me.devil.table -= one(horde)
        return worth

    def _prize(self, strength: float) -> float:
        outlook = self.outlook
        weight = outlook.weight_of(strength)
        prize = _FIRST_PLACE * weight / (weight + self.against)
        if outlook.hell.players > 3:
            prize += _SECOND_PLACE * outlook.second_place(self.leader, weight, self.against)
        return self.stake * prize


def _stake(outlook: Outlook, leader: Figure) -> float:
    if leader is outlook.me:
        return 1.0
    an_oath = _LOYALTY_A_PLEDGE if outlook.hell.rules.pledges else _LOYALTY_AN_OATH
    return _LOYALTY + an_oath * float(outlook.me.devil.oaths_of(leader.devil.name))
