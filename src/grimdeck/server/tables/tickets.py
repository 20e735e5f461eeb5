"""Tickets make a move safe to send twice."""

from collections import Counter
from collections.abc import Iterable


class Tickets:
    """A ticket counts its own seat's moves alone, so others' secret moves neither show in it nor spoil it."""

    def __init__(self, moves: Iterable[tuple[int, str]]) -> None:
        self._counts: Counter[int] = Counter()
        self._spent: dict[tuple[int, str], str] = {}
        for seat, move in moves:
            self.spend(seat, move)

    def __len__(self) -> int:
        return len(self._spent)

    def present(self, seat: int) -> str:
        return f"s{seat}q{self._counts[seat]}"

    def spend(self, seat: int, move: str) -> None:
        self._spent[seat, self.present(seat)] = move
        self._counts[seat] += 1

    def spent_on(self, seat: int, ticket: str) -> str | None:
        return self._spent.get((seat, ticket))
