"""One sitting at the terminal: a person in seat 0, and bots in the others."""

import sys
from collections.abc import Callable
from contextlib import suppress

from grimdeck import Match, suggest
from grimdeck.cli.answers import move_meant, tidy
from grimdeck.cli.pages import Pages
from grimdeck.cli.screen import plain, stdout
from grimdeck.engine.errors import GrimdeckError
from grimdeck.match.scene import Scene, scene

PERSON = 0


class Sitting:
    def __init__(self, match: Match, bot: str, after_move: Callable[[], None]) -> None:
        self._match = match
        self._bot = bot
        # From the record, so that a game which is put down and resumed is the same game.
        self._bot_seed = int(match.record()["seed"])
        self._after_move = after_move
        self._names = ["You", *(f"Bot {seat}" for seat in range(1, match.players))]
        self._console = stdout()
        self._pages = Pages(self._console, match, self._names)
        self._told = 0

    def play(self) -> None:
        """Returns when the game ends, the person quits, or the input runs out."""
        self._pages.heading()
        self._pages.welcome(self._bot)
        while not (now := self._tell_news()).over:
            if not now.legal_moves:
                self._move_a_bot()
            elif moves := self._persons_moves(now):
                for move in moves:
                    self._match.play(PERSON, move)
            else:
                return
            self._after_move()
        self._pages.table(now)

    def _tell_news(self) -> Scene:
        now = scene(self._match, PERSON, self._names, since=self._told)
        self._pages.log(now.events)
        self._told = now.cursor
        return now

    def _move_a_bot(self) -> None:
        seat = self._match.waiting_on()[0]
        self._match.play(seat, suggest(self._match, seat, bot=self._bot, seed=self._bot_seed))

    def _persons_moves(self, now: Scene) -> list[str]:
        """Legal moves, or none if the person leaves."""
        if len(now.legal_moves) == 1:
            self._console.print(plain(f"(You have only one move: {now.legal_moves[0]}.)", "dim"))
            return now.legal_moves
        self._pages.table(now)
        while (typed := self._read()) not in ("quit", "exit", "q"):
            try:
                if not self._look_up(typed, now):
                    return self._checked_moves(typed, now)
            except GrimdeckError as refusal:
                self._console.print(plain(str(refusal), "red"))
                self._console.print(f"Type a number from 1 to {len(now.legal_moves)}, or a listed move.")
        return []

    def _look_up(self, typed: str, now: Scene) -> bool:
        match typed.split():
            case []:
                self._pages.table(now)
            case ["help" | "?"]:
                self._pages.help()
            case ["rules" | "rule"]:
                self._pages.rulebook()
            case ["rules" | "rule", number]:
                self._pages.rule(number)
            case ["log"]:
                self._pages.log(scene(self._match, PERSON, self._names).events)
            case _:
                return False
        return True

    def _checked_moves(self, typed: str, now: Scene) -> list[str]:
        moves = self._pages.board.expand(typed, now.view) or [
            move_meant(typed, now.legal_moves, now.refusals)
        ]
        trial = self._match.clone()
        for move in moves:
            trial.play(PERSON, move)
        self._console.print()
        return moves

    def _read(self) -> str:
        if sys.stdin is None:
            return "quit"
        at_keyboard = sys.stdin.isatty()
        if at_keyboard:
            with suppress(ImportError):
                import readline  # noqa: F401  (Importing it gives input() its arrow keys and history.)
        try:
            typed = input("Your move (or help) > ").removeprefix("\ufeff")
        except EOFError:
            self._console.print()
            return "quit"
        if not at_keyboard:
            self._console.print(plain(typed.strip()))
        return tidy(typed)
