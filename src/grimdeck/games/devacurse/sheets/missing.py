"""Which columns a sheet may leave out: those that its cards do not use."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from grimdeck.engine.errors import SetupError, quoted
from grimdeck.games.devacurse.sheets import cells
from grimdeck.games.devacurse.sheets.columns import COLUMNS, letters, meanings
from grimdeck.games.devacurse.sheets.hints import is_typo
from grimdeck.games.devacurse.sheets.limits import MAX_CELL_LENGTH
from grimdeck.games.devacurse.sheets.spelling import tidy

_READERS = {"skills": cells.read_skills, "effect": cells.read_text}
_CELLS_TRIED = 20


def missing_columns(names: Sequence[str], rows: Sequence[Mapping[str, str]]) -> list[tuple[str, str]]:
    """A fault for each column that these cards need, or that seems to be there under another heading.

    Each is the text at fault, and a message.
    """
    faults = []
    for column in (column for column in COLUMNS if column not in names):
        if heading := _misnamed(column, names, rows):
            faults.append(
                (heading, f"The column {column} is missing. Did you mean {column} for {quoted(heading)}?")
            )
        elif column in _needed(rows):
            faults.append(("", f"The column {column} is missing."))
    return faults


def _needed(rows: Sequence[Mapping[str, str]]) -> set[str]:
    needed = {"name", "type", "element", "cost"}
    for text in {tidy(row.get("type", "")) for row in rows}:
        with suppress(SetupError):
            needed |= {"power", "health"} if cells.read_type(text) in cells.FIGHTERS else {"effect"}
    return needed


def _misnamed(column: str, names: Sequence[str], rows: Sequence[Mapping[str, str]]) -> str | None:
    """Taking such a heading for a further column would drop every card's skills or effect in silence."""
    for name, meant in zip(names, meanings(names), strict=True):
        if meant == column:
            return name
        if name and not meant and (is_typo(letters(name), column) or _holds(column, name, rows)):
            return name
    return None


def _holds(column: str, heading: str, rows: Sequence[Mapping[str, str]]) -> bool:
    if column not in _READERS:
        return False
    texts = [text for row in rows if (text := tidy(row.get(heading, "")[:MAX_CELL_LENGTH]))]
    return any(_reads_as(column, text) for text in texts[:_CELLS_TRIED])


def _reads_as(column: str, text: str) -> bool:
    try:
        return any(map(str.isalpha, _READERS[column](text, None)))
    except SetupError:
        return False
