"""What an offer is worth to each side: the points that it adds to that side's lead."""

from typing import Final

from mypy_extensions import i64

from grimdeck.games.deabolik.bot.estimate import DevilEstimate
from grimdeck.games.deabolik.bot.forecast import forecast, lead_of
from grimdeck.games.deabolik.bot.projection import Projection
from grimdeck.games.deabolik.rules.heaps import covers, spread, total
from grimdeck.games.deabolik.rules.offer import NO_ALLIANCE, SENDER_LEADS, SENDER_SUPPORTS, Goods, Offer
from grimdeck.games.deabolik.rules.uniques.artifacts import ARTIFACTS

# Points that a Devil wants for parting with a thing, beyond its worth. So a trade and its reverse are
# never both fair, and nothing goes for nothing.
_FOR_A_SOUL: Final = 0.1
_FOR_A_CARD: Final = 0.15
_FOR_AN_OATH: Final = 0.1
_FOR_AN_ALLIANCE: Final = 0.1


def after_deal(projection: Projection, offer: Offer) -> Projection:
    return forecast(_settled(projection, offer))


def _settled(projection: Projection, offer: Offer) -> Projection:
    after = projection.clone()
    sender, partner = after.estimates[offer.sender], after.estimates[offer.partner]
    _part_with(sender, offer.gives)
    _part_with(partner, offer.asks)
    _deliver(sender, partner, offer.gives)
    _deliver(partner, sender, offer.asks)
    if offer.role == SENDER_LEADS:
        sender.lead(partner)
    elif offer.role == SENDER_SUPPORTS:
        partner.lead(sender)
    return after


def gain_of(seat: i64, offer: Offer, before: Projection, after: Projection) -> float:
    """The deal is fair to this side if its gain is above 0."""
    paid = offer.gives if seat == offer.sender else offer.asks
    wanted = _FOR_A_SOUL * float(paid.souls) + _FOR_AN_OATH * float(paid.oaths)
    wanted += _FOR_A_CARD * float(total(paid.cards)) + (_FOR_AN_ALLIANCE if offer.role else 0.0)
    return lead_of(after, seat) - lead_of(before, seat) - wanted


def is_sound(projection: Projection, offer: Offer) -> bool:
    """Whether a trade is still fair to the seat if it counts its rivals' cards but reads none.

    A trade blurs what is known of a hand, so a rival could otherwise look strong as it buys and weak as it
    sells. By this measure every trade is a step up, and no run of them leads back to less.
    """
    if offer.role != NO_ALLIANCE:
        return True  # There is one a Year (D17), so it cannot be repeated.
    paid, received = (
        (offer.gives, offer.asks) if offer.sender == projection.seat else (offer.asks, offer.gives)
    )
    if not received.oaths and received.souls <= paid.souls and covers(paid.cards, received.cards):
        return False  # Nothing comes back that did not go.
    before, after = _with_hands_unknown(projection.clone()), _with_hands_unknown(_settled(projection, offer))
    return gain_of(projection.seat, offer, forecast(before), forecast(after)) > 0.0


def _with_hands_unknown(projection: Projection) -> Projection:
    for estimate in projection.estimates:
        if estimate is not projection.me:
            estimate.unseen += total(estimate.devil.hand)
            estimate.devil.hand = 0
    return projection


def is_gift(offer: Offer) -> bool:
    return offer.role == NO_ALLIANCE and offer.asks.is_empty()


def _part_with(giver: DevilEstimate, goods: Goods) -> None:
    giver.devil.souls -= goods.souls
    giver.devil.table -= goods.cards & ARTIFACTS
    if goods.from_hand():
        for card in spread(goods.from_hand()):
            giver.lose_card(card)


def _deliver(giver: DevilEstimate, taker: DevilEstimate, goods: Goods) -> None:
    taker.gain_souls(goods.souls)
    giver.swear(taker, goods.oaths)
    taker.devil.table += goods.cards & ARTIFACTS
    taker.devil.hand += goods.from_hand()
