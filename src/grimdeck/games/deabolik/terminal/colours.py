"""The colours of Devils and cards in a sentence."""

import re

from rich.text import Text

from grimdeck.games.deabolik.rules.cards import DEVIL_NAMES, EVENT_NAMES, UNIQUE_NAMES
from grimdeck.games.deabolik.text.glossary import title
from grimdeck.terminal.text import plain

_COLOURS = dict(zip(DEVIL_NAMES, ("magenta", "red", "yellow", "green", "cyan", "bright_blue"), strict=True))
_DEVIL = re.compile(rf"\b({'|'.join(DEVIL_NAMES)})\b", re.IGNORECASE)
_UNIQUE = re.compile(rf"\b({'|'.join(map(title, UNIQUE_NAMES))})\b")
# Rich styles a named group by its name.
_CARD_TEXT = re.compile(rf"^(?:{'|'.join(map(title, UNIQUE_NAMES + EVENT_NAMES))}): (?P<dim>.*)")
_UPCOMING_PLACE = re.compile(r"\[\d\]")


def paint(words: str, style: str = "") -> Text:
    text = plain(words, style)
    for found in _DEVIL.finditer(text.plain):
        text.stylize(_COLOURS[found[1].lower()], *found.span())
    text.highlight_regex(_UNIQUE, "italic")
    text.highlight_regex(_CARD_TEXT)
    text.highlight_regex(_UPCOMING_PLACE, "dim")
    return text
