"""Tickets are idempotency keys: they make a move safe to send twice."""


class Tickets:
    """A ticket counts its own seat's moves alone, so others' secret moves neither show in it nor spoil it."""

    def __init__(self, players: int) -> None:
        self._counts = [0] * players
        self._spent: dict[str, str] = {}

    def current(self, seat: int) -> str:
        return f"s{seat}q{self._counts[seat]}"

    def spend(self, seat: int, move: str) -> None:
        self._spent[self.current(seat)] = move
        self._counts[seat] += 1

    def spent_on(self, seat: int, ticket: str) -> str | None:
        return self._spent.get(ticket) if ticket.startswith(f"s{seat}q") else None

    def renew(self) -> None:
        """After a take-back every question is a new one, so that an answer on its way cannot land on it."""
        self._counts = [count + 1 for count in self._counts]
