"""The game's description of the table, coloured and arranged to fit a terminal."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from grimdeck.games.devacurse.schema import View
from grimdeck.games.devacurse.terminal.shorthand import letters_for
from grimdeck.games.devacurse.text.description import Rows, describe_side, describe_stage
from grimdeck.terminal.drawing import packed
from grimdeck.terminal.text import WIDTH, plain

_COLOURS = {"earth": "green", "fire": "red", "metal": "yellow", "water": "bright_blue", "wind": "cyan"}
_WIDEST_NAME = 26
_WIDEST_COST = 20
_LABEL = 14


def paint(words: str, style: str = "") -> Text:
    text = plain(words, style)
    for element, colour in _COLOURS.items():
        text.highlight_regex(rf"(?<![\w-]){element}(?![\w-])", colour)
    return text


def draw_table(view: View, names: Sequence[str]) -> RenderableType:
    near = view["seat"] or 0
    stage = plain(describe_stage(view, names), "bold")
    return Group(stage, *_side(view, 1 - near, names), *_side(view, near, names), "")


def _side(view: View, seat: int, names: Sequence[str]) -> list[RenderableType]:
    described, side = describe_side(view, seat), view["sides"][seat]
    (_, life), *counts = described.counts
    heading = plain(f"{names[seat]}: {life} life", "bold")
    heading.append("".join(f", {title.lower()} {count}" for title, count in counts) + " ", "not bold")
    heading.append("-" * (WIDTH - 20 - heading.cell_len), "not bold dim")
    colours = {card["name"]: _COLOURS[card["element"]] for card in view["cards"].values()}

    in_play = _grid(_LABEL, _WIDEST_NAME, 7, None)
    for place, name, numbers, state, text in described.in_play:
        notes = Text.assemble((f"({state}) " if state else "", "bold"), paint(text))
        style = "dim" if "depleted" in state else None
        in_play.add_row(f"  {place.lower()}", plain(name, colours[name]), numbers, notes, style=style)

    piles = _grid(_LABEL, None)
    if described.temple:
        piles.add_row("  temple", _temple(described.temple))
    for title, pile in described.piles:
        piles.add_row(f"  {title.lower()}", paint(pile, "dim" if title == "Cenotaph" else ""))

    hand, letters = _grid(4, _WIDEST_NAME, _WIDEST_COST, 7, None), letters_for(side["hand"] or [])
    for (letter, slug), (name, *cells) in zip(letters.items(), described.hand, strict=True):
        colour = _COLOURS[view["cards"][slug]["element"]]
        hand.add_row(Text(f"  {letter}", "bold"), plain(name, colour), *map(paint, cells))
    return [heading, *(table for table in (in_play, piles, hand) if table.row_count)]


def _grid(label: int, *widest: int | None) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(width=label, overflow="fold")
    for width in widest:
        table.add_column(max_width=width, overflow="fold")
    return table


def _temple(prayers: Rows) -> Text:
    """Side by side. An open prayer is its element, with a star if it has text."""
    entries = []
    for place, (_, name, laid, element, state, text) in enumerate(prayers):
        words = element + "*" * bool(text) if element else ":".join(filter(None, [laid, name]))
        entries.append(paint(f"[{place}] {words} ({state})", "dim") if state else paint(f"[{place}] {words}"))
    return packed(entries)
