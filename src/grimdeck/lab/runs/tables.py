"""The tables of some games, read a batch at a time so that memory does not grow with them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import polars as pl

from grimdeck.engine.game import Game

_GAMES_A_BATCH = 25_000


@dataclass(frozen=True)
class Tables:
    game: Game[Any]
    count: int
    """Of games, which are numbered from 0."""
    frames: Mapping[str, pl.LazyFrame]

    def batches(self, *tables: str) -> Iterator[list[pl.DataFrame]]:
        """The same games' rows of each table."""
        for first in range(0, self.count, _GAMES_A_BATCH):
            among = pl.col("game").is_between(first, first + _GAMES_A_BATCH - 1)
            yield [self.frames[table].filter(among).collect() for table in tables]

    def columns(self, table: str) -> list[str]:
        return self.frames[table].collect_schema().names()

    def counts(self, table: str, *keys: str | pl.Expr) -> pl.DataFrame:
        """How many rows have each value of the keys, as `len`, in the keys' order."""
        counted = self.frames[table].group_by(*keys).len().collect(engine="streaming")
        return counted.sort(counted.columns[:-1])

    def failures(self) -> pl.LazyFrame:
        return self.frames["games"].filter(pl.col("error").is_not_null()).select("game", "error")

    def failed(self) -> int:
        return int(self.failures().select(pl.len()).collect(engine="streaming").item())
