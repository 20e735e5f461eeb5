"""Who has a table open, through this process or another. It is never stored."""

import time
from collections.abc import Iterable
from typing import NamedTuple


class Attendance(NamedTuple):
    """The sockets of one process."""

    seats: frozenset[int] = frozenset()
    spectators: int = 0


class Presence:
    def __init__(self) -> None:
        self.here = Attendance()
        self.seats: frozenset[int] = frozenset()
        self.spectators = 0
        self._afar: dict[str, tuple[Attendance, float]] = {}
        self._last_seen: dict[int, float] = {}
        self._attended_since = 0.0

    def note_here(self, attendance: Attendance) -> None:
        self.here = attendance
        self._add_up()

    def note_afar(self, process: str, seats: Iterable[int], spectators: int) -> None:
        self._afar[process] = Attendance(frozenset(seats), spectators), time.time()
        self._add_up()

    def forget_news_before(self, moment: float) -> bool:
        """A process that died says no farewell. True if any had fallen silent."""
        known = len(self._afar)
        self._afar = {process: news for process, news in self._afar.items() if news[1] >= moment}
        self._add_up()
        return len(self._afar) < known

    def note_request(self, seat: int) -> None:
        self._last_seen[seat] = time.time()

    def missed_since(self, seat: int) -> float | None:
        """Since when others have been at the table without this seat."""
        if seat in self.seats or not self.seats:
            return None
        return max(self._last_seen.get(seat, 0.0), self._attended_since)

    def _add_up(self) -> None:
        attendances = [self.here, *(attendance for attendance, _ in self._afar.values())]
        seats, now = frozenset().union(*(attendance.seats for attendance in attendances)), time.time()
        if not self.seats:
            self._attended_since = now
        self._last_seen.update(dict.fromkeys(self.seats - seats, now))
        self.seats, self.spectators = seats, sum(attendance.spectators for attendance in attendances)
