"""One table in play. Every change is stored first, and only then made and shown."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from grimdeck import Match
from grimdeck.match.scene import scene
from grimdeck.server.answers import SeatInfo, Sight, TableState
from grimdeck.server.errors import ConflictError, NotFoundError
from grimdeck.server.storage.store import OvertakenError, Store, StoredTable
from grimdeck.server.tables.seating import seat_person
from grimdeck.server.tables.tickets import Tickets
from grimdeck.server.tables.watchers import Watchers
from grimdeck.server.workers.telling import scene_fields

T = TypeVar("T")


class Table:
    def __init__(
        self, stored: StoredTable, match: Match, store: Store, on_change: Callable[["Table"], None]
    ) -> None:
        self.id = stored.id
        self.header = stored.header
        self.seats = list(stored.seats)
        self.same_deal = stored.same_deal
        self.rematch = stored.rematch
        self.match = match
        self.tickets = Tickets(stored.moves)
        self.watchers = Watchers(self.state)
        self.touched = time.monotonic()
        self._store = store
        self._on_change = on_change
        self._lock = asyncio.Lock()

    @property
    def started(self) -> bool:
        return all(seat.taken for seat in self.seats)

    @property
    def has_people(self) -> bool:
        return any(seat.bot is None for seat in self.seats)

    def state(self, viewer: int | None, since: int = 0) -> TableState:
        """The one way by which a running game reaches a seat or a spectator."""
        if self.started:
            names = [seat.name or "" for seat in self.seats]
            sight = scene_fields(scene(self.match, viewer, names, since))
        else:
            sight = {"view": None, **self._waiting_sight().model_dump()}
        return TableState(
            **sight,
            id=self.id,
            game=self.match.game,
            options=self.match.options,
            seat=viewer,
            seats=[
                SeatInfo(kind="bot" if seat.bot else "human", bot=seat.bot, name=seat.name, taken=seat.taken)
                for seat in self.seats
            ],
            started=self.started,
            same_deal=self.same_deal,
            rematch=self.rematch,
            ticket=self.tickets.present(viewer) if viewer is not None and sight["legal_moves"] else None,
        )

    def finished_record(self) -> dict[str, Any]:
        if not self.match.over:
            raise ConflictError("The record shows every hand, so it is kept until the game is over.")
        return self.match.record()

    async def join(self, number: int, name: str) -> str:
        """Seat a person, and give their token."""
        if not 0 <= number < len(self.seats):
            raise NotFoundError(f"There is no such seat: this table's are 0 to {len(self.seats) - 1}.")

        async def change() -> str:
            if self.seats[number].taken:
                raise ConflictError(
                    f"That seat is taken by {'a bot' if self.seats[number].bot else 'someone'}."
                )
            seat, token = seat_person(name)
            await self._store.take_seat(self.id, number, seat)
            self.seats[number] = seat
            self._announce()
            return token

        return await self._in_turn(change)

    async def play(self, seat: int, move: str, ticket: str) -> None:
        """The one way by which a move is made, whether a person or a bot sent it."""

        async def change() -> None:
            if not self.started:
                raise ConflictError("The game starts when every seat is filled.")
            if self.tickets.spent_on(seat, ticket) == move:
                return
            if ticket != self.tickets.present(seat):
                raise ConflictError("That ticket is not for your present question. Look at the table again.")
            after = self._after(seat, move)
            await self._store.add_move(self.id, len(self.tickets), seat, move)
            self._advance(after, seat, move)

        await self._in_turn(change)

    async def offer_rematch(self, rematch: StoredTable) -> str:
        """The id of this table's one rematch, which is the offered table unless another came first."""

        async def change() -> str:
            if not self.match.over:
                raise ConflictError("A rematch must wait until the game is over.")
            if self.rematch is not None:
                return self.rematch
            await self._store.add_rematch(self.id, rematch)
            self.rematch = rematch.id
            self._announce()
            return rematch.id

        return await self._in_turn(change)

    async def _in_turn(self, change: Callable[[], Awaitable[T]]) -> T:
        async with self._lock:
            try:
                return await change()
            except OvertakenError:
                await self._catch_up()
                return await change()

    async def _catch_up(self) -> None:
        """Take in what was stored unseen: by another server, or by a commit that only seemed to fail."""
        stored = await self._store.find(self.id)
        if stored is None:
            raise NotFoundError("This table is no longer in the database.")
        self.seats = list(stored.seats)
        self.watchers.publish()
        for seat, move in stored.moves[len(self.tickets) :]:
            self._advance(self._after(seat, move), seat, move)
        self.rematch = stored.rematch
        self._announce()

    def _after(self, seat: int, move: str) -> Match:
        after = self.match.clone()
        after.play(seat, move)
        return after

    def _advance(self, after: Match, seat: int, move: str) -> None:
        self.match = after
        self.tickets.spend(seat, move)
        self._announce()

    def _announce(self) -> None:
        self.touched = time.monotonic()
        self._on_change(self)
        self.watchers.publish()

    def _waiting_sight(self) -> Sight:
        missing = sum(not seat.taken for seat in self.seats)
        return Sight(
            events=[],
            cursor=0,
            prompt=f"Waiting for {missing} more {'player' if missing == 1 else 'players'}.",
            waiting_on=[],
            legal_moves=[],
            refusals={},
            over=False,
            scores=None,
            winners=None,
        )
