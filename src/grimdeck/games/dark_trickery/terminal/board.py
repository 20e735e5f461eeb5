"""Dark Trickery's board: the five gates, the trick and the hand."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from grimdeck.terminal.board import Board, View
from grimdeck.terminal.drawing import framed
from grimdeck.terminal.text import plain

SUIT_COLOURS = {"ash": "yellow", "brine": "cyan", "fang": "red", "star": "green", "void": "magenta"}
SUIT_OR_CARD = re.compile(rf"\b({'|'.join(SUIT_COLOURS)})([- ](?:\d|follower|sign))?\b", re.IGNORECASE)
LONGEST_STEP = 2  # T8, T17
ROOMY_TRACK = 16

# The marks of a gauge: full, then empty.
STEPS = ("■ ", "· ")
TIGHT_STEPS = ("■", "·")
CUBES = ("● ", "○ ")


class DarkTrickeryBoard(Board):
    legend = (
        "You and the bots are one team: close all five gates before any tracker reaches the end of its "
        "track. A trick moves the tracker of the winning card's suit, and can bring that gate a Knowledge "
        "cube. A gate closes when it has all the cubes.",
        "The winning card moves its tracker up 1, or up 2 if it is a Follower that its suit joined. If it is "
        "the Elder Number, the tracker moves down 1. A Sign beats all, and changes the Rising suit, whose "
        "tracker moves up 2 at the end of a round. A ! marks a tracker within 2 of the end.",
        "Beside each card that you may play is what the trick would do if no later card beat it, and the "
        "worst that a later card could make of it.",
    )
    weighty_events = frozenset({"deal", "close", "end"})
    opening_events = frozenset({"deal"})

    def draw(self, view: View, names: Sequence[str]) -> RenderableType:
        title = f"Round {view['round']}, {_moment(view)}"
        return framed(title, _gates(view), "", self._table_top(view, names))

    def paint(self, words: str) -> Text:
        text = plain(words)
        for found in SUIT_OR_CARD.finditer(text.plain):
            weight = "bold " if found[2] else ""
            text.stylize(weight + SUIT_COLOURS[found[1].lower()], *found.span())
        return text

    def foresee(self, move: str, view: View) -> Text:
        verb, _, thing = move.partition(" ")
        if verb == "play":
            preview = view["previews"][thing]
            standing = "wins so far" if preview["seat"] == view["seat"] else f"{preview['card']} still wins"
            return self._outcome(standing, preview) + self._worst(preview.get("worst"))
        if verb == "move":
            return self.paint(f"take a cube from {thing} for {view['owed']}")
        notes = {"leave": "move no cube", "cull": "remove it from the game", "done": "cull no more"}
        return Text(notes[verb])

    def _table_top(self, view: View, names: Sequence[str]) -> Table:
        rows = Table.grid(padding=(0, 2))
        rows.add_column(style="dim", no_wrap=True)
        rows.add_column()
        rows.add_row("Omens", self._omens(view))
        if lacks := _lacks(view, names):
            rows.add_row("Known", self.paint(lacks))
        if view["culled"]:
            rows.add_row("Culled", self._cards(view["culled"]))
        if view["trick"]:
            rows.add_row("Trick", self._trick(view, names))
        if view["seat"] is not None and (hand := view["hands"][view["seat"]]):
            rows.add_row("Hand", self._cards(hand))
        return rows

    def _omens(self, view: View) -> Text:
        return Text.assemble(
            "Elder Number ",
            (str(view["elder"]), "bold"),
            "    Rising suit ",
            self.paint(view["rising"]),
            "    Loose cubes ",
            (str(view["loose"]), "bold"),
        )

    def _trick(self, view: View, names: Sequence[str]) -> Table:
        plays = Table.grid(padding=(0, 2))
        winning = view["winning"]
        for play in view["trick"]:
            ahead = winning and winning["seat"] == play["seat"]
            note = self._outcome("winning", winning) if ahead else Text()
            plays.add_row(plain(names[play["seat"]]), self.paint(play["card"]), note)
        return plays

    def _cards(self, cards: Sequence[str]) -> Text:
        return self.paint("  ".join(cards))

    def _outcome(self, standing: str, trick: Mapping[str, Any]) -> Text:
        gate = trick["gate"]
        if trick["shut"]:
            return self.paint(f"{standing}: {gate} is closed, so no harm")
        step = f"{trick['step']:+}" if trick["step"] else "stays"
        text = self.paint(f"{standing}: {gate} tracker {step}{' if followed' * trick['if_followed']}")
        if trick["loses"]:
            return text.append(", LOSES THE GAME", "bold red")
        if trick["closes"]:
            return text.append(
                ", can close the gate" if trick["cube"] == "move" else ", closes the gate", "bold"
            )
        return text.append(
            {"none": "", "loose": ", gains a cube", "move": ", may take a cube"}[trick["cube"]]
        )

    def _worst(self, worst: Mapping[str, Any] | None) -> Text:
        if worst is None:
            return Text()
        text = self.paint(f"; at worst {worst['card']} wins")
        if worst["loses"]:
            return text.append(", LOSES THE GAME", "bold red")
        return text.append(f", {worst['step']:+}")


def _moment(view: View) -> str:
    if view["result"]:
        return "won" if view["result"]["won"] else "lost"
    return "the cull" if view["phase"] == "cull" else f"trick {view['trick_number']} of 6"


def _gates(view: View) -> Table:
    table = Table("Gate", "Tracker", "Knowledge", "", box=None, pad_edge=False, header_style="dim")
    track, cubes = view["options"]["track"], view["cubes"]
    for suit, gate in view["gates"].items():
        colour = SUIT_COLOURS[suit]
        name = Text(suit, f"bold {colour}")
        if gate["closed"]:
            table.add_row(name, Text("closed", "dim"))
            continue
        tracker = _gauge(gate["tracker"], track, STEPS if track <= ROOMY_TRACK else TIGHT_STEPS, colour)
        if track - gate["tracker"] <= LONGEST_STEP:
            tracker.append("!", "bold red")
        rising = Text("rising", "bold") if suit == view["rising"] else Text()
        table.add_row(name, tracker, _gauge(gate["knowledge"], cubes, CUBES, colour), rising)
    return table


def _gauge(filled: int, length: int, marks: tuple[str, str], colour: str) -> Text:
    full, empty = marks
    return Text.assemble(
        (full * filled, colour),
        (empty * (length - filled), "dim"),
        f" {filled:{len(str(length))}}/{length}",
    )


def _lacks(view: View, names: Sequence[str]) -> str:
    return "; ".join(
        f"{names[seat]} has no {' or '.join(suits)}"
        for seat, suits in enumerate(view["voids"])
        if suits and seat != view["seat"] and view["hand_sizes"][seat]
    )


BOARD = DarkTrickeryBoard()
