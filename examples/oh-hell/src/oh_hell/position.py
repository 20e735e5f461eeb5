"""A state with all its secrets, as JSON. A game can start from one that is a first round's deal."""

from grimdeck import SetupError
from grimdeck.authoring import Json
from oh_hell.deal import Deal
from oh_hell.notation import CARD_NAMES, CARD_NUMBERS, names_of
from oh_hell.state import Evening


def position_of(state: Evening) -> Json:
    deal = state.deal
    return {
        "dealer": deal.dealer,
        "turned": CARD_NAMES[deal.turned],
        "hands": [names_of(hand) for hand in deal.hands],
        "bids": deal.bids.copy(),
        "played": names_of(deal.played),
        "totals": state.totals.copy(),
    }


def deal_at(position: object, players: int, size: int) -> Deal:
    """A position may come from a stranger's record, so all of it is checked."""
    match position:
        case {"dealer": int(dealer), "turned": turned, "hands": list(hands), **rest}:
            if rest.get("bids") or rest.get("played") or rest.get("totals") not in (None, [0] * players):
                raise SetupError("A game of Oh Hell can start only from before its first bid.")
        case _:
            raise SetupError("A position in Oh Hell has a dealer, a turned card and a list of hands.")
    if not 0 <= dealer < players:
        raise SetupError(f"The dealer must be a seat from 0 to {players - 1}.")
    if len(hands) != players or not all(isinstance(hand, list) and len(hand) == size for hand in hands):
        raise SetupError(f"There must be {players} hands of {size} cards.")
    names = [turned, *(name for hand in hands for name in hand)]
    if not all(name in CARD_NAMES for name in names) or len(set(names)) < len(names):
        raise SetupError("Each card is named like 'queen of spades', and may be in one place only.")
    cards = [sorted(CARD_NUMBERS[name] for name in hand) for hand in hands]
    return Deal(cards, size, CARD_NUMBERS[turned], int(dealer))
