"""What an offer to one partner may hold (D15 to D18), so that a dialog can compose it before any move.

`Draft` in the rules allows the same items one at a time. A property test holds the two equal.
"""

from collections import Counter
from typing import Literal

from grimdeck.games.deabolik.rules.cards import DEVIL_NAMES, HORDE_NAMES, names_in
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.uniques.artifacts import ARTIFACTS
from grimdeck.games.deabolik.schema import GoodsView, OfferView, Terms, TradeForm, TradeItem


def trade_form(devil: Devil, partner: Devil, terms: Terms, offer: OfferView | None) -> TradeForm:
    """`offer` is the one that is already on the table, if any."""
    held = Counter(names_in(devil.hand) + names_in(devil.table & ARTIFACTS))
    hidden = dict.fromkeys(HORDE_NAMES, terms["ask_cards"]) | dict.fromkeys(terms["ask_uniques"], 1)
    items: list[TradeItem] = [
        _item("give", "soul", devil.souls),
        _item("give", "oath", terms["give_oaths"], card=f"oath-{DEVIL_NAMES[devil.name]}"),
        *[_item("give", card, most) for card, most in held.items()],
        _item("ask", "soul", partner.souls),
        _item("ask", "oath", terms["ask_oaths"], card=f"oath-{DEVIL_NAMES[partner.name]}"),
        *[_item("ask", card, most, hidden=True) for card, most in hidden.items()],
        *[_item("ask", card, 1) for card in names_in(partner.table & ARTIFACTS)],
        {"move": "lead", "kind": "lead", "card": None, "most": 1, "group": "alliance"},
        {"move": "support", "kind": "support", "card": None, "most": 1, "group": "alliance"},
    ]
    return {
        "items": items,
        "group_limits": {"hidden-hand": terms["ask_cards"], "alliance": int(terms["alliance"])},
        "oath_points": {"give": devil.influence, "ask": partner.influence},
        "opening": [f"offer {partner.seat}"] if offer is None else ["haggle"] * offer["sent"],
        "drafted": [] if offer is None else _moves_for(offer, offer["sender"] == devil.seat),
        "closing": ["send"],
    }


def _item(
    kind: Literal["give", "ask"], name: str, most: int, card: str = "", hidden: bool = False
) -> TradeItem:
    return {
        "move": f"{kind} {name}",
        "kind": kind,
        "card": card or name,
        "most": most,
        "group": "hidden-hand" if hidden else None,
    }


def _moves_for(offer: OfferView, is_sender: bool) -> list[str]:
    given, asked = (offer["gives"], offer["asks"]) if is_sender else (offer["asks"], offer["gives"])
    moves = [f"give {name}" for name in _names_in(given)] + [f"ask {name}" for name in _names_in(asked)]
    if offer["role"] is not None:
        moves.append("lead" if (offer["role"] == "lead") == is_sender else "support")
    return moves


def _names_in(goods: GoodsView) -> list[str]:
    return ["soul"] * goods["souls"] + ["oath"] * goods["oaths"] + (goods["cards"] or []) + goods["artifacts"]
