"""A sheet's header: which row it is, and what each of its cells names."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from grimdeck.engine.errors import quoted
from grimdeck.games.devacurse.sheets.limits import MAX_COLUMNS, MAX_NAME_LENGTH
from grimdeck.games.devacurse.sheets.spelling import CONTROL, plain, tidy

COLUMNS = ("name", "type", "element", "cost", "power", "health", "skills", "effect")

_SYNONYMS = {
    "name": ("cardname", "card", "title", "cardtitle"),
    "type": ("cardtype", "kind"),
    "element": ("elements", "colour", "color"),
    "cost": ("costs", "blessingcost", "manacost"),
    "power": ("attack", "atk", "strength"),
    "health": ("hp", "hitpoints", "toughness", "defence", "defense"),
    "skills": ("skill", "keywords", "keyword"),
    "effect": ("effects", "text", "cardtext", "rulestext", "effecttext", "rules", "ability"),
    "flavour": ("flavor", "flavourtext", "flavortext"),
    "art": ("emblem", "icon"),
}
_MEANT = {word: column for column, words in _SYNONYMS.items() for word in (column, *words)}


def _letters(heading: str) -> str:
    return re.sub(r"[\W_]", "", plain(heading.strip()[:MAX_NAME_LENGTH]))


def likeness(cells: Sequence[str]) -> int:
    """How many of the eight columns a row names."""
    named = {_MEANT.get(_letters(cell)) for cell in cells[:MAX_COLUMNS]}
    return len(named.intersection(COLUMNS))


def column_names(header: Sequence[str]) -> list[str]:
    """A name for each cell, or "" for an empty one. A synonym yields to any rival for its column."""
    written = [tidy(cell).lower() for cell in header]
    spelt = [_letters(name) if _letters(name) in _SYNONYMS else name for name in written]
    meant = [_MEANT.get(_letters(name), "") for name in written]
    return [
        column if column and meant.count(column) == 1 else name
        for name, column in zip(spelt, meant, strict=True)
    ]


def header_faults(names: Sequence[str]) -> list[tuple[str, str]]:
    """Each as the text at fault, and a message."""
    faults = []
    further = [name for name in names if name and name not in COLUMNS]
    for column in COLUMNS:
        if column not in names:
            rivals = [name for name in further if _MEANT.get(_letters(name)) == column]
            near = rivals or get_close_matches(column, [name[:MAX_NAME_LENGTH] for name in further], n=1)
            hint = f" Did you mean {column} for {quoted(near[0])}?" if near else ""
            faults.append((near[0] if near else "", f"The column {column} is missing.{hint}"))
    for name in filter(None, dict.fromkeys(names)):
        if names.count(name) > 1:
            faults.append((name, f"There are {names.count(name)} columns named {quoted(name)}."))
        if len(name) > MAX_NAME_LENGTH or CONTROL.search(name):
            limit = f"at most {MAX_NAME_LENGTH} characters, and no control characters"
            faults.append((name, f"The column {quoted(name)} needs a name of {limit}."))
    return faults
