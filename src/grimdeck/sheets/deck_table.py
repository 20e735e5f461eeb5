"""A deck list that is a table, whose header names a column of counts and one of names."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from grimdeck.sheets.deck_entries import DeckEntry
from grimdeck.sheets.delimited import SEPARATORS, split_rows
from grimdeck.sheets.header import letters
from grimdeck.sheets.headings import COUNT_HEADINGS, NAME_HEADINGS, names_a_sideboard
from grimdeck.sheets.limits import MAX_CELL_LENGTH, MAX_TITLE_ROWS
from grimdeck.sheets.normalize import plain, tidy
from grimdeck.sheets.worksheet import SheetRow

_UNTICKED = ("", "-", "0", "false", "no", "n")


@dataclass(frozen=True)
class DeckTable:
    header: SheetRow
    separator: str
    name: int
    count: int
    """The places of those two columns."""

    @property
    def is_wide(self) -> bool:
        """Each row of a narrower one is a line of a plain list, in which a name's comma needs no quoting."""
        return any(self.header.cells[2:])

    def rows(self, written: Sequence[str], types: Collection[str]) -> Iterator[SheetRow]:
        """Those below the header, with tidy cells."""
        for row in split_rows(written[self.header.place :], self.separator, types):
            cells = [tidy(cell) for cell in row.cells]
            cells += [""] * (len(self.header.cells) - len(cells))
            yield replace(row, place=self.header.place + row.place, cells=cells)

    def entry(self, row: SheetRow) -> DeckEntry:
        return DeckEntry(row.cells[self.name], row.cells[self.count])

    def in_sideboard(self, row: SheetRow) -> bool:
        """A cell names the sideboard, or the sideboard has a column that is ticked."""
        return any(
            names_a_sideboard(cell) or (names_a_sideboard(heading) and plain(cell) not in _UNTICKED)
            for place, (heading, cell) in enumerate(zip_longest(self.header.cells, row.cells, fillvalue=""))
            if place != self.name
        )


def find_table(written: Sequence[str]) -> DeckTable | None:
    for place, line in enumerate(written[:MAX_TITLE_ROWS], 1):
        for separator, cells in splittings(line):
            words = [letters(cell) for cell in cells]
            names, counts = (
                [words.index(word) for word in each if word in words]
                for each in (NAME_HEADINGS, COUNT_HEADINGS)
            )
            if names and counts:
                return DeckTable(SheetRow(place, cells), separator, names[0], counts[0])
    return None


def splittings(line: str) -> Iterator[tuple[str, list[str]]]:
    """Each separator that cuts this line into several cells, with those cells."""
    if len(line) <= MAX_CELL_LENGTH:
        for separator in SEPARATORS:
            for row in split_rows([line], separator, types=()):
                if len(row.cells) > 1:
                    yield separator, [tidy(cell) for cell in row.cells]
