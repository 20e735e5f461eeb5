"""One table in memory. Every change is an entry in its journal: stored first, then made and shown."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Protocol

from grimdeck.match.course import course_at
from grimdeck.server.errors import NotFoundError, RequestError, UnavailableError
from grimdeck.server.storage.journal import Entry, StoredTable
from grimdeck.server.storage.statements import Page
from grimdeck.server.storage.store import OvertakenError, Store
from grimdeck.server.tables.clock import Clock
from grimdeck.server.tables.company import Company
from grimdeck.server.tables.play import Play
from grimdeck.server.tables.presence import Presence
from grimdeck.server.tables.seating import FOR_A_WHILE, Visitor
from grimdeck.server.tables.showing import state_of
from grimdeck.server.tables.watchers import Place, State, Watcher, Watchers

log = logging.getLogger(__name__)

Decision = Callable[[], Sequence[Entry] | Awaitable[Sequence[Entry]]]
"""Checks an act against the table as it now is, and gives its entries. It may be asked again after a race."""
RACES = 8


class Keeper(Protocol):
    """What a table needs of the hall."""

    store: Store
    opened_at: float

    def table_changed(self, table: "Table") -> None: ...
    def roll_changed(self, table: "Table") -> None: ...
    def drop(self, table: "Table", why: RequestError) -> None: ...


class Table:
    def __init__(self, stored: StoredTable, hall: Keeper) -> None:
        """It replays the whole journal, so a long one belongs on a thread."""
        self.id = stored.id
        self.sheet = stored.sheet
        self.same_deal: bool = stored.setting.get("same_deal", False)
        self.hints_were_set: bool = stored.setting.get("hints", False)
        self.company = Company(stored.setting)
        self.seats = self.company.seats
        self.play = Play(stored.header, self.seats)
        self.daily: str | None = stored.setting.get("daily")
        self.course = course_at(stored.header) if stored.setting.get("tutorial") else None
        self.presence = Presence()
        self.clock = Clock(stored.setting.get("clock"), self.seats, self.play, self.presence, hall.opened_at)
        self.watchers = Watchers()
        self.touched = time.monotonic()
        self.changed_afar = False
        """The last entry was another process's."""
        self.in_doubt = False
        """A commit seemed to fail, and yet may have been stored."""
        self.dropped: RequestError | None = None
        """Why this copy has left the hall. It then takes no more changes or sockets."""
        self._length = 0
        self._hall = hall
        self._turn = asyncio.Lock()
        for entry in stored.journal:
            self._take_in(entry)

    @property
    def allows_hints(self) -> bool:
        return self.hints_were_set or sum(seat.bot is None for seat in self.seats) == 1

    @property
    def changing(self) -> bool:
        return self._turn.locked()

    def admit(self, token_hash: str | None) -> Visitor:
        return self.company.admit(token_hash, self.play.match.over)

    def state(self, visitor: Visitor, place: Place) -> State:
        return state_of(self, visitor, place)

    async def change(self, decide: Decision, write: Callable[[Page], Awaitable[None]] | None = None) -> None:
        """The one way by which a table changes. The journal's numbers settle races between processes."""
        async with self._turn:
            for _ in range(RACES):
                self._check_kept()
                decided = decide()
                entries = await decided if isinstance(decided, Awaitable) else decided
                if not entries:
                    return
                try:
                    await (write or self._hall.store.append)(Page(self.id, self._length, entries))
                except OvertakenError:
                    await self._catch_up()
                except UnavailableError:
                    self.in_doubt = True
                    raise
                else:
                    self.changed_afar, self.touched = False, time.monotonic()
                    self._make(entries)
                    return
        raise OvertakenError

    async def catch_up(self) -> None:
        async with self._turn:
            await self._catch_up()

    @asynccontextmanager
    async def watching(
        self, token_hash: str | None, place: Place, returning: bool = True, counted: bool = True
    ) -> AsyncIterator[Watcher]:
        """`returning` takes the seat back from a bot. With no seat, `counted` makes one more spectator."""
        await self.change(lambda: self._arrival(self.admit(token_hash).seat, returning))
        self._check_kept()
        watcher = Watcher(token_hash, self.admit(token_hash), counted)
        self.watchers.check_room(watcher.visitor)
        try:
            self._call_the_roll(watcher)
            self.watchers.add(watcher, self.state(watcher.visitor, place))
            yield watcher
        finally:
            self.watchers.remove(watcher)
            self.touched = time.monotonic()
            self._call_the_roll()

    def announce(self) -> None:
        try:
            self.watchers.publish(self.state)
            self._hall.table_changed(self)
        except Exception as error:
            self._fail(error)

    def _check_kept(self) -> None:
        if self.dropped:
            raise type(self.dropped)(*self.dropped.args)

    def _arrival(self, number: int | None, returning: bool) -> list[Entry]:
        if number is None or self.play.match.over:
            return []
        seat = self.seats[number]
        entries = [] if seat.arrived else [Entry("arrive", number)]
        return [*entries, Entry("return", number)] if returning and seat.cover in FOR_A_WHILE else entries

    def _call_the_roll(self, joining: Watcher | None = None) -> None:
        if (roll := self.watchers.roll(joining)) != self.presence.here:
            self.presence.note_here(roll)
            self._hall.roll_changed(self)
            self.announce()

    async def _catch_up(self) -> None:
        """Take in what was stored unseen: by another process, or by a commit that only seemed to fail."""
        entries = await self._hall.store.entries_since(self.id, self._length)
        if entries is None:
            gone = NotFoundError("The host has deleted this table.")
            self._hall.drop(self, gone)
            raise gone
        self.in_doubt = False
        if entries and not self.dropped:
            self.changed_afar = True
            for entry in entries:
                if (
                    entry.kind == "move"
                    and entry.seat is not None
                    and self.seats[entry.seat].played_by_a_person
                ):
                    self.presence.note_request(entry.seat)
            self._make(entries)

    def _make(self, entries: Sequence[Entry]) -> None:
        try:
            for entry in entries:
                self._take_in(entry)
        except Exception as error:
            raise self._fail(error) from error
        if any(entry.kind != "move" for entry in entries):
            self.watchers.admit_again(self.admit)
        self.announce()

    def _take_in(self, entry: Entry) -> None:
        if entry.kind != "move":
            self.company.take_in(entry)
        request = self.play.take_backs.request
        self.play.take_in(entry)
        unanswered = entry.kind in ("move", "cover", "concede") and self.play.take_backs.request is None
        if request and request.lapse_notice and unanswered:
            self.company.note_lapse(request.seat, entry)
        self._length += 1

    def _fail(self, error: Exception) -> UnavailableError:
        """This copy may be half changed, so it goes. The next visitor loads the table anew."""
        log.error("Table %.6s... has a fault.", self.id, exc_info=error)
        fault = UnavailableError("This table has a fault. The server's log says more.")
        self._hall.drop(self, fault)
        return fault
