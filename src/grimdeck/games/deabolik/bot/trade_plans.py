"""The whole offers and answers that `strong` plays out, where `easy` would trust its forecast."""

from typing import Final

from mypy_extensions import i64

from grimdeck.engine.bits import each
from grimdeck.games.deabolik.bot.forecast import forecast
from grimdeck.games.deabolik.bot.projection import Projection, project
from grimdeck.games.deabolik.bot.proposals import Proposal, agreeable
from grimdeck.games.deabolik.bot.trade_values import is_gift, is_sound
from grimdeck.games.deabolik.bot.trading import may_haggle, may_offer, rest_of
from grimdeck.games.deabolik.rules.hell import Hell
from grimdeck.games.deabolik.rules.moves import ACCEPT, DECLINE, DONE, HAGGLE, OFFER, move
from grimdeck.games.deabolik.rules.offer import Offer, blank_offer
from grimdeck.games.deabolik.rules.trading import can_pay, partners_of, present_offer

_OFFERS: Final = 4


def opening_plans(hell: Hell, seat: i64) -> list[list[int]]:
    if not may_offer(hell):
        return []
    projection, proposals = forecast(project(hell, seat)), list[Proposal]()
    for partner in each(partners_of(hell, hell.devils[seat])):
        proposals.extend(agreeable(projection, blank_offer(seat, partner)))
    plans: list[list[int]] = [[DONE]]
    for offer in _best_for_seat(projection, proposals):
        plans.append([move(OFFER, offer.partner), *rest_of(offer, blank_offer(seat, offer.partner))])
    return plans


def drafting_plans(hell: Hell, seat: i64) -> list[list[int]]:
    """A bot remembers nothing, so each small move weighs again what the draft can still become."""
    projection, draft = forecast(project(hell, seat)), present_offer(hell)
    return [rest_of(offer, draft) for offer in _best_for_seat(projection, agreeable(projection, draft))]


def answering_plans(hell: Hell, seat: i64) -> list[list[int]]:
    """Only a sound trade may be accepted, or a player could repeat a bad one until noise let it through."""
    projection, offer = forecast(project(hell, seat)), present_offer(hell)
    if is_gift(offer):
        return []
    plans: list[list[int]] = [[DECLINE]]
    if can_pay(hell.devils[seat], offer.asks) and is_sound(projection, offer):
        plans.append([ACCEPT])
    if may_haggle(hell, seat):
        blank = blank_offer(seat, offer.sender)
        for answer in _best_for_seat(projection, agreeable(projection, blank)):
            plans.append([HAGGLE, *rest_of(answer, blank)])
    return plans


def _best_for_seat(projection: Projection, proposals: list[Proposal]) -> list[Offer]:
    """The best few for the seat itself, but one for each partner and role, so that they really differ."""
    offers: list[Offer] = []
    for proposal in sorted(proposals, key=lambda each: -each.own):
        offer = proposal.offer
        is_new = not any(other.partner == offer.partner and other.role == offer.role for other in offers)
        if len(offers) < _OFFERS and is_new and is_sound(projection, offer):
            offers.append(offer)
    return offers
