"""The cells of a text file or a worksheet, before anything is known of their meaning."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from grimdeck.games.devacurse.sheets.columns import columns_in
from grimdeck.games.devacurse.sheets.limits import MAX_TITLE_ROWS


@dataclass(frozen=True)
class Line:
    """A row that is not empty, by the number that a spreadsheet shows beside it."""

    place: int
    cells: Sequence[str]
    fault: str = ""
    """Why it could not be cut into cells. Its one cell is then all of its text."""


@dataclass(frozen=True)
class Grid:
    lines: Sequence[Line]
    title: str = ""
    hidden: bool = False

    @cached_property
    def header(self) -> Line:
        return max(
            self.lines[:MAX_TITLE_ROWS], key=lambda line: len(columns_in(line.cells)), default=Line(1, [])
        )

    @cached_property
    def columns(self) -> set[str]:
        """Those of the eight that its header names."""
        return columns_in(self.header.cells)

    def likeness(self) -> int:
        return len(self.columns)
