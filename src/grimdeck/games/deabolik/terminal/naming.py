"""How Devils, cards and offers are named and coloured on the board."""

import re
from collections.abc import Iterable

from rich.text import Text

from grimdeck.engine.words import counted, listed
from grimdeck.games.deabolik.rules.cards import DEVIL_NAMES, UNIQUE_NAMES
from grimdeck.games.deabolik.text.glossary import title
from grimdeck.games.deabolik.text.phrases import card_phrase, cards_phrase
from grimdeck.terminal.board import View
from grimdeck.terminal.text import plain

_COLOURS = dict(zip(DEVIL_NAMES, ("magenta", "red", "yellow", "green", "cyan", "bright_blue"), strict=True))
_DEVIL = re.compile(rf"\b({'|'.join(DEVIL_NAMES)})\b", re.IGNORECASE)
_UNIQUE = re.compile(rf"\b({'|'.join(map(title, UNIQUE_NAMES))})\b")


def paint(words: str, style: str = "") -> Text:
    text = plain(words, style)
    for found in _DEVIL.finditer(text.plain):
        text.stylize(_COLOURS[found[1].lower()], *found.span())
    text.highlight_regex(_UNIQUE, "italic")
    return text


def who(view: View, seat: int) -> str:
    return "you" if seat == view["seat"] else title(view["devils"][seat]["name"])


def is_horde(card: str) -> bool:
    return card.startswith("horde-")


def face(card: str) -> str:
    """A Horde's number, or another card's title."""
    return card.removeprefix("horde-") if is_horde(card) else title(card)


def spread(cards: Iterable[str]) -> str:
    """As in "7 7 10, Bury, Forge"."""
    cards = list(cards)
    hordes = " ".join(face(card) for card in cards if is_horde(card))
    return ", ".join(filter(None, [hordes, *(face(card) for card in cards if not is_horde(card))]))


def goods_of(view: View, side: str) -> str:
    """What the present offer `gives` or `asks`."""
    offer = view["offer"]
    goods, giver = offer[side], view["devils"][offer["sender" if side == "gives" else "partner"]]
    things = [counted(goods["souls"], "Soul")] if goods["souls"] else []
    if goods["oaths"]:
        things.append(card_phrase(f"oath-{giver['name']}", goods["oaths"]))
    things += cards_phrase(goods["artifacts"] + (goods["cards"] or []))
    if goods["cards"] is None and goods["card_count"]:
        things.append(counted(goods["card_count"], "hand card"))
    return listed(things) if things else "nothing"
