"""Games that have been played, by bots or by people, and what is found in them."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

import polars as pl

from grimdeck.engine.log import Json
from grimdeck.lab.commands.analysis import Analysis
from grimdeck.lab.reports.card_pool import CardPool
from grimdeck.lab.runs.folder import write_frame
from grimdeck.lab.runs.tables import Tables
from grimdeck.lab.stats.cards import card_rates
from grimdeck.lab.stats.estimates import Estimate, as_frame, estimate
from grimdeck.lab.stats.figures import Focus, figures_of
from grimdeck.lab.stats.odd_games import OddGame, find_odd_games


class Playtest(Analysis):
    def __init__(self, tables: Tables, focus: Focus, tested: str | None, pool: CardPool) -> None:
        self._tables = tables
        self._focus = focus
        self._tested = tested
        self._pool = pool

    @cached_property
    def games(self) -> pl.DataFrame:
        """A row a game."""
        return self._tables.frames["games"].collect()

    @cached_property
    def seats(self) -> pl.DataFrame:
        """A row for each seat of each game."""
        return self._tables.frames["seats"].collect()

    @cached_property
    def cards(self) -> pl.DataFrame:
        """A row for each card that a seat had."""
        return self._tables.frames["cards"].collect()

    @property
    def figures(self) -> pl.DataFrame:
        """A row a measure, with its 95% interval."""
        return as_frame(self._found.values())

    @cached_property
    def card_rates(self) -> pl.DataFrame:
        """A row a card, the best first."""
        return card_rates(self._tables)

    @abstractmethod
    def record(self, game: int) -> Json:
        """The record of the game with this number, for `grimdeck.load`."""

    @cached_property
    def _found(self) -> Mapping[str, Estimate]:
        return estimate(self._tables, figures_of(self._tables, self._focus, self._tested).values())

    @cached_property
    def _odd(self) -> list[OddGame]:
        return find_odd_games(self._tables)

    def _write_files(self, folder: Path) -> None:
        super()._write_files(folder)
        if self.card_rates.height:
            write_frame(folder / "card_rates.parquet", self.card_rates)
