"""Reading and writing tables, off the event loop."""

import asyncio
import hashlib
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, func, insert, select, update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from grimdeck.server.errors import UnavailableError
from grimdeck.server.storage.database import cause_of
from grimdeck.server.storage.schema import moves, seats, sheets, tables

log = logging.getLogger(__name__)
T = TypeVar("T")


class OvertakenError(UnavailableError):
    """The database holds a change that the writer had not seen."""

    def __init__(self) -> None:
        super().__init__("The table has just changed. Try again.")


@dataclass(frozen=True)
class Seat:
    bot: str | None = None
    name: str | None = None
    token_hash: str | None = None
    deck: tuple[str, ...] | None = None
    """Card by card. An open seat has the one that the host gave it, if any."""

    @property
    def taken(self) -> bool:
        return self.bot is not None or self.token_hash is not None


@dataclass(frozen=True)
class StoredTable:
    id: str
    header: dict[str, Any]
    seats: tuple[Seat, ...]
    moves: tuple[tuple[int, str], ...] = ()
    same_deal: bool = False
    rematch: str | None = None
    sheet: str | None = None
    """The id of the host's whole sheet, in a game with decks. The header has only the cards in play."""

    def record(self) -> dict[str, Any]:
        return {**self.header, "moves": [list(move) for move in self.moves]}


class Store:
    """Each call is one transaction, and is durable when it returns."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._threads = ThreadPoolExecutor(1 if engine.name == "sqlite" else 5, "store")

    def close(self) -> None:
        self._threads.shutdown()
        self._engine.dispose()

    async def find(self, table_id: str) -> StoredTable | None:
        return await self._transact(lambda connection: _select_table(connection, table_id))

    async def add_table(self, table: StoredTable) -> None:
        await self._transact(lambda connection: _insert_table(connection, table))

    async def add_rematch(self, table_id: str, rematch: StoredTable) -> None:
        link = update(tables).where(tables.c.id == table_id, tables.c.rematch_id.is_(None))

        def write(connection: Connection) -> None:
            _insert_table(connection, rematch)
            if not connection.execute(link.values(rematch_id=rematch.id)).rowcount:
                raise OvertakenError

        await self._transact(write)

    async def add_sheet(self, cards: str) -> str:
        """Keep a sheet's rows, given as JSON, and give its id."""

        def write(connection: Connection) -> str:
            sheet = hashlib.sha256(cards.encode()).hexdigest()
            if connection.scalar(select(sheets.c.id).where(sheets.c.id == sheet)) is None:
                connection.execute(insert(sheets).values(id=sheet, cards=cards))
            return sheet

        return await self._transact(write)

    async def find_sheet(self, sheet: str) -> str:
        find = select(sheets.c.cards).where(sheets.c.id == sheet)
        cards: str = await self._transact(lambda connection: connection.execute(find).scalar_one())
        return cards

    async def take_seat(
        self, table_id: str, number: int, after: Sequence[Seat], header: dict[str, Any]
    ) -> None:
        """`after` is every seat once this one is taken, and `header` the deal that follows from them."""
        here = seats.c.table_id == table_id
        take = update(seats).where(here, seats.c.seat == number, seats.c.token_hash.is_(None))

        def write(connection: Connection) -> None:
            # This comes first since it locks the table's row, so that the count below stays true.
            connection.execute(update(tables).where(tables.c.id == table_id).values(header=header))
            taken = connection.execute(take.values(asdict(after[number]))).rowcount
            people = connection.scalar(select(func.count(seats.c.token_hash)).where(here))
            if not taken or people != sum(seat.token_hash is not None for seat in after):
                raise OvertakenError

        await self._transact(write)

    async def add_move(self, table_id: str, number: int, seat: int, move: str) -> None:
        row = {"table_id": table_id, "number": number, "seat": seat, "move": move}
        await self._transact(lambda connection: connection.execute(insert(moves), row).close())

    async def _transact(self, work: Callable[[Connection], T]) -> T:
        def transaction() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, transaction)
        except SQLAlchemyError as error:
            log.error("The database refused: %s.", cause_of(error))
            if isinstance(error, IntegrityError):
                raise OvertakenError from error
            raise UnavailableError("The server cannot use its database just now. Try again.") from error


def _insert_table(connection: Connection, table: StoredTable) -> None:
    connection.execute(
        insert(tables).values(
            id=table.id,
            header=table.header,
            same_deal=table.same_deal,
            sheet_id=table.sheet,
            created_at=datetime.now(UTC),
        )
    )
    connection.execute(
        insert(seats),
        [{"table_id": table.id, "seat": number, **asdict(seat)} for number, seat in enumerate(table.seats)],
    )


def _select_table(connection: Connection, table_id: str) -> StoredTable | None:
    table = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    if table is None:
        return None
    seat_rows = connection.execute(select(seats).where(seats.c.table_id == table_id).order_by(seats.c.seat))
    seated = tuple(Seat(row.bot, row.name, row.token_hash, row.deck and tuple(row.deck)) for row in seat_rows)
    move_rows = connection.execute(select(moves).where(moves.c.table_id == table_id).order_by(moves.c.number))
    played = tuple((row.seat, row.move) for row in move_rows)
    return StoredTable(
        table.id, table.header, seated, played, table.same_deal, table.rematch_id, table.sheet_id
    )
