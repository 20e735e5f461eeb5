"""D15 to D20: offers are drafted in small private moves, sent, and answered."""

from typing import ClassVar

from mypy_extensions import i64

from grimdeck.engine.audience import EVERYONE, only
from grimdeck.engine.bits import bit, cell, with_cell
from grimdeck.engine.flow import Question
from grimdeck.engine.log import Json
from grimdeck.engine.menu import Menu
from grimdeck.games.deabolik.rules import moves
from grimdeck.games.deabolik.rules.cards import names_in
from grimdeck.games.deabolik.rules.constants import NONE
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.heaps import HORDES, MAX_COUNT, covers, heap_of, kinds, one, spread, total
from grimdeck.games.deabolik.rules.hell import Hell, show_offer
from grimdeck.games.deabolik.rules.moves import add_each, named, verb_of
from grimdeck.games.deabolik.rules.offer import (
    NO_ALLIANCE,
    ROLE_NAMES,
    SENDER_LEADS,
    SENDER_SUPPORTS,
    Goods,
    Offer,
    blank_offer,
)
from grimdeck.games.deabolik.rules.settings import Rules
from grimdeck.games.deabolik.rules.uniques.artifacts import ARTIFACTS, movable_cards
from grimdeck.games.deabolik.rules.zones import ANY_HORDE


def partners_of(hell: Hell, devil: Devil) -> i64:
    """D18: the seats that this Devil may deal with."""
    if hell.event.no_trades:
        return 0
    others = hell.everyone() & ~bit(devil.seat)
    for mark in hell.marks:
        if mark.seat == devil.seat and mark.card.bars_deals:
            others &= ~bit(mark.other)
    return others


def oaths_allowed(rules: Rules, giver: Devil, taker: Devil) -> i64:
    """D16."""
    return rules.traded_oaths - cell(giver.sworn, taker.seat)


def oaths_to_give(rules: Rules, giver: Devil, taker: Devil) -> i64:
    return min(giver.own_oaths(), oaths_allowed(rules, giver, taker))


def cards_to_ask_of(partner: Devil) -> i64:
    """D18. All may be of one number, so they are never more than a heap can count."""
    return min(total(partner.hand), i64(MAX_COUNT))


def may_ally(first: Devil, second: Devil) -> bool:
    """D17."""
    return not first.is_allied() and not second.is_allied()


def can_pay(devil: Devil, goods: Goods) -> bool:
    has_cards = covers(movable_cards(devil), goods.cards)
    return has_cards and devil.souls >= goods.souls and devil.own_oaths() >= goods.oaths


def present_offer(hell: Hell) -> Offer:
    assert hell.offer is not None
    return hell.offer


def start_draft(hell: Hell, seat: i64, partner: i64, haggling: bool = False) -> None:
    """D19: it uses up an offer, sent or not. Until it is sent, only a haggle's partner is public."""
    hell.offers_left -= 1
    hell.offer = blank_offer(seat, partner)
    hell.next(Draft(seat, partner if haggling else i64(NONE)))
    if (log := hell.event_log()) and not haggling:
        log.tell(EVERYONE, {"type": "draft", "seat": seat}, only(seat), {"target": partner})


class Draft(Question[Hell]):
    """D18: one item a move. Its subject is the partner of a haggle."""

    rule: ClassVar[str] = "D18"

    def add_options(self, menu: Menu, hell: Hell, seat: i64) -> None:
        offer = present_offer(hell)
        drafter, partner, gives, asks = hell.devils[seat], hell.devils[offer.partner], offer.gives, offer.asks
        if gives.souls < drafter.souls:
            menu.add(moves.GIVE_SOUL)
        if gives.oaths < oaths_to_give(hell.rules, drafter, partner):
            menu.add(moves.GIVE_OATH)
        add_each(menu, moves.GIVE, kinds(movable_cards(drafter) - gives.cards))
        if asks.souls < partner.souls:
            menu.add(moves.ASK_SOUL)
        if asks.oaths < oaths_allowed(hell.rules, partner, drafter):
            menu.add(moves.ASK_OATH)
        wanted = partner.table & ARTIFACTS & ~asks.cards
        if total(asks.from_hand()) < cards_to_ask_of(partner):
            wanted |= HORDES | (hell.uniques_of_rivals(drafter) & ~asks.cards)
        add_each(menu, moves.ASK, kinds(wanted))
        if offer.role == NO_ALLIANCE and may_ally(drafter, partner):
            menu.add(moves.LEAD)
            menu.add(moves.SUPPORT)
        if not offer.is_empty():
            menu.add(moves.SEND)
        menu.add(moves.CANCEL)

    def answer(self, hell: Hell, seat: i64, action: i64) -> None:
        offer = present_offer(hell)
        if action == moves.CANCEL:
            hell.offer = None
            hell.tell("cancel", seat)
        elif action == moves.SEND:
            _send(hell, offer)
        else:
            add_item(offer, action)
            hell.whisper(seat, action)
            hell.next(self)

    def improvise(self, hell: Hell, viewer: i64) -> bool:
        if hell.offer is None:
            partners = partners_of(hell, hell.devils[self.seat])
            hell.offer = blank_offer(
                self.seat, hell.chance.member(partners) if self.subject == NONE else self.subject
            )
        return True


