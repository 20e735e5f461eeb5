"""A view as piles and facts, which is all that the browser and the terminal need."""

from collections.abc import Sequence
from dataclasses import replace

from grimdeck.authoring import Area, Card, Json, Layout, Pile

PIPS = {"clubs": "♣", "diamonds": "♦", "spades": "♠", "hearts": "♥"}


def layout_of(view: Json, names: Sequence[str]) -> Layout:
    deal = view["deal"]
    bids = [bid for bid in deal["bids"] if bid is not None]
    facts = {"Dealer": names[deal["dealer"]], "Bid in all": f"{sum(bids)} of {deal['size']}"}
    middle = Area(facts, [Pile("Trumps", [_card(deal["turned"])]), _trick(view, names)])
    seats = [_seat(view, seat) for seat in range(len(view["hands"]))]
    return Layout(middle, seats, f"Round {view['round']} of {view['rounds']}")


def _seat(view: Json, seat: int) -> Area:
    deal, hand = view["deal"], view["hands"][seat]
    bid = "?" if deal["bids"][seat] is None else deal["bids"][seat]
    if hand is None:
        pile = Pile("Hand", face_down=view["hand_sizes"][seat])
    else:
        pile = Pile("Hand", [replace(_card(name), move=f"play {name}") for name in hand])
    return Area({"Bid": bid, "Taken": deal["taken"][seat], "Score": view["totals"][seat]}, [pile])


def _trick(view: Json, names: Sequence[str]) -> Pile:
    """A finished trick stays on the table until the next lead, so that everyone sees how it went."""
    deal = view["deal"] if view["deal"]["tricks"] else view["previous"]
    if deal is None:
        return Pile("Trick")
    trick, players = deal["tricks"][-1], len(view["hands"])
    cards = []
    for place, name in enumerate(trick["cards"]):
        seat = (trick["leader"] + place) % players
        cards.append(replace(_card(name), note=names[seat], marked=seat == trick["winning"]))
    if len(cards) < players:
        return Pile("Trick", cards)
    which = "the last trick" if deal is view["deal"] else "the last round's final trick"
    return Pile(f"{names[trick['winning']]} took {which}", cards)


def _card(name: str) -> Card:
    rank, _, suit = name.split()
    index = rank if rank.isdigit() else rank[0].upper()
    return Card(name.capitalize(), index, PIPS[suit], "red" if suit in ("diamonds", "hearts") else "black")
