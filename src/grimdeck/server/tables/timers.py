"""One timer for each table that will stop waiting for someone."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress

from grimdeck.server import limits
from grimdeck.server.errors import RequestError
from grimdeck.server.tables.table import Table

FIRING = -math.inf
"""Nothing is earlier, so a timer is not replaced while it fires."""


class Timers:
    def __init__(self, on_due: Callable[[Table], None]) -> None:
        self._on_due = on_due
        self._set: dict[Table, tuple[float, asyncio.Task[None]]] = {}

    def schedule(self, table: Table) -> None:
        """A timer that is set too early is left alone, since it checks again when it fires."""
        due = table.clock.next_due()
        if due is not None and (table not in self._set or due < self._set[table][0]):
            self.stop(table)
            self._set[table] = due, asyncio.create_task(self._fire(table, due))

    def stop(self, table: Table) -> None:
        if table in self._set:
            self._set.pop(table)[1].cancel()

    def close(self) -> None:
        for table in list(self._set):
            self.stop(table)

    async def _fire(self, table: Table, due: float) -> None:
        # In slices, since a laptop that sleeps stops the event loop's clock and not the table's.
        while (left := due - time.time()) > 0:
            await asyncio.sleep(min(left, limits.TICK_SECONDS))
        self._set[table] = FIRING, self._set[table][1]
        with suppress(RequestError):  # The store has logged it, and the timer is set again.
            await table.change(table.clock.overdue)
        self._on_due(table)
        still_due = table.clock.next_due()
        if still_due is not None and still_due <= due:  # The database is down, or a bot is answering.
            await asyncio.sleep(limits.TICK_SECONDS / 5)
        if self._set.pop(table, None):
            self.schedule(table)