def add_item(offer: Offer, action: i64) -> None:
    verb = verb_of(action)
    goods = offer.gives if verb in (moves.GIVE, moves.GIVE_SOUL, moves.GIVE_OATH) else offer.asks
    if verb in (moves.GIVE, moves.ASK):
        goods.cards += one(named(action))
    elif verb in (moves.GIVE_SOUL, moves.ASK_SOUL):
        goods.souls += 1
    elif verb in (moves.GIVE_OATH, moves.ASK_OATH):
        goods.oaths += 1
    else:
        offer.role = SENDER_LEADS if verb == moves.LEAD else SENDER_SUPPORTS


def _send(hell: Hell, offer: Offer) -> None:
    offer.sent = True
    hell.next(Reply(offer.partner))
    if hell.log is not None:
        _tell_offer(hell, "offer", offer.sender, offer)
        hell.show_oaths(hell.devils[offer.sender], offer.gives.oaths)
        show_offer(hell.log, offer)


class Reply(Question[Hell]):
    """D18: the partner accepts, declines or haggles."""

    rule: ClassVar[str] = "D18"

    def add_options(self, menu: Menu, hell: Hell, seat: i64) -> None:
        if can_pay(hell.devils[seat], present_offer(hell).asks):
            menu.add(moves.ACCEPT)
        menu.add(moves.DECLINE)
        if hell.offers_left:
            menu.add(moves.HAGGLE)

    def answer(self, hell: Hell, seat: i64, action: i64) -> None:
        offer, hell.offer = present_offer(hell), None
        if action == moves.ACCEPT:
            _settle(hell, offer)
            return
        offer.year = hell.year
        hell.spurn(offer)
        if action == moves.HAGGLE:
            start_draft(hell, seat, offer.sender, True)
        hell.tell("haggle" if action == moves.HAGGLE else "decline", seat, target=offer.sender)

    def improvise(self, hell: Hell, viewer: i64) -> bool:
        offer = present_offer(hell)
        sender, partner = hell.devils[offer.sender], hell.devils[offer.partner]
        _make_up(hell, offer.gives, spread(sender.hand))
        # A sender may ask for cards that its partner does not hold.
        askable = spread(hell.uniques_of_rivals(sender)) + ANY_HORDE * offer.asks.unseen
        _make_up(hell, offer.asks, askable if hell.chance.below(2) else spread(partner.hand))
        return True


def _make_up(hell: Hell, goods: Goods, cards: list[int]) -> None:
    goods.cards += heap_of(hell.chance.shuffled(cards)[: goods.unseen])
    goods.unseen = 0


def _settle(hell: Hell, offer: Offer) -> None:
    """D18: both sides move at once."""
    sender, partner = hell.devils[offer.sender], hell.devils[offer.partner]
    hell.exchange(sender, offer.gives.from_hand(), partner, offer.asks.from_hand())
    _hand_over(hell, sender, partner, offer.gives)
    _hand_over(hell, partner, sender, offer.asks)
    _tell_offer(hell, "accept", partner.seat, offer)
    _receive(hell, partner, offer.gives)
    _receive(hell, sender, offer.asks)
    if offer.role == SENDER_LEADS:
        hell.ally(sender, partner)
    elif offer.role == SENDER_SUPPORTS:
        hell.ally(partner, sender)


def _hand_over(hell: Hell, giver: Devil, taker: Devil, goods: Goods) -> None:
    giver.souls -= goods.souls
    hell.hand_over_oaths(giver, taker, goods.oaths)
    giver.sworn = with_cell(giver.sworn, taker.seat, cell(giver.sworn, taker.seat) + goods.oaths)
    giver.table -= goods.cards & ARTIFACTS
    taker.table += goods.cards & ARTIFACTS


def _receive(hell: Hell, taker: Devil, goods: Goods) -> None:
    """The parts of a trade that have events of their own."""
    hell.gain_souls(taker, goods.souls, "trade")
    if goods.cards & ARTIFACTS:
        for artifact in spread(goods.cards & ARTIFACTS):
            hell.arrive(taker, artifact)


def _tell_offer(hell: Hell, what: str, seat: i64, offer: Offer) -> None:
    if log := hell.event_log():
        facts = {"type": what, "seat": seat, "offer": described_offer(offer, False)}
        parties = only(offer.sender) | only(offer.partner)
        log.tell(EVERYONE, facts, parties, {"offer": described_offer(offer, True)})


def described_offer(offer: Offer, in_full: bool) -> Json:
    """D20: of hand cards, a bystander sees only how many."""
    return {
        "sender": offer.sender,
        "partner": offer.partner,
        "gives": _described_goods(offer.gives, in_full),
        "asks": _described_goods(offer.asks, in_full),
        "role": ROLE_NAMES[offer.role],
        "sent": offer.sent,
    }


def _described_goods(goods: Goods, in_full: bool) -> Json:
    return {
        "souls": goods.souls,
        "oaths": goods.oaths,
        "artifacts": names_in(goods.cards & ARTIFACTS),
        "cards": names_in(goods.from_hand()) if in_full else None,
        "card_count": total(goods.from_hand()),
    }


def offer_being_answered(hell: Hell, seat: i64) -> Offer | None:
    """The one that the seat refused, if it is now drafting a haggle."""
    step = hell.agenda[-1] if len(hell.agenda) else None
    is_haggling = isinstance(step, Draft) and step.seat == seat and step.subject != NONE
    return hell.spurned[-1] if is_haggling and len(hell.spurned) else None
