"""What the terminal prints about a game: its heading, log, question, help and rulebook."""

from collections.abc import Iterable, Mapping
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from grimdeck import Match
from grimdeck.cli.boards import board_for
from grimdeck.cli.screen import plain
from grimdeck.engine.errors import GrimdeckError
from grimdeck.match.catalogue import find_game
from grimdeck.match.scene import Scene

COMMANDS = (
    ("help", "Show this."),
    ("rules", "Show the rulebook. Add a rule's number for that rule alone."),
    ("log", "Tell the game so far."),
    ("quit", "Keep the game and leave. Ctrl-C does the same."),
    ("(nothing)", "Show the table again."),
)


class Pages:
    def __init__(self, console: Console, match: Match, names: list[str]) -> None:
        self.console = console
        self.board = board_for(match.game)
        self._game = find_game(match.game)
        self._match = match
        self._names = names

    def heading(self) -> None:
        options = " ".join(f"{name}={value}" for name, value in self._match.options.items())
        self.console.print(Text.assemble((self._game.title, "bold"), f", {self._match.players} players"))
        self.console.print(plain(options, "dim"))

    def welcome(self, bot: str) -> None:
        self.console.print(plain(self._game.tagline))
        self.console.print(f"The other seats are {bot} bots. New to the game? Type help.", end="\n\n")

    def log(self, events: Iterable[Mapping[str, Any]]) -> None:
        for event in events:
            if event["text"]:
                self.console.print(self.board.narrate(event))

    def table(self, now: Scene) -> None:
        """The board, whose move it is, and the numbered moves."""
        self.console.print()
        self.console.print(self.board.draw(now.view, self._names))
        self.console.print(self.board.paint(now.prompt), style="bold")
        moves = Table.grid(padding=(0, 2))
        moves.add_column(justify="right", style="bold", min_width=3)
        moves.add_column(no_wrap=True)
        for number, move in enumerate(now.legal_moves, 1):
            moves.add_row(str(number), self.board.paint(move), self.board.foresee(move, now.view))
        if now.legal_moves:
            self.console.print(moves)

    def help(self) -> None:
        for paragraph in self.board.legend:
            self.console.print(plain(paragraph), end="\n\n")
        self.console.print("Answer with a move's number, or type the move, or an ending that only it has.")
        self.console.print()
        entries = Table.grid(padding=(0, 2))
        entries.add_column(style="bold", no_wrap=True)
        for spelling, meaning in (*self._game.move_help, *self.board.shortcuts, *COMMANDS):
            entries.add_row(plain(f"  {spelling}"), plain(meaning))
        self.console.print(entries)

    def rulebook(self) -> None:
        book = self._game.rulebook()
        for paragraph in book["intro"]:
            self.console.print(plain(paragraph))
        for section in book["sections"]:
            self.console.print()
            self.console.print(plain(section["title"], "bold underline"))
            for note in section["notes"]:
                self.console.print(plain(note))
            for rule in section["rules"]:
                self._rule(rule)

    def rule(self, number: str) -> None:
        number = number.upper()
        rules = [rule for section in self._game.rulebook()["sections"] for rule in section["rules"]]
        for rule in rules:
            if rule["id"] == number:
                return self._rule(rule)
        raise GrimdeckError(
            f"There is no rule {number}. They run from {rules[0]['id']} to {rules[-1]['id']}."
        )

    def _rule(self, rule: Mapping[str, Any]) -> None:
        entry = Table.grid(padding=(0, 1))
        entry.add_column(style="bold", width=4)
        entry.add_row(plain(rule["id"]), plain(rule["text"]))
        for ruling in rule["rulings"]:
            entry.add_row("", Text.assemble(("Our ruling: ", "bold italic"), plain(ruling)))
        self.console.print(entry)
