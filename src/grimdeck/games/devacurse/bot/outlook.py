"""The table as one seat sizes it up for one question."""

from typing import final

from mypy_extensions import i64

from grimdeck.games.devacurse.bot.board import Board, board_of
from grimdeck.games.devacurse.bot.forecast import forecast
from grimdeck.games.devacurse.bot.prices import prices_of
from grimdeck.games.devacurse.rules.duel import Duel


@final
class Outlook:
    """Of the `enemy`, only what lies face up is ever read, and how many cards are hidden where."""

    def __init__(self, duel: Duel, seat: i64, hurried: bool) -> None:
        self.duel = duel
        self.seat = seat
        self.hurried = hurried
        self.own = duel.sides[seat]
        self.enemy = duel.sides[1 - seat]
        self.cards = duel.rules.cards
        self.prices = prices_of(duel.rules)
        self._board: Board | None = None
        self._expected = 0.0
        self._has_forecast = False

    def board(self) -> Board:
        """To look at. Anything is tried out on a clone."""
        board = self._board
        if board is None:
            board = self._board = board_of(self.duel, self.seat, self.prices)
        return board

    def gain_on(self, changed: Board) -> float:
        """How much better this spiral ends on a changed board than on the present one. It uses that up."""
        if not self._has_forecast:
            self._expected, self._has_forecast = forecast(self.board().clone()), True
        return forecast(changed) - self._expected
