"""The log, the prompt and refusals. The viewer's own name is "You", so the log is in the past tense."""

from collections.abc import Sequence

from grimdeck.authoring import Json
from oh_hell.deal import BID, Deal
from oh_hell.notation import SUIT_NAMES


def narrate(event: Json, names: Sequence[str]) -> str:
    who = names[event.get("seat", 0)]
    match event:
        case {"type": "deal", "size": size, "turned": turned}:
            return f"{who} dealt {size} each, and turned up the {turned}."
        case {"type": "hand", "cards": cards}:
            return f"{who} picked up: {', '.join(cards)}."
        case {"type": "bid", "tricks": tricks}:
            return f"{who} bid {tricks}."
        case {"type": "play", "card": card}:
            return f"{who} played the {card}."
        case {"type": "trick", "card": card}:
            return f"{who} took the trick with the {card}."
        case {"type": "score", "points": points}:
            return f"Scored: {', '.join(f'{name} {more}' for name, more in zip(names, points, strict=True))}."
    return ""


def prompt(view: Json, names: Sequence[str]) -> str:
    if winners := view["winners"]:
        return f"{' and '.join(names[seat] for seat in winners)} won, with {max(view['totals'])} points."
    (asked,), deal = view["waiting_on"], view["deal"]
    if asked != view["seat"]:
        return f"{names[asked]} is to {'bid' if None in deal['bids'] else 'play'}."
    if None in deal["bids"]:
        return "How many tricks will you take?"
    ask = "Lead a card" if view["rule"] == "H6" else "Play a card"
    return f"{ask}. You bid {deal['bids'][asked]} and have taken {deal['taken'][asked]}."


def why_not(deal: Deal, action: int) -> str:
    if deal.is_bidding() != (action >= BID):
        return "It is time to bid (H4)." if deal.is_bidding() else "The bidding is over (H4)."
    if action > BID + deal.size:
        return f"The most that you can bid is {deal.size} (H4)."
    if action >= BID:
        return f"As dealer, you may not bring the bids to {deal.size} in all (H5)."
    if action not in deal.hands[deal.asked]:
        return "You do not hold that card."
    return f"You hold {SUIT_NAMES[deal.led]}, so you must follow suit (H7)."
