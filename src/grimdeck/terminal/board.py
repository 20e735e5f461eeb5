"""The bare board. It serves any game, and a game's own board overrides what it can do better."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from grimdeck.terminal.text import plain, spelt_options

View = Mapping[str, Any]


@dataclass(frozen=True)
class Menu:
    numbered: Sequence[str]
    patterns: Sequence[tuple[str, str]] = ()
    """What to type for the moves that have no number, each with a note."""


class Board:
    """A board holds no rules and no secrets: it is given one viewer's view and events."""

    legend: tuple[str, ...] = ()
    """Paragraphs for `help` on how to read the board."""

    shortcuts: tuple[tuple[str, str], ...] = ()
    """Each spelling that `expand` knows, with its meaning, for `help`."""

    formalities: frozenset[str] = frozenset()
    """Moves that are not worth a line when they are the only one."""
    weighty_events: frozenset[str] = frozenset()
    """The types of event that the log gives in bold."""
    opening_events: frozenset[str] = frozenset()
    """Those that start a paragraph."""

    def spell_options(self, options: Mapping[str, Any]) -> str:
        return spelt_options(options)

    def draw(self, view: View, names: Sequence[str]) -> RenderableType:
        table = Table.grid(padding=(0, 2))
        table.add_column(style="bold")
        table.add_column(overflow="fold")
        for key, value in view.items():
            text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            table.add_row(plain(key.replace("_", " ")), plain(text))
        return table

    def glance(self, view: View, names: Sequence[str]) -> RenderableType:
        """The board when nobody else has moved since it was last drawn."""
        return self.draw(view, names)

    def paint(self, words: str) -> Text:
        """A move or a sentence, in the game's colours."""
        return plain(words)

    def narrate(self, event: Mapping[str, Any]) -> Text:
        text = Text("\n").join(map(self.paint, self.lines_of(event)))
        if event["type"] in self.weighty_events:
            text.stylize("bold")
        return Text("\n") + text if event["type"] in self.opening_events else text

    def lines_of(self, event: Mapping[str, Any]) -> list[str]:
        """An event's sentence, or nothing to leave it out."""
        return [event["text"]]

    def menu(self, legal: Sequence[str], view: View) -> Menu:
        return Menu(legal)

    def look_up(self, topic: str, view: View) -> RenderableType | None:
        """A card that is in the view rather than in the game's glossary."""
        return None

    def foresee(self, move: str, view: View) -> Text:
        """A note beside a legal move, on what it would do."""
        return Text()

    def expand(self, typed: str, view: View) -> list[str]:
        """The moves that a shortcut stands for, or none if it is not one. They are played all or none."""
        return []
