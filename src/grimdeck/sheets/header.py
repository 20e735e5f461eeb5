"""A sheet's header: what each of its cells names, and which columns it lacks."""

import re
from collections.abc import Sequence
from functools import lru_cache

from grimdeck.engine.errors import quoted
from grimdeck.sheets.card_format import CardFormat, Column
from grimdeck.sheets.cells import is_typo
from grimdeck.sheets.limits import MAX_CELL_LENGTH, MAX_COLUMNS, MAX_NAME_LENGTH
from grimdeck.sheets.model import Row
from grimdeck.sheets.normalize import CONTROL, plain, tidy

CELLS_TRIED = 20
"""Of a further column, to see whether it holds what a missing one should."""


def letters(heading: str) -> str:
    return re.sub(r"[\W_]", "", plain(heading.strip()[:MAX_NAME_LENGTH]))


def meanings(card_format: CardFormat, header: Sequence[str]) -> list[str]:
    """The column that each heading stands for, or "". Several may stand for one."""
    words = [letters(cell) for cell in header]
    meant = [card_format.headings.get(word, "") for word in words]
    for column, vague in card_format.vague_headings(meant):
        if column not in meant:
            meant = [found or column * (word in vague) for word, found in zip(words, meant, strict=True)]
    return meant


def columns_in(card_format: CardFormat, cells: Sequence[str]) -> set[str]:
    """Those of the game's columns that a row names."""
    return set(meanings(card_format, cells[:MAX_COLUMNS])).intersection(card_format.column_names)


def column_names(card_format: CardFormat, header: Sequence[str]) -> list[str]:
    """A name for each cell, or "" for an empty one. A synonym yields to any rival for its column."""
    written = [tidy(cell).lower() for cell in header]
    spelt = [letters(name) if letters(name) in card_format.headings.values() else name for name in written]
    meant = meanings(card_format, written)
    return [
        column if column and meant.count(column) == 1 else name
        for name, column in zip(spelt, meant, strict=True)
    ]


def header_faults(names: Sequence[str]) -> list[tuple[str, str]]:
    """Each as the text at fault, and a message."""
    faults = []
    for name in filter(None, dict.fromkeys(names)):
        if names.count(name) > 1:
            faults.append((name, f"There are {names.count(name)} columns named {quoted(name)}."))
        if len(name) > MAX_NAME_LENGTH or CONTROL.search(name):
            limit = f"at most {MAX_NAME_LENGTH} characters, and no control characters"
            faults.append((name, f"The column {quoted(name)} needs a name of {limit}."))
    return faults


def missing_columns(
    card_format: CardFormat, names: Sequence[str], rows: Sequence[Row], try_cells: bool = True
) -> list[tuple[str, str]]:
    """A fault for each column that these cards need, or that seems to be there under another heading."""
    faults = []
    for column in (column for column in card_format.columns if column.name not in names):
        missing = f"The column {column.name} is missing."
        heading = _misnamed(card_format, column.name, tuple(names))
        if try_cells and not heading:
            heading = _holding(card_format, column, names, rows)
        if heading:
            faults.append((heading, f"{missing} Did you mean {column.name} for {quoted(heading)}?"))
        elif any(map(column.is_needed, rows or [{}])):
            faults.append(("", missing))
    return faults


@lru_cache(maxsize=64)
def _misnamed(card_format: CardFormat, column: str, names: tuple[str, ...]) -> str | None:
    for name, meant in zip(names, meanings(card_format, names), strict=True):
        if meant == column or (not meant and is_typo(letters(name), column)):
            return name
    return None


def _holding(
    card_format: CardFormat, column: Column, names: Sequence[str], rows: Sequence[Row]
) -> str | None:
    """Taking such a heading for a further column would drop every card's rules in silence."""
    if column.resembles is None:
        return None
    for name, meant in zip(names, meanings(card_format, names), strict=True):
        if name and not meant:
            texts = [text for row in rows if (text := tidy(row.get(name, "")[:MAX_CELL_LENGTH]))]
            if any(map(column.resembles, texts[:CELLS_TRIED])):
                return name
    return None
