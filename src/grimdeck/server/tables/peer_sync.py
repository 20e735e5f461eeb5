"""Keeping in step with the other processes that serve the same database."""

import asyncio
import time
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from typing import Any

from grimdeck.server import limits
from grimdeck.server.errors import RequestError
from grimdeck.server.storage.store import Store
from grimdeck.server.tables.table import Table

SILENT_ROUNDS = 3
"""A process that has missed this many rounds is taken for dead, and its sockets for closed."""


class PeerSync:
    def __init__(self, store: Store, tables: Mapping[str, Table]) -> None:
        self._store = store
        self._tables = tables
        self._errands: set[asyncio.Task[None]] = set()
        self._untold: dict[tuple[str, str], dict[str, Any]] = {}
        self._telling = asyncio.Lock()
        self._closed = False

    def listen(self) -> None:
        loop = asyncio.get_running_loop()
        self._store.pubsub.listen(
            lambda sender, message: loop.call_soon_threadsafe(self._hear, sender, message),
            lambda: loop.call_soon_threadsafe(self._make_up_for_a_gap),
        )

    def close(self) -> None:
        self._closed = True
        for errand in self._errands:
            errand.cancel()

    def publish_attendance(self, table: Table) -> None:
        attendance = table.presence.here
        self._tell("roll", table, seats=sorted(attendance.seats), spectators=attendance.spectators)

    def request_attendance(self, table: Table) -> None:
        self._tell("who", table)

    def do_rounds(self) -> None:
        if not self._store.shared:
            return
        for table in list(self._tables.values()):
            if table.subscribers:
                self.publish_attendance(table)
            if table.presence.forget_news_before(time.time() - SILENT_ROUNDS * limits.ROUNDS_SECONDS):
                table.announce()

    def _hear(self, sender: str, message: dict[str, Any]) -> None:
        """A message names its table under its kind. A kind from a newer release is ignored."""
        if table := self._tables.get(message.get("changed", "")):
            self._run(table.catch_up())
        elif (table := self._tables.get(message.get("who", ""))) and table.subscribers:
            self.publish_attendance(table)
        elif table := self._tables.get(message.get("roll", "")):
            before = table.presence.seats, table.presence.spectators
            table.presence.note_afar(sender, message["seats"], message["spectators"])
            if (table.presence.seats, table.presence.spectators) != before:
                table.announce()

    def _make_up_for_a_gap(self) -> None:
        for table in list(self._tables.values()):
            self._run(table.catch_up())

    def _tell(self, kind: str, table: Table, **facts: Any) -> None:
        if self._store.shared and not self._closed:
            if not self._untold:
                self._run(self._tell_all())
            self._untold[kind, table.id] = {kind: table.id, **facts}

    async def _tell_all(self) -> None:
        async with self._telling:  # In order, or an old roll could land on a new one.
            messages, self._untold = list(self._untold.values()), {}
            await self._store.tell(messages)

    def _run(self, work: Awaitable[None]) -> None:
        async def errand() -> None:
            with suppress(RequestError):  # The table is gone, or the database is, and its return is a gap.
                await work

        task = asyncio.create_task(errand())
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)
