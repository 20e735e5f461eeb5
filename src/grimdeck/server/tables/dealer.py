"""Setting new tables, and dealing from the decks that their seats bring."""

import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from grimdeck.engine.errors import SetupError
from grimdeck.match.catalogue import find_game
from grimdeck.server.errors import NotFoundError
from grimdeck.server.storage.store import Seat, Store, StoredTable
from grimdeck.server.tables.seating import lay_seats, vacated
from grimdeck.server.workers.clerk import Clerk
from grimdeck.server.workers.decks import (
    Deck,
    check_deck,
    deal_header,
    final_deal,
    first_deal,
    option_of_kind,
)

TABLE_ID = re.compile(r"[A-Za-z0-9_-]{1,32}")


def secret_seed() -> int:
    return secrets.randbits(128)


@dataclass(frozen=True)
class Dealer:
    store: Store
    clerk: Clerk
    new_seed: Callable[[], int] = secret_seed
    new_position: Callable[[], dict[str, Any]] | None = None

    async def table(self, game: str, kinds: Sequence[str], options: dict[str, Any]) -> StoredTable:
        seats, seed, position = lay_seats(kinds), self.new_seed(), self._position()
        if find_game(game).workshop is None:
            return StoredTable(_new_id(), deal_header(game, len(seats), seed, options, position), seats)
        bots = [seat.bot is not None for seat in seats]
        deal = await self.clerk.run(first_deal, game, bots, seed, options, position)
        seats = tuple(replace(seat, deck=deck) for seat, deck in zip(seats, deal.decks, strict=True))
        return StoredTable(_new_id(), deal.header, seats, sheet=await self.store.add_sheet(deal.sheet))

    def rematch(
        self, header: dict[str, Any], seats: Sequence[Seat], sheet: str | None, same_deal: bool
    ) -> StoredTable:
        if not same_deal:
            game, options = header["game"], header["options"]
            header = deal_header(game, len(seats), self.new_seed(), options, self._position())
        return StoredTable(_new_id(), header, vacated(seats), same_deal=same_deal, sheet=sheet)

    async def whole_sheet(self, sheet: str | None) -> str:
        """A table's rows as JSON."""
        if sheet is None:
            raise NotFoundError("This table's game is not played with a card sheet.")
        return await self.store.find_sheet(sheet)

    async def check_deck(self, game: str, sheet: str | None, given: str | list[str]) -> Deck:
        if sheet is None:
            raise SetupError(f"{find_game(game).title} is not played with a deck of your own.")
        return await self.clerk.run(check_deck, game, await self.whole_sheet(sheet), given)

    async def deal(self, header: dict[str, Any], sheet: str, seats: Sequence[Seat]) -> dict[str, Any]:
        """The header of a table whose last seat is being filled."""
        decks = [seat.deck for seat in seats]
        dealt = header["options"][option_of_kind(find_game(header["game"]), "decks")]
        if decks == [tuple(deck) for deck in dealt]:
            return header
        return await self.clerk.run(final_deal, header, await self.whole_sheet(sheet), decks)

    def _position(self) -> dict[str, Any] | None:
        return self.new_position() if self.new_position else None


def _new_id() -> str:
    return secrets.token_urlsafe(16)
