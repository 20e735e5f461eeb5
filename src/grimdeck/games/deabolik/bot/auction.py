"""Y3: bidding for Leviathan."""

from typing import Final

from mypy_extensions import i64

from grimdeck.bots.ballot import Ballot
from grimdeck.games.deabolik.bot.outlook import outlook_of
from grimdeck.games.deabolik.bot.standing import own_lead
from grimdeck.games.deabolik.rules.cards import NUMBERS, heap_of
from grimdeck.games.deabolik.rules.hell import LAST_YEAR, Hell
from grimdeck.games.deabolik.rules.moves import BID, PASS, move

_LEVIATHAN: Final = heap_of(list(range(NUMBERS)) * 2)
_THRIFT: Final = 0.23  # Points.


def weigh_bids(ballot: Ballot, hell: Hell, seat: i64) -> None:
    """Raise by one, and never into more debt than a Soul a Year can clear (D37). In points."""
    bid = hell.bid + 1
    ballot.enter(PASS, _lead_if_sold(hell, seat, hell.bidder, hell.bid) + _THRIFT)
    if bid <= min(hell.rules.max_bid, hell.devils[seat].souls + LAST_YEAR - hell.year):
        ballot.enter(move(BID, bid), _lead_if_sold(hell, seat, seat, bid))


def _lead_if_sold(hell: Hell, seat: i64, buyer: i64, price: i64) -> float:
    outlook = outlook_of(hell, seat)
    if price:
        outlook.figures[buyer].devil.table += _LEVIATHAN
        outlook.figures[buyer].gain_souls(-price)
    return own_lead(outlook)
