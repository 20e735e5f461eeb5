"""Cards and elements as the terminal shows them."""

from collections.abc import Mapping
from typing import Any

from rich.text import Text

from grimdeck.games.devacurse.text.words import title
from grimdeck.terminal.board import View
from grimdeck.terminal.text import plain

Piece = Mapping[str, Any]

COLOURS = {"earth": "green", "fire": "red", "metal": "yellow", "water": "bright_blue", "wind": "cyan"}


def paint(words: str, style: str = "") -> Text:
    text = plain(words, style)
    for element, colour in COLOURS.items():
        text.highlight_regex(rf"(?<![\w-]){element}(?![\w-])", colour)
    return text


def body(piece: Piece) -> str:
    """Power, and the health that is left."""
    return f"{piece['power']}/{piece['health'] - piece['damage']}" if "power" in piece else ""


def named(view: View, piece: Piece) -> str:
    return f"{title(view, piece['card'], 'a closed prayer')} {body(piece)}".strip()


def own_side(view: View) -> Mapping[str, Any]:
    side: Mapping[str, Any] = view["sides"][view["seat"]]
    return side
