"""The cells of a text file or a worksheet, and which of its rows is the header."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from grimdeck.sheets.card_format import CardFormat
from grimdeck.sheets.header import columns_in
from grimdeck.sheets.limits import MAX_TITLE_ROWS


@dataclass(frozen=True)
class SheetRow:
    """A row that is not empty, by the number that a spreadsheet shows beside it."""

    place: int
    cells: Sequence[str]
    fault: str = ""
    """Why it could not be cut into cells. Its one cell is then all of its text."""


@dataclass(frozen=True)
class Worksheet:
    card_format: CardFormat
    rows: Sequence[SheetRow]
    title: str = ""
    hidden: bool = False

    @cached_property
    def header(self) -> SheetRow:
        top = self.rows[:MAX_TITLE_ROWS]
        return max(top, key=lambda row: len(columns_in(self.card_format, row.cells)), default=SheetRow(1, []))

    @cached_property
    def columns(self) -> set[str]:
        """Those of the game's columns that its header names."""
        return columns_in(self.card_format, self.header.cells)
