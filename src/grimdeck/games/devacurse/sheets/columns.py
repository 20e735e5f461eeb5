"""A sheet's header: which row it is, and what each of its cells names."""

import re
from collections.abc import Sequence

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
    "effect": ("effects", "text", "cardtext", "rulestext", "effecttext", "rules"),
    "flavour": ("flavor", "flavourtext", "flavortext"),
    "art": ("emblem", "icon"),
}
_MEANT = {word: column for column, words in _SYNONYMS.items() for word in (column, *words)}
# What these mean depends on the other columns.
_ABILITIES = ("ability", "abilities")
_DESCRIPTIONS = ("description", "carddescription", "desc", "abilitytext", "oracletext")


def letters(heading: str) -> str:
    return re.sub(r"[\W_]", "", plain(heading.strip()[:MAX_NAME_LENGTH]))


def meanings(header: Sequence[str]) -> list[str]:
    """The column that each heading stands for, or "". Several may stand for one."""
    words = [letters(cell) for cell in header]
    meant = [_MEANT.get(word, "") for word in words]
    guesses = [("effect", _DESCRIPTIONS), ("effect", _ABILITIES), ("skills", _ABILITIES)]
    if "skills" in meant:
        guesses.reverse()
    for column, vague in guesses:
        if column not in meant:
            meant = [found or column * (word in vague) for word, found in zip(words, meant, strict=True)]
    return meant


def columns_in(cells: Sequence[str]) -> set[str]:
    """Those of the eight columns that a row names."""
    return set(meanings(cells[:MAX_COLUMNS])).intersection(COLUMNS)


def column_names(header: Sequence[str]) -> list[str]:
    """A name for each cell, or "" for an empty one. A synonym yields to any rival for its column."""
    written = [tidy(cell).lower() for cell in header]
    spelt = [letters(name) if letters(name) in _SYNONYMS else name for name in written]
    meant = meanings(written)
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
