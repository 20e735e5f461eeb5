"""Setting new tables."""

import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from grimdeck.match.match import start_without_files
from grimdeck.server.storage.store import Seat, StoredTable
from grimdeck.server.tables.seating import lay_seats, vacated
from grimdeck.server.tables.table import Table

TABLE_ID = re.compile(r"[A-Za-z0-9_-]{1,32}")


def secret_seed() -> int:
    return secrets.randbits(128)


@dataclass(frozen=True)
class Dealer:
    new_seed: Callable[[], int] = secret_seed
    new_position: Callable[[], dict[str, Any]] | None = None

    def table(self, game: str, kinds: Sequence[str], options: dict[str, Any]) -> StoredTable:
        return self._deal(game, lay_seats(kinds), options)

    def rematch(self, table: Table, same_deal: bool) -> StoredTable:
        seats = vacated(table.seats)
        if same_deal:
            return StoredTable(_new_id(), table.header, seats, same_deal=True)
        return self._deal(table.match.game, seats, table.header["options"])

    def _deal(self, game: str, seats: tuple[Seat, ...], options: dict[str, Any]) -> StoredTable:
        position = self.new_position() if self.new_position else None
        match = start_without_files(game, len(seats), self.new_seed(), options, position)
        header = {key: value for key, value in match.record().items() if key != "moves"}
        return StoredTable(_new_id(), header, seats)


def _new_id() -> str:
    return secrets.token_urlsafe(16)
