"""A table whose every seat is played from outside the browser, so that a chosen moment can be reached."""

from collections.abc import Callable
from typing import Any

import grimdeck
from tests.server.harness import SEED, LiveServer

GAME = "dark-trickery"
NAMES = ("Ada", "Belladonna", "Corvin", "Drusilla", "Ezekiel", "Fenella")

Moment = Callable[[dict[str, Any]], Any]


def my_move(view: dict[str, Any]) -> bool:
    return view["waiting_on"] == [0]


def must_follow_suit(view: dict[str, Any]) -> bool:
    return my_move(view) and 1 < len(view["previews"]) < len(view["hands"][0])


def moving_a_cube(view: dict[str, Any]) -> bool:
    return my_move(view) and view["phase"] == "move"


def culling(view: dict[str, Any]) -> bool:
    return my_move(view) and view["phase"] == "cull"


def over(view: dict[str, Any]) -> bool:
    return view["phase"] == "over"


def find_game(moment: Moment, players: int, options: dict[str, Any], bot: str) -> list[tuple[int, str]]:
    """The moves of a game on the server's deal that comes to this moment, as seat 0 sees it."""
    for attempt in range(200):
        match, moves = grimdeck.start(GAME, players=players, seed=SEED, options=options), []
        while not moment(match.view(0)) and not match.over:
            seat = match.waiting_on()[0]
            # A few early slips make each attempt a different game.
            chooser = "random" if attempt and len(moves) < 3 * players else bot
            moves.append((seat, grimdeck.suggest(match, seat, bot=chooser, seed=attempt * 1000 + len(moves))))
            match.play(*moves[-1])
        if moment(match.view(0)):
            return moves
    raise AssertionError("No game came to that moment.")


class StagedTable:
    """The browser is given seat 0."""

    def __init__(
        self, server: LiveServer, moment: Moment, players: int = 4, bot: str = "easy", **options: Any
    ) -> None:
        spectator = server.open_table(*["human"] * players, **options)
        self.players = [spectator.sit(seat, NAMES[seat]) for seat in range(players)]
        self.path = f"/tables/{spectator.table}"
        self.seat = {"table": spectator.table, "game": GAME, "seat": 0, "token": self.players[0].token}
        for seat, move in find_game(moment, players, options, bot):
            self.play(seat, move)

    def look(self) -> dict[str, Any]:
        return self.players[0].look()

    def play(self, seat: int, move: str) -> None:
        ticket = self.players[seat].get("?since=100000").json()["ticket"]
        self.players[seat].post("/moves", {"move": move, "ticket": ticket}).raise_for_status()
