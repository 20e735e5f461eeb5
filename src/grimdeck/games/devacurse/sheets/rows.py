"""Rows into cards, whether they come from a file or in a list."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial

from grimdeck.engine.errors import Fault, SetupError, quoted
from grimdeck.engine.reading import require
from grimdeck.engine.workshop import MAX_FILE_BYTES, Row
from grimdeck.games.devacurse.sheets import cells
from grimdeck.games.devacurse.sheets.columns import COLUMNS, column_names, header_faults
from grimdeck.games.devacurse.sheets.limits import (
    MAX_COLUMNS,
    MAX_ROWS,
    TOO_BIG,
    TOO_MANY_COLUMNS,
    TOO_MANY_ROWS,
    gathering,
)
from grimdeck.games.devacurse.sheets.missing import CELLS_TRIED, missing_columns
from grimdeck.games.devacurse.sheets.spelling import name_key, tidy

SUBJECT = "The card sheet"
_MOST_SHOWN = 500


class Cards:
    """The cards of one sheet, as its rows are read."""

    def __init__(self, faults: list[Fault]) -> None:
        self.rows: list[Row] = []
        self.worksheet = ""
        """The worksheet being read, if there are several."""
        self._faults = faults
        self._seen: dict[str, str] = {}

    def fault(self, place: int | None, text: str, message: str) -> None:
        where = f" (Worksheet {quoted(self.worksheet)}.)" if self.worksheet else ""
        self._faults.append(Fault(place, text[:_MOST_SHOWN], message + where))

    def add(self, place: int, given: Mapping[str, str]) -> None:
        """A column that the row lacks stays empty. If the card needs it, that is a fault of the header."""
        card: Row = dict.fromkeys(COLUMNS, "")

        def read(column: str, reader: Callable[[str], str]) -> None:
            if column in given:
                text = tidy(given[column]) if column in COLUMNS else given[column]
                try:
                    card[column] = reader(cells.unmangled(column, text) if column in COLUMNS else text)
                except SetupError as error:
                    self.fault(place, text, str(error))

        read("name", lambda text: self._new_name(place, cells.read_name(text)))
        read("type", cells.read_type)
        card_type = card["type"] or None
        read("element", cells.read_element)
        read("cost", lambda text: cells.read_cost(text, card_type))
        read("power", lambda text: cells.read_strength("power", text, card_type))
        read("health", lambda text: cells.read_strength("health", text, card_type))
        read("skills", lambda text: cells.read_skills(text, card_type))
        read("effect", lambda text: cells.read_text(text, card_type))
        for column in given:
            if column not in COLUMNS:
                read(column, partial(cells.read_further, column))
        self.rows.append(card)

    def _new_name(self, place: int, name: str) -> str:
        key = name_key(name)
        if key in self._seen:
            raise SetupError(f"The name {quoted(name)} is already that of {self._seen[key]}.")
        self._seen[key] = f"row {place}" + f" of {quoted(self.worksheet)}" * bool(self.worksheet)
        return name


def check_rows(given: object) -> list[Row]:
    """The cards in a list of rows, each an object of strings. Raises `Faults`."""
    with gathering(SUBJECT, "Row") as faults:
        if not isinstance(given, list | tuple):
            raise SetupError(f"It must be a list of rows, not {quoted(given)}.")
        require(len(given) <= MAX_ROWS, TOO_MANY_ROWS)
        objects = [entry for entry in given if isinstance(entry, Mapping)]
        require(all(len(entry) <= MAX_COLUMNS for entry in objects), TOO_MANY_COLUMNS)
        size = sum(len(cell) for entry in objects for cell in entry.values() if isinstance(cell, str))
        require(size <= MAX_FILE_BYTES, TOO_BIG)
        cards = Cards(faults)
        for place, entry in enumerate(given, 1):
            cards.add(place, _strings(cards, place, entry))
    return cards.rows


def describe(row: Row) -> str:
    """A card in one line."""
    body = f"{row['power']}/{row['health']}" if row["power"] else ""
    facts = [f"{row['element']} {row['type']}", f"cost {row['cost']}", body, *row["skills"].split()]
    return f"{row['name']}: {', '.join(filter(None, facts))}. {row['effect']}".strip()


def _strings(cards: Cards, place: int, entry: object) -> Row:
    if not isinstance(entry, Mapping) or not all(isinstance(key, str) and tidy(key) for key in entry):
        cards.fault(place, "", f"A row must be an object keyed by column names, not {quoted(entry)}.")
        return {}
    names, faults = _header(tuple(entry))
    strings = {}
    for name, cell in zip(names, entry.values(), strict=True):
        if isinstance(cell, str):
            strings[name] = cell
        else:
            cards.fault(
                place, quoted(cell), f"The value of {quoted(name)} must be a string, not {quoted(cell)}."
            )
    for text, message in missing_columns(names, [strings], try_cells=place <= CELLS_TRIED) + faults:
        cards.fault(place, text, message)
    return strings


@lru_cache(maxsize=16)
def _header(keys: tuple[str, ...]) -> tuple[list[str], list[tuple[str, str]]]:
    names = column_names(keys)
    return names, header_faults(names)
