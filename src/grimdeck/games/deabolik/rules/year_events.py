"""Y1 to Y6."""

from typing import ClassVar

from mypy_extensions import i64

from grimdeck.engine.bits import bit, has
from grimdeck.engine.flow import Question, Step
from grimdeck.engine.menu import Menu
from grimdeck.games.deabolik.rules.cards import (
    DRUNKEN_AGREEMENT,
    ELDER_WISDOM,
    SILENCE,
    TIME_OF_VIRTUE,
    WORLD_WAR,
)
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.hell import ACTION, AUCTION, Hell
from grimdeck.games.deabolik.rules.moves import BID, PASS, move, named


def anyone_may_force(hell: Hell) -> bool:
    """Y1: in its second Uniques step, a Devil may force an alliance without the card."""
    return hell.event == DRUNKEN_AGREEMENT and hell.round == 2


def loot_is_hordes(hell: Hell) -> bool:
    """Y2."""
    return hell.event == ELDER_WISDOM


class Auction(Step[Hell]):
    """Y3: Leviathan is sold."""

    def run(self, hell: Hell) -> None:
        hell.phase = AUCTION
        hell.next(Bid(hell.order[0], hell.everyone()))


class Bid(Question[Hell]):
    """Y3. Its subject is the set of seats that have not passed."""

    rule: ClassVar[str] = "Y3"

    def add_options(self, menu: Menu, hell: Hell, seat: i64) -> None:
        for bid in range(hell.bid + 1, hell.rules.max_bid + 1):
            menu.add(move(BID, bid))
        menu.add(PASS)

    def answer(self, hell: Hell, seat: i64, action: i64) -> None:
        bidders = self.subject
        if action == PASS:
            bidders &= ~bit(seat)
            hell.tell("pass", seat, why="auction")
        else:
            hell.bid, hell.bidder = named(action), seat
            hell.tell("bid", seat, amount=hell.bid)
        if hell.bid and bidders == bit(hell.bidder):
            _sell_leviathan(hell, hell.devils[hell.bidder])
        elif bidders:
            hell.next(Bid(_next_bidder(hell, seat, bidders), bidders))
        else:
            hell.phase = ACTION
            hell.tell("leviathan")


def _next_bidder(hell: Hell, seat: i64, bidders: i64) -> i64:
    place = hell.order.index(seat) + 1
    while not has(bidders, hell.order[place % hell.players]):
        place += 1
    return hell.order[place % hell.players]


def _sell_leviathan(hell: Hell, winner: Devil) -> None:
    paid = min(winner.souls, hell.bid)
    hell.phase = ACTION
    hell.tell("leviathan", winner.seat, amount=hell.bid)
    hell.pay_souls(winner, paid, "leviathan")
    winner.debt += hell.bid - paid
    if winner.debt:
        hell.tell("debt", winner.seat, amount=winner.debt)


def leviathan_force(hell: Hell, devil: Devil) -> i64:
    """Y3: what Leviathan adds to every number."""
    return i64(2) if hell.bidder == devil.seat and hell.phase != AUCTION else i64(0)


def is_silent(hell: Hell) -> bool:
    """Y4: no trades, and no alliances of any kind."""
    return hell.event == SILENCE


def summon_reward(hell: Hell) -> i64:
    """Y5 and Y6."""
    if hell.event == TIME_OF_VIRTUE:
        return 0
    return 2 if hell.event == WORLD_WAR else 1
