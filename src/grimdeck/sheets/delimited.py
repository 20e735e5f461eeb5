"""CSV, TSV and their kin."""

import csv
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from grimdeck.engine.validation import require
from grimdeck.sheets.card_format import CardFormat
from grimdeck.sheets.limits import (
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_TITLE_ROWS,
    TOO_MANY_COLUMNS,
    TOO_MANY_ROWS,
)
from grimdeck.sheets.text import decoded, lines_of
from grimdeck.sheets.worksheet import SheetRow, Worksheet

SEPARATORS = ",;\t|"
_MOST_LINES_IN_A_ROW = 50
_LINES_OF_A_FULL_WORKSHEET = 2**20
_BAD_QUOTES = 'A quotation mark is not closed where its cell ends. Inside a quoted cell, write "" for ".'


def read_delimited(card_format: CardFormat, data: bytes) -> Worksheet:
    lines = lines_of(decoded(data))
    require(len(lines) <= _LINES_OF_A_FULL_WORKSHEET + MAX_ROWS, TOO_MANY_ROWS)
    separators, types = SEPARATORS, card_format.types
    if stated := re.fullmatch(r'"?sep=([^\w" ])"?[,;\t ]*', lines[0], re.IGNORECASE):
        separators, lines[0] = stated[1], ""
    # The header tells the separator. Counting would not, since effects are full of commas.
    top = list(islice(filter(str.strip, lines), MAX_TITLE_ROWS * _MOST_LINES_IN_A_ROW))
    tops = {
        each: Worksheet(card_format, list(islice(split_rows(top, each, types), MAX_TITLE_ROWS)))
        for each in separators
    }
    separator = max(tops, key=lambda each: len(tops[each].columns))
    most = MAX_ROWS + MAX_TITLE_ROWS
    rows = list(islice(split_rows(lines, separator, types), most + 1))
    require(len(rows) <= most, TOO_MANY_ROWS)
    require(not any("".join(row.cells[MAX_COLUMNS:]).strip() for row in rows), TOO_MANY_COLUMNS)
    return Worksheet(card_format, [replace(row, cells=row.cells[:MAX_COLUMNS]) for row in rows])


def split_rows(lines: Sequence[str], separator: str, types: Collection[str]) -> Iterator[SheetRow]:
    """The rows that are not empty. `types` are the game's types of card."""
    start = place = 0
    while start < len(lines):
        line, used = lines[start], 1
        place += 1
        cells: list[str] | None = line.split(separator)
        if '"' in line:
            cells, used = _quoted_row(lines[start : start + _MOST_LINES_IN_A_ROW], separator, types)
        start += used
        if cells is None:
            yield SheetRow(place, [line], _BAD_QUOTES)
        elif "".join(cells).strip():
            yield SheetRow(place, cells)


def _quoted_row(lines: Sequence[str], separator: str, types: Collection[str]) -> tuple[list[str] | None, int]:
    """The cells of the row that starts here, and how many lines it takes. A bad row spoils no other."""
    padding = re.compile(f'(?<=")[ \u00a0]+(?={re.escape(separator)}|$)')
    for attempt in (lines, (padding.sub("", line) for line in lines)):
        reader = csv.reader(
            (f"{line}\n" for line in attempt), delimiter=separator, skipinitialspace=True, strict=True
        )
        try:
            cells = next(reader)
        except csv.Error:
            continue
        if not any(_swallows_a_card(cell, separator, types) for cell in cells if "\n" in cell):
            return cells, reader.line_num
    # Many programs write TSV with no quoting at all.
    return (lines[0].split(separator) if separator == "\t" else None), 1


def _swallows_a_card(cell: str, separator: str, types: Collection[str]) -> bool:
    """Two stray quotation marks make one cell of all the rows between them."""
    rows = [line.lower().split(separator) for line in cell.split("\n")[1:]]
    return any(len(parts) > 5 and any(part.strip() in types for part in parts) for parts in rows)
