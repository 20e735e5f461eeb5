"""How far a workbook's cells reach.

The reader makes room for every cell up to the last, and copies a repeated text into each, so a file of
a few bytes could ask for all memory. This pass counts without making room.
"""

import re
from xml.parsers import expat

from grimdeck.engine.validation import require
from grimdeck.sheets.limits import (
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_TITLE_ROWS,
    TOO_BIG,
    TOO_MANY_COLUMNS,
    TOO_MANY_ROWS,
)

_LAST_ROW = MAX_ROWS + MAX_TITLE_ROWS
_MOST_CELLS = _LAST_ROW * MAX_COLUMNS
_MOST_CHARACTERS = 200_000_000
_LAST_COLUMN_OF_ANY_SPREADSHEET = 16_384
_ROWS = ("row", "table-row")
_CELLS = ("c", "table-cell", "covered-table-cell")
_TEXTS = (*_CELLS, "si")
_REFERENCE = re.compile(r"([A-Z]{1,3})([0-9]+)")


class SizeMeter:
    def __init__(self) -> None:
        self._area = self._filled = self._longest = 0
        self._depth = 0
        """Above 0 inside a cell or a shared text."""
        self._new_worksheet()

    def measure(self, xml: bytes) -> None:
        """Count one part of the archive. Raises `SetupError` as soon as a limit is passed."""
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._open
        parser.EndElementHandler = self._close
        parser.CharacterDataHandler = lambda text: self._lengthen(len(text) * (self._depth > 0))
        parser.EntityDeclHandler = lambda *_: require(
            False, "It declares XML entities, as no spreadsheet does."
        )
        self._new_worksheet()
        parser.Parse(xml, True)

    def _new_worksheet(self) -> None:
        self._row = self._column = self._height = self._width = self._length = 0
        self._rows_alike = self._cells_alike = 1

    def _open(self, tag: str, given: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        self._depth += tag in _TEXTS
        if tag in _ROWS:
            self._rows_alike = abs(int(given.get("table:number-rows-repeated", 1)))
            self._row = abs(int(given.get("r", self._row + self._rows_alike)))
            self._column = 0
        elif tag in _CELLS:
            self._open_cell(given)
        elif tag in ("v", "is", "f", "p") and self._depth:
            self._fill()
        elif tag == "si":
            self._length = 0
        elif tag == "s":
            self._lengthen(abs(int(given.get("text:c", 1))))
        elif tag == "table" and not self._depth:
            self._new_worksheet()
        elif tag == "sst":
            require(int(given.get("uniqueCount", 0)) <= _MOST_CELLS, TOO_BIG)

    def _close(self, tag: str) -> None:
        self._depth -= tag.rpartition(":")[2] in _TEXTS

    def _open_cell(self, given: dict[str, str]) -> None:
        self._cells_alike = abs(int(given.get("table:number-columns-repeated", 1)))
        self._column += self._cells_alike
        self._length = 0
        if "r" in given:
            reference = _REFERENCE.fullmatch(given["r"].upper())
            if reference is None:
                raise ValueError(given["r"])
            self._row = int(reference[2])
            self._column = sum((ord(letter) - 64) * 26**at for at, letter in enumerate(reference[1][::-1]))
        require(self._column <= _LAST_COLUMN_OF_ANY_SPREADSHEET, TOO_MANY_COLUMNS)
        if any("value" in key or "formula" in key for key in given):
            self._lengthen(sum(map(len, given.values())))
            self._fill()

    def _fill(self) -> None:
        """The present cell holds something."""
        self._filled += self._rows_alike * self._cells_alike
        if self._row > self._height or self._column > self._width:
            self._area -= self._height * self._width
            self._height, self._width = max(self._height, self._row), max(self._width, self._column)
            self._area += self._height * self._width
            require(self._height <= _LAST_ROW, TOO_MANY_ROWS)
            require(self._width <= MAX_COLUMNS, TOO_MANY_COLUMNS)
            require(self._area <= _MOST_CELLS, TOO_BIG)
        self._lengthen(0)

    def _lengthen(self, characters: int) -> None:
        self._length += characters
        self._longest = max(self._longest, self._length)
        require(self._longest * max(self._filled, 1) <= _MOST_CHARACTERS, TOO_BIG)
