"""A card sheet's file: finds its cards among titles, notes and other worksheets."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from grimdeck.engine.errors import quoted
from grimdeck.engine.reading import require
from grimdeck.engine.words import listed
from grimdeck.engine.workshop import MAX_FILE_BYTES, Row
from grimdeck.games.devacurse.rules.constants import ELEMENT_NAMES, TYPE_NAMES
from grimdeck.games.devacurse.sheets.columns import COLUMNS, column_names, header_faults, meanings
from grimdeck.games.devacurse.sheets.delimited import read_delimited
from grimdeck.games.devacurse.sheets.grid import Grid, Line
from grimdeck.games.devacurse.sheets.limits import (
    MAX_COLUMNS,
    MAX_NAME_LENGTH,
    MAX_ROWS,
    TOO_BIG,
    TOO_MANY_COLUMNS,
    TOO_MANY_ROWS,
    gathering,
)
from grimdeck.games.devacurse.sheets.lines import is_group
from grimdeck.games.devacurse.sheets.missing import missing_columns
from grimdeck.games.devacurse.sheets.rows import SUBJECT, Cards
from grimdeck.games.devacurse.sheets.spelling import name_key, plain, tidy
from grimdeck.games.devacurse.sheets.writing import as_written

# How many of the eight columns make a header, and how many make a second worksheet one of cards.
_A_HEADER = 3
_SURELY_CARDS = 6
_RULED = re.compile(r"[-=: ]*|'''\w*")  # `plain` turns a code fence into the second.


def read_sheet(data: bytes) -> list[Row]:
    """The cards in a CSV, TSV, xlsx or ods file, whatever it is called. Raises `Faults`."""
    with gathering(SUBJECT, "Row") as faults:
        grids = _holding_cards(_grids(data))
        bodies = [_body(grid) for grid in grids]
        require(sum(map(len, bodies)) <= MAX_ROWS, TOO_MANY_ROWS)
        cards = Cards(faults)
        for grid, body in zip(grids, bodies, strict=True):
            cards.worksheet = grid.title if len(grids) > 1 else ""
            _read(cards, grid.header, body)
        require(any(bodies), "It has a header, but no cards.")
        columns = dict.fromkeys((column for card in cards.rows for column in card), "")
        require(len(columns) <= MAX_COLUMNS, TOO_MANY_COLUMNS)
    return [columns | card for card in cards.rows]


def _grids(data: bytes) -> list[Grid]:
    require(len(data) <= MAX_FILE_BYTES, TOO_BIG)
    old = "It is an old xls file, or has a password. Save it as xlsx, ods or CSV, with no password."
    require(not data.startswith(b"\xd0\xcf\x11\xe0"), old)
    if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return [read_delimited(data)]
    from grimdeck.games.devacurse.sheets.workbook import read_workbook

    return read_workbook(data)


def _holding_cards(grids: list[Grid]) -> list[Grid]:
    require(any(grid.lines for grid in grids), "It is empty.")
    headed = [grid for grid in grids if grid.likeness() >= _A_HEADER]
    require(headed, f"It has no header: a row that names the columns {listed(COLUMNS)}.")
    shown = [grid for grid in headed if not grid.hidden] or headed
    sure = [grid for grid in shown if grid.likeness() >= _SURELY_CARDS]
    known = {name for grid in sure for name in _names_on(grid)} if len(sure) < len(shown) else set()
    cards = [grid for grid in shown if grid.likeness() >= _SURELY_CARDS or _adds_cards(grid, known)]
    return cards or [max(shown, key=Grid.likeness)]


def _adds_cards(grid: Grid, known: set[str]) -> bool:
    """Whether a worksheet with few columns describes new cards, as a deck or a summary does not."""
    describes = grid.likeness() > _A_HEADER or grid.columns == {"name", "cost", "effect"}
    return describes and not _names_on(grid) <= known


def _names_on(grid: Grid) -> set[str]:
    places = [place for place, column in enumerate(meanings(grid.header.cells)) if column == "name"]
    return {name_key(tidy(cell)) for line in _body(grid) for at in places for cell in line.cells[at : at + 1]}


def _body(grid: Grid) -> list[Line]:
    """The rows that should be cards. Sorting a sheet can put some of them above its header."""
    header = grid.header
    headings = _words(header)
    return [
        line
        for line in grid.lines
        if _is_card(line) or (line.place > header.place and not _is_remark(line, headings))
    ]


def _words(line: Line) -> list[str]:
    return [word for cell in line.cells if (word := plain(tidy(cell)))]


def _is_card(line: Line) -> bool:
    words = {cell.strip().lower() for cell in line.cells}
    return not words.isdisjoint(TYPE_NAMES) and not words.isdisjoint(ELEMENT_NAMES)


def _is_remark(line: Line, headings: list[str]) -> bool:
    """The header again, a ruled line, a comment, a heading such as Soldiers, or a row of totals."""
    words = _words(line)
    if words == headings or all(_RULED.fullmatch(word) for word in words):
        return True
    first, *rest = words
    if first.startswith(("#", "//")):
        return len(words) < _SURELY_CARDS
    if first.rstrip(":") in ("total", "totals", "sum", "average"):
        return not any(map(str.isalpha, "".join(rest)))
    return not rest and len(first) <= MAX_NAME_LENGTH and is_group(first)


def _read(cards: Cards, header: Line, body: Sequence[Line]) -> None:
    names = column_names([as_written(cell) for cell in header.cells])
    rows = [dict(zip(names, line.cells, strict=False)) for line in body]
    for text, message in missing_columns(names, rows) + header_faults(names):
        cards.fault(header.place, text, message)
    # A data frame is saved with its row numbers in a first column that has no name.
    numbered = not names[0] and all(line.cells[0].strip().isdigit() for line in body)
    for line in body:
        pairs = list(zip_longest(names, line.cells, fillvalue=""))[numbered:]
        filled = [cell for _, cell in pairs if cell and tidy(cell)]
        strays = [tidy(cell) for name, cell in pairs if not name and tidy(cell)]
        if line.fault:
            cards.fault(line.place, line.cells[0], f"{quoted(line.cells[0])} cannot be read. {line.fault}")
        elif len(filled) == 1:
            advice = "Fill in its other columns, or start it with # if it is a note."
            cards.fault(line.place, filled[0], f"{quoted(filled[0])} is alone in its row. {advice}")
        else:
            if strays:
                advice = "Name its column, or put quotation marks around a cell that holds the separator."
                cards.fault(line.place, strays[0], f"{quoted(strays[0])} is under no column. {advice}")
            cards.add(line.place, {name: as_written(cell) for name, cell in pairs if name})
