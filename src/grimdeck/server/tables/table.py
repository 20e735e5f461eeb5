"""One table in play. Every change is stored first, and only then made and shown."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from grimdeck import Match, load
from grimdeck.engine.errors import SetupError
from grimdeck.match.catalogue import find_game
from grimdeck.match.scene import scene
from grimdeck.server.answers import SeatInfo, Sight, TableState
from grimdeck.server.errors import ConflictError, NotFoundError
from grimdeck.server.storage.store import OvertakenError, Store, StoredTable
from grimdeck.server.tables.dealer import Dealer
from grimdeck.server.tables.seating import seat_person
from grimdeck.server.tables.tickets import Tickets
from grimdeck.server.tables.watchers import Watchers
from grimdeck.server.workers.decks import Deck, option_of_kind
from grimdeck.server.workers.telling import scene_fields

T = TypeVar("T")


class Table:
    def __init__(
        self,
        stored: StoredTable,
        match: Match,
        store: Store,
        dealer: Dealer,
        on_change: Callable[["Table"], None],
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
        self._sheet = stored.sheet
        self._store = store
        self._dealer = dealer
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
            options=self.match.options if self.started else self._waiting_options(),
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

    async def whole_sheet(self) -> str:
        return await self._dealer.whole_sheet(self._sheet)

    async def join(self, number: int, name: str, given: str | list[str] | None = None) -> str:
        """Seat a person with the deck that they brought, if any, and give their token."""
        if not 0 <= number < len(self.seats):
            raise NotFoundError(f"There is no such seat: this table's are 0 to {len(self.seats) - 1}.")
        self._check_open(number)
        deck = None if given is None else await self._dealer.check_deck(self.match.game, self._sheet, given)

        async def change() -> str:
            self._check_open(number)
            seats = self.seats.copy()
            seats[number], token = seat_person(name, self._deck_for(number, deck))
            header = self.header
            if self._sheet and header["position"] is None and all(seat.taken for seat in seats):
                header = await self._dealer.deal(header, self._sheet, seats)
            match = await self._opening(header)
            await self._store.take_seat(self.id, number, seats, header)
            self.seats, self.header, self.match = seats, header, match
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

    async def offer_rematch(self, same_deal: bool) -> str:
        """The id of this table's one rematch, which is a new table unless another came first."""

        async def change() -> str:
            if not self.match.over:
                raise ConflictError("A rematch must wait until the game is over.")
            if self.rematch is not None:
                return self.rematch
            rematch = self._dealer.rematch(self.header, self.seats, self._sheet, same_deal)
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
        self.match = await self._opening(stored.header)
        self.seats, self.header = list(stored.seats), stored.header
        self.watchers.publish()
        for seat, move in stored.moves[len(self.tickets) :]:
            self._advance(self._after(seat, move), seat, move)
        self.rematch = stored.rematch
        self._announce()

    async def _opening(self, header: dict[str, Any]) -> Match:
        """The match of a header, which is a new one only if the last seat's deck has changed the deal."""
        return self.match if header == self.header else await asyncio.to_thread(load, {**header, "moves": []})

    def _check_open(self, number: int) -> None:
        if self.seats[number].taken:
            raise ConflictError(f"That seat is taken by {'a bot' if self.seats[number].bot else 'someone'}.")

    def _deck_for(self, number: int, brought: Deck | None) -> Deck | None:
        laid = self.seats[number].deck
        if brought is None and laid is None and self._sheet and self.header["position"] is None:
            raise SetupError(
                "The host gave this seat no deck, so bring one that is built from the table's sheet."
            )
        if brought is None or brought == laid:
            return laid
        if self.same_deal:
            raise SetupError("This table repeats a deal, so each seat keeps the deck that it had.")
        return brought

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

    def _waiting_options(self) -> dict[str, Any]:
        """Until the last seat is filled, it is the seats that hold the decks, and no cards are in play."""
        if self._sheet is None:
            return self.match.options
        game = find_game(self.match.game)
        decks = [seat.deck and list(seat.deck) for seat in self.seats]
        return self.match.options | {
            option_of_kind(game, "decks"): decks,
            option_of_kind(game, "sheet"): None,
        }

    def _waiting_sight(self) -> Sight:
        missing = sum(not seat.taken for seat in self.seats)
        return Sight(
            events=[],
            cursor=0,
            prompt=f"Waiting for {missing} more {'player' if missing == 1 else 'players'}.",
            waiting_on=[],
            legal_moves=[],
            forced=None,
            refusals={},
            over=False,
            scores=None,
            winners=None,
        )
