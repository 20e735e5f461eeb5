"""The tables that are in memory. One comes in when it is touched, and leaves when it is idle."""

import asyncio
import logging
import time
from collections.abc import Sequence
from typing import Any

import grimdeck
from grimdeck.server import limits
from grimdeck.server.errors import NotFoundError, RequestError, UnavailableError
from grimdeck.server.storage.store import Store
from grimdeck.server.tables.bots import Bots
from grimdeck.server.tables.dealer import TABLE_ID, Dealer
from grimdeck.server.tables.table import Table

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, store: Store, bots: Bots, dealer: Dealer) -> None:
        self._store = store
        self._bots = bots
        self._dealer = dealer
        self._tables: dict[str, Table] = {}

    async def open_table(self, game: str, kinds: Sequence[str], options: dict[str, Any]) -> Table:
        stored = await self._dealer.table(game, kinds, options)
        await self._store.add_table(stored)
        return await self.find(stored.id)

    async def open_rematch(self, table: Table, same_deal: bool) -> Table:
        return await self.find(await table.offer_rematch(same_deal))

    async def find(self, table_id: str) -> Table:
        if table_id not in self._tables:
            # Two requests may load it at once. The first copy in is the table.
            self._tables.setdefault(table_id, await self._load(table_id))
        table = self._tables[table_id]
        table.touched = time.monotonic()
        self._bots.wake(table)
        return table

    def clear_idle_tables(self, now: float) -> None:
        for table in list(self._tables.values()):
            if table.watchers:
                table.touched = now
            elif now - table.touched > limits.IDLE_SECONDS:
                self._bots.dismiss(table)
                del self._tables[table.id]

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(limits.IDLE_SECONDS / 10)
            self.clear_idle_tables(time.monotonic())

    async def _load(self, table_id: str) -> Table:
        try:
            stored = await self._store.find(table_id) if TABLE_ID.fullmatch(table_id) else None
            if stored is None:
                raise NotFoundError("There is no such table. Check the link.")
            match = await asyncio.to_thread(grimdeck.load, stored.record())
        except RequestError:
            raise
        except Exception as error:
            # The cause may name a card in somebody's hand, so only the host is told it.
            log.error("Table %.6s... cannot be loaded: %s", table_id, error)
            raise UnavailableError(
                "This table's stored game cannot be read. The server's log says why."
            ) from error
        return Table(stored, match, self._store, self._dealer, self._bots.wake)
