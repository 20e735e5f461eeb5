"""What an offer is worth to each side: the points that it adds to that side's lead."""

from typing import Final

from mypy_extensions import i64

from grimdeck.games.deabolik.bot.figure import Figure
from grimdeck.games.deabolik.bot.outlook import Outlook
from grimdeck.games.deabolik.bot.standing import forecast, lead_of
from grimdeck.games.deabolik.rules.cards import ARTIFACTS, covers, spread, total
from grimdeck.games.deabolik.rules.offer import NO_ALLIANCE, SENDER_LEADS, SENDER_SUPPORTS, Goods, Offer

# Points that a Devil wants for parting with a thing, beyond its worth. So a trade and its reverse are
# never both fair, and nothing goes for nothing.
_FOR_A_SOUL: Final = 0.1
_FOR_A_CARD: Final = 0.15
_FOR_AN_OATH: Final = 0.1
_FOR_AN_ALLIANCE: Final = 0.1


def after_deal(outlook: Outlook, offer: Offer) -> Outlook:
    return forecast(_settled(outlook, offer))


def _settled(outlook: Outlook, offer: Offer) -> Outlook:
    after = outlook.clone()
    sender, partner = after.figures[offer.sender], after.figures[offer.partner]
    _part_with(sender, offer.gives)
    _part_with(partner, offer.asks)
    _deliver(sender, partner, offer.gives)
    _deliver(partner, sender, offer.asks)
    if offer.role == SENDER_LEADS:
        sender.lead(partner)
    elif offer.role == SENDER_SUPPORTS:
        partner.lead(sender)
    return after


def gain_of(seat: i64, offer: Offer, before: Outlook, after: Outlook) -> float:
    """The deal is fair to this side if its gain is above 0."""
    paid = offer.gives if seat == offer.sender else offer.asks
    wanted = _FOR_A_SOUL * float(paid.souls) + _FOR_AN_OATH * float(paid.oaths)
    wanted += _FOR_A_CARD * float(total(paid.cards)) + (_FOR_AN_ALLIANCE if offer.role else 0.0)
    return lead_of(after, seat) - lead_of(before, seat) - wanted


def is_sound(outlook: Outlook, offer: Offer) -> bool:
    """Whether a trade is still fair to the seat if it counts its rivals' cards but reads none.

    A trade blurs what is known of a hand, so a rival could otherwise look strong as it buys and weak as it
    sells. By this measure every trade is a step up, and no run of them leads back to less.
    """
    if offer.role != NO_ALLIANCE:
        return True  # There is one a Year (D17), so it cannot be repeated.
    paid, received = (offer.gives, offer.asks) if offer.sender == outlook.seat else (offer.asks, offer.gives)
    if not received.oaths and received.souls <= paid.souls and covers(paid.cards, received.cards):
        return False  # Nothing comes back that did not go.
    before, after = _unread(outlook.clone()), _unread(_settled(outlook, offer))
    return gain_of(outlook.seat, offer, forecast(before), forecast(after)) > 0.0


def _unread(outlook: Outlook) -> Outlook:
    for figure in outlook.figures:
        if figure is not outlook.me:
            figure.unseen += total(figure.devil.hand)
            figure.devil.hand = 0
    return outlook


def is_gift(offer: Offer) -> bool:
    return offer.role == NO_ALLIANCE and offer.asks.is_empty()


def _part_with(giver: Figure, goods: Goods) -> None:
    giver.devil.souls -= goods.souls
    giver.devil.table -= goods.cards & ARTIFACTS
    if goods.from_hand():
        for card in spread(goods.from_hand()):
            giver.lose_card(card)


def _deliver(giver: Figure, taker: Figure, goods: Goods) -> None:
    taker.gain_souls(goods.souls)
    giver.swear(taker, goods.oaths)
    taker.devil.table += goods.cards & ARTIFACTS
    taker.devil.hand += goods.from_hand()
