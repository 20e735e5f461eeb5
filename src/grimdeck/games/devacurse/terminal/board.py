"""Devacurse's board."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, cast

from rich.console import RenderableType
from rich.text import Text

from grimdeck.games.devacurse.schema import View
from grimdeck.games.devacurse.sheets import describe, starters
from grimdeck.games.devacurse.terminal import menu, shorthand
from grimdeck.games.devacurse.terminal.drawing import draw_table, paint
from grimdeck.match.scene import OfferedMove
from grimdeck.terminal.answers import name_meant
from grimdeck.terminal.board import Board, MoveMenu


class DevacurseBoard(Board):
    legend = (
        "Bring the other player to 0 life. Each spiral you may lay one card as a prayer. Prayers pay for "
        "what you call, by themselves: an open one gives its element, and a closed one pays only a cost's "
        "number, but can later be called as the card that it is. A soldier attacks from the next spiral.",
        "A card shows power/health. The number before a card in play is its place, and the letter before a "
        "card in your hand stands for its name. So does the start of any word in the name. A prayer with a "
        "* does something when it is sacrificed. The skills are rules S1 to S8.",
    )
    shortcuts = (
        ("open a, closed wick", "Lay a prayer, by the card's letter or name."),
        ("call b enemy 0", "Call a card. In a target, soldier may be left out."),
        ("sacrifice 0 2", "Sacrifice several prayers, depleting them first if need be. Also deplete 0 2."),
        ("always", "Be asked even when you could only deplete, sacrifice or go on. Again to stop."),
        ("help CARD", "Show any card of this duel."),
    )
    formalities = frozenset({"done", "pass"})
    weighty_events = frozenset({"spiral", "life", "end"})
    opening_events = frozenset({"spiral"})

    def spell_options(self, options: Mapping[str, Any]) -> str:
        if options["decks"] is None:
            return "from a position"
        return f"decks={','.join(map(_deck_name, options['decks']))} life={options['life']}"

    def draw(self, view: View, names: Sequence[str]) -> RenderableType:
        return draw_table(view, names)

    def paint(self, words: str) -> Text:
        return paint(words)

    def menu(self, legal: Sequence[OfferedMove], view: View) -> MoveMenu:
        return menu.arrange(legal, view)

    def look_up(self, topic: str, view: View) -> RenderableType | None:
        slug = shorthand.lettered(view).get(topic) or name_meant(topic, view["cards"])
        return None if slug is None else paint(describe(cast("dict[str, str]", view["cards"][slug])))

    def expand(self, typed: str, view: View) -> list[str]:
        return shorthand.expand(typed, view)


def _deck_name(deck: Sequence[str]) -> str:
    cards = Counter(deck)
    return next((starter.name for starter in starters() if starter.cards == cards), f"({len(deck)} cards)")
