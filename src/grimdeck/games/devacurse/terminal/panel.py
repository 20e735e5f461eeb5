"""The table: the enemy's side, the viewer's own, and the hand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from grimdeck.games.devacurse.terminal.naming import COLOURS, Piece, body, paint
from grimdeck.games.devacurse.terminal.shorthand import letters_for
from grimdeck.games.devacurse.text.words import ROW_KEYS, title
from grimdeck.terminal.board import View
from grimdeck.terminal.drawing import packed
from grimdeck.terminal.text import WIDTH, plain

_WIDEST_NAME = 26
_WIDEST_COST = 20
_LABEL = 13


def whole(view: View, names: Sequence[str]) -> RenderableType:
    near = view["seat"] or 0
    order = "" if view["order"] is None else f" Order: {names[view['order']]}."
    heading = plain(f"Spiral {view['spiral']}, {view['loop']}.{order}", "bold")
    return Group(heading, *_side(view, 1 - near, names), *_side(view, near, names), "")


def _side(view: View, seat: int, names: Sequence[str]) -> list[RenderableType]:
    side = view["sides"][seat]
    counts = f"hand {side['hand_size']}, universe {side['universe_size']}"
    heading = Text.assemble(plain(f"{names[seat]}: {side['life']} life", "bold"), f", {counts} ")
    heading.append("-" * (WIDTH - 20 - heading.cell_len), "dim")
    lists = {
        "temple": [_prayer(view, place, prayer) for place, prayer in enumerate(side["temple"])],
        "blessings": [paint(_tallied(side["blessings"]))] if side["blessings"] else [],
        "cenotaph": [plain(_tallied([title(view, slug) for slug in side["cenotaph"]]), "dim")]
        if side["cenotaph"]
        else [],
    }
    if side["hand"] is None and side["hand_shown"]:
        lists["in hand"] = [plain(_tallied([title(view, slug) for slug in side["hand_shown"]]))]
    piles = _grid(_LABEL, None)
    for label, entries in lists.items():
        if entries:
            piles.add_row(f"  {label}", packed(entries))
    tables = [_in_play(view, side), piles, _hand(view, side["hand"] or [])]
    return [heading, *(table for table in tables if table.row_count)]


def _grid(label: int, *widest: int | None) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(width=label, overflow="fold")
    for width in widest:
        table.add_column(max_width=width, overflow="fold")
    return table


def _tallied(words: Sequence[str]) -> str:
    return ", ".join(word if count == 1 else f"{word} x{count}" for word, count in Counter(words).items())


def _prayer(view: View, place: int, prayer: Piece) -> Text:
    card = view["cards"].get(prayer["card"])
    if prayer["open"]:
        words = f"{card['element']}{'*' * ('when sacrificed' in card['effect'].lower())}"
    else:
        words = f"closed:{card['name']}" if card else "closed"
    state = " (poisoned)" if prayer["poisoned"] else " (depleted)" * prayer["depleted"]
    return paint(f"[{place}] {words}{state}", "dim" * prayer["depleted"])


def _name(view: View, slug: str, suffix: str = "") -> Text:
    card = view["cards"][slug]
    return plain(card["name"] + suffix, COLOURS[card["element"]])


def _in_play(view: View, side: Mapping[str, Any]) -> Table:
    table = _grid(_LABEL, _WIDEST_NAME, 7, None)
    for kind in ("hero", "soldier", "invention"):
        for place, piece in enumerate(side[ROW_KEYS[kind]]):
            states = _states(view, side, piece) if kind != "invention" else ["used"] * piece["used"]
            text = [", ".join(piece.get("skills", [])), view["cards"][piece["card"]]["effect"]]
            notes = paint(". ".join(filter(None, text)))
            table.add_row(
                "  hero" if kind == "hero" else f"  {kind} {place}",
                _name(view, piece["card"]),
                body(piece),
                Text.assemble((f"({', '.join(states)}) " if states else "", "bold"), notes),
                style="dim" if piece["depleted"] else None,
            )
    return table


def _states(view: View, side: Mapping[str, Any], piece: Piece) -> list[str]:
    fight = view["fight"] or {}
    holds = {
        "attacking": piece["id"] == fight.get("attacker"),
        "defending": piece["id"] == fight.get("defender"),
        "guardian": piece["id"] == side["guardian"],
        "new": piece["just_called"],
        "depleted": piece["depleted"],
        "poisoned": piece["poisoned"],
        "used": piece["used"],
        f"{piece['damage']} damage": piece["damage"],
    }
    return [state for state, held in holds.items() if held]


def _hand(view: View, hand: Sequence[str]) -> Table:
    table = _grid(4, _WIDEST_NAME, _WIDEST_COST, 7, None)
    for letter, slug in letters_for(hand).items():
        card, copies = view["cards"][slug], hand.count(slug)
        kind = "" if card["type"] == "soldier" else card["type"].capitalize()
        text = ". ".join(filter(None, [kind, card["skills"].replace(" ", ", "), card["effect"]]))
        cost = f"{card['cost']} prayers" if card["type"] == "hero" else card["cost"]
        table.add_row(
            Text(f"  {letter}", "bold"),
            _name(view, slug, f" x{copies}" * (copies > 1)),
            paint(cost),
            f"{card['power']}/{card['health']}" if card["power"] else "",
            paint(text),
        )
    return table
