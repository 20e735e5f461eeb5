"""What a viewer is shown, and the state that follows from that alone."""

from grimdeck.authoring import Chance, Json, only, seat_of
from oh_hell.deal import BID, Deal
from oh_hell.notation import CARD_NAMES, CARD_NUMBERS, names_of
from oh_hell.state import Evening


def view_of(state: Evening, viewer: int) -> Json:
    deal = state.deal
    return {
        "seat": seat_of(viewer),
        "waiting_on": state.waiting_on(),
        "rule": _rule(deal),
        "round": state.round,
        "totals": state.totals.copy(),
        "rounds": state.rounds,
        "hands": [names_of(hand) if viewer & only(seat) else None for seat, hand in enumerate(deal.hands)],
        "hand_sizes": [len(hand) for hand in deal.hands],
        "deal": _in_the_open(deal),
        "previous": _in_the_open(state.previous) if state.previous else None,
        "winners": state.winners(),
    }


def _rule(deal: Deal) -> str:
    if deal.is_bidding():
        return "H5" if deal.asked == deal.dealer else "H4"
    return "H10" if deal.asked < 0 else "H6" if deal.led < 0 else "H7"


def _in_the_open(deal: Deal) -> Json:
    seats, leaders = range(deal.players), [deal.left_of(deal.dealer), *deal.takers]
    tricks = [deal.played[first : first + deal.players] for first in range(0, len(deal.played), deal.players)]
    winning = [*deal.takers, deal.best_seat]
    return {
        "size": deal.size,
        "dealer": deal.dealer,
        "turned": CARD_NAMES[deal.turned],
        "bids": [deal.bid_of(seat) for seat in seats],
        "taken": [deal.takers.count(seat) for seat in seats],
        "tricks": [
            {"leader": leaders[number], "cards": names_of(cards), "winning": winning[number]}
            for number, cards in enumerate(tricks)
        ],
    }


def outline_of(view: Json, chance: Chance) -> Evening:
    state = Evening(_replayed(view["deal"]), view["rounds"], chance)
    state.round, state.totals = view["round"], view["totals"].copy()
    state.previous = _replayed(view["previous"]) if view["previous"] else None
    return state


def _replayed(shown: Json) -> Deal:
    """With empty hands, for the sampler to fill."""
    deal = Deal([[] for _ in shown["bids"]], shown["size"], CARD_NUMBERS[shown["turned"]], shown["dealer"])
    while deal.is_bidding() and shown["bids"][deal.asked] is not None:
        deal.apply(BID + shown["bids"][deal.asked])
    for trick in shown["tricks"]:
        for name in trick["cards"]:
            deal.lay(CARD_NUMBERS[name])
    return deal
