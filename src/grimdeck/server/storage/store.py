"""Reading and writing tables, off the event loop."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from grimdeck.server.errors import UnavailableError
from grimdeck.server.storage import statements
from grimdeck.server.storage.database import cause_of
from grimdeck.server.storage.journal import StoredTable
from grimdeck.server.storage.pubsub import PubSub
from grimdeck.server.storage.statements import JournalAppend

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

CONNECTIONS = 5
APPENDS_PER_COMMIT = 200
GATHER_SECONDS = 0.01
"""On a busy server, how long appends accumulate between commits, each of which costs as much as a move."""


class WriteConflictError(UnavailableError):
    """The database holds a change that the writer had not seen."""

    def __init__(self) -> None:
        super().__init__("The table has just changed. Try again.")


class Store:
    """What a call has written is durable when it returns."""

    def __init__(self, engine: Engine) -> None:
        self.shared = engine.name == "postgresql"
        """Whether other processes may serve the same tables."""
        self.pubsub = PubSub(engine)
        self._engine = engine
        self._threads = ThreadPoolExecutor(CONNECTIONS if self.shared else 1, "store")
        self._unwritten: list[tuple[JournalAppend, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._checking = asyncio.Lock()

    def close(self) -> None:
        self.pubsub.close()
        self._threads.shutdown()
        self._engine.dispose()

    async def check(self) -> None:
        """Raises UnavailableError unless a move could be stored now."""
        async with self._checking:  # One at a time, so that a flood of checks cannot hold up the moves.
            await self.transact(statements.try_writing)

    async def add_rematch(self, append: JournalAppend, rematch: StoredTable) -> None:
        """The new table, and the old one's entry that points to it: both or neither."""

        def write(connection: Connection) -> None:
            self._write_appends(connection, [append])
            statements.add_table(connection, rematch)

        await self.transact(write)

    async def delete(self, table_id: str) -> None:
        def write(connection: Connection) -> None:
            statements.delete_table(connection, table_id)
            self.pubsub.publish_changes(connection, [table_id])

        await self.transact(write)

    async def append(self, append: JournalAppend) -> None:
        """Group commit: appends that arrive during one commit share the next."""
        written = asyncio.get_running_loop().create_future()
        self._unwritten.append((append, written))
        if self._writer is None:
            self._writer = asyncio.create_task(self._keep_writing())
        await written

    async def _keep_writing(self) -> None:
        try:
            while self._unwritten:
                batch = self._unwritten[:APPENDS_PER_COMMIT]
                del self._unwritten[:APPENDS_PER_COMMIT]
                await self._commit(batch)
                if len(batch) > 1 or self._unwritten:
                    await asyncio.sleep(GATHER_SECONDS)
        finally:
            self._writer = None

    async def _commit(self, batch: list[tuple[JournalAppend, asyncio.Future[None]]]) -> None:
        failure = None
        # Every process takes its locks in the same order, so that none can deadlock.
        appends = sorted((append for append, _ in batch), key=lambda append: append.table)
        try:
            await self.transact(self._write_appends, appends)
        except Exception as error:
            failure = error
        if isinstance(failure, WriteConflictError) and len(batch) > 1:
            for one in batch:  # One table's conflict must not fail the others.
                await self._commit([one])
            return
        for _, written in batch:
            if written.cancelled():
                continue
            if failure is None:
                written.set_result(None)
            else:
                written.set_exception(failure)

    def _write_appends(self, connection: Connection, appends: Sequence[JournalAppend]) -> None:
        statements.append_entries(connection, appends)
        self.pubsub.publish_changes(connection, [append.table for append in appends])

    async def transact(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs `work` in one transaction, on a thread of the store's."""

        def transaction() -> T:
            with self._engine.begin() as connection:
                return work(connection, *args, **kwargs)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, transaction)
        except IntegrityError as error:
            raise WriteConflictError from error
        except SQLAlchemyError as error:
            log.error("The database refused: %s.", cause_of(error))
            raise UnavailableError("The server cannot use its database just now. Try again.") from error
