"""Which columns a sheet may leave out: those that its cards do not use."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

from grimdeck.engine.errors import SetupError, quoted
from grimdeck.games.devacurse.sheets import cells
from grimdeck.games.devacurse.sheets.columns import COLUMNS, letters, meanings
from grimdeck.games.devacurse.sheets.hints import is_typo, resembles_an_effect, resembles_skills
from grimdeck.games.devacurse.sheets.limits import MAX_CELL_LENGTH
from grimdeck.games.devacurse.sheets.spelling import tidy

_RESEMBLES = {"skills": resembles_skills, "effect": resembles_an_effect}
CELLS_TRIED = 20
"""Of a further column, to see whether it holds skills or effects."""


def missing_columns(
    names: Sequence[str], rows: Sequence[Mapping[str, str]], try_cells: bool = True
) -> list[tuple[str, str]]:
    """A fault for each column that these cards need, or that seems to be there under another heading.

    Each is the text at fault, and a message.
    """
    faults = []
    for column in (column for column in COLUMNS if column not in names):
        if heading := _misnamed(column, tuple(names)) or (try_cells and _holding(column, names, rows)):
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


@lru_cache(maxsize=64)
def _misnamed(column: str, names: tuple[str, ...]) -> str | None:
    for name, meant in zip(names, meanings(names), strict=True):
        if meant == column or (not meant and is_typo(letters(name), column)):
            return name
    return None


def _holding(column: str, names: Sequence[str], rows: Sequence[Mapping[str, str]]) -> str | None:
    """Taking such a heading for a further column would drop every card's skills or effect in silence."""
    if column not in _RESEMBLES:
        return None
    further = [name for name, meant in zip(names, meanings(names), strict=True) if name and not meant]
    return next((name for name in further if _holds(column, name, rows)), None)


def _holds(column: str, heading: str, rows: Sequence[Mapping[str, str]]) -> bool:
    texts = [text for row in rows if (text := tidy(row.get(heading, "")[:MAX_CELL_LENGTH]))]
    return any(map(_RESEMBLES[column], texts[:CELLS_TRIED]))
