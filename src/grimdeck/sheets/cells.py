"""Readers of single cells, from which a game builds those of its columns. Each raises `SetupError`."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from grimdeck.engine.errors import SetupError, quoted
from grimdeck.engine.validation import require
from grimdeck.engine.words import listed
from grimdeck.sheets.limits import MAX_CELL_LENGTH, MAX_NAME_LENGTH
from grimdeck.sheets.model import Row
from grimdeck.sheets.normalize import CONTROL, FORMULA_ERROR, name_key, plain, tidy

_LONG_WORD = 8
_MOST_LISTED = 40
_MOST_COMPARED = 200
_BROKEN_FORMULA = re.compile(rf"{FORMULA_ERROR}|Err:\d{{3}}|=.* \(not calculated\)")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?([./])\d\d?\1\d{2,4}")
_AS_TEXT = "If it was not meant as one, format the column as text and type it again."


class Vocabulary:
    """The words that a cell may hold. `foreign` gives other games' words for them, which are only hints."""

    def __init__(self, words: Sequence[str], foreign: Mapping[str, Sequence[str]]) -> None:
        self._words = dict.fromkeys(words)
        self._foreign = foreign
        self._fault = lru_cache(maxsize=1024)(self._unknown)

    def read(self, what: str, text: str) -> str:
        if plain(text) not in self._words:
            require(text, f"The {what} is missing. Choose from {listed(self._words, 'or')}.")
            raise SetupError(self._fault(what, text[:MAX_NAME_LENGTH]))
        return plain(text)

    def _unknown(self, what: str, text: str) -> str:
        written = plain(text)
        meant = [
            word
            for word in islice(self._words, _MOST_COMPARED)
            if written in self._foreign.get(word, ())
            or is_typo(written, word)
            or (len(written) >= 3 and word.startswith(written))
        ]
        hint = f" Did you mean {listed(meant, 'or')}?" if meant else ""
        return (
            f"Unknown {what} {quoted(text)}.{hint} Choose from {listed([*self._words][:_MOST_LISTED], 'or')}."
        )


def is_typo(written: str, word: str) -> bool:
    """One letter is wrong, lost, added or swapped, or two in a long word. "free" is no typo for "fire"."""
    from rapidfuzz.distance import OSA

    slips = 1 + (len(word) >= _LONG_WORD)
    return OSA.distance(written, word, score_cutoff=slips) <= slips


def read_each(parts: Sequence[str], read: Callable[[str], str]) -> list[str]:
    """Every part of a cell, or one error that tells of all the bad ones."""
    spelt, faults = [], []
    for part in parts:
        try:
            spelt.append(read(part))
        except SetupError as error:
            faults.append(str(error))
    require(not faults, " ".join(dict.fromkeys(faults)))
    return spelt


def checked_text(what: str, text: str, longest: int) -> str:
    if len(text) > longest:
        raise SetupError(f"The {what} {quoted(text)} has more than {longest:,} characters.")
    if found := CONTROL.search(text):
        raise SetupError(f"The {what} {quoted(text)} holds the control character {quoted(found[0])}.")
    return text


def unmangled(column: str, text: str) -> str:
    """Refuses what a spreadsheet makes of a cell that it takes for a formula or a date."""
    if _BROKEN_FORMULA.fullmatch(text):
        raise SetupError(f"The {column} {quoted(text)} is a formula with no value. {_AS_TEXT}")
    if column != "name" and _DATE.fullmatch(text):
        raise SetupError(f"The {column} {quoted(text)} is a date. {_AS_TEXT}")
    return text


def read_name(text: str, card: Row) -> str:
    require(name_key(text), "The name is missing.")
    return checked_text("name", text, MAX_NAME_LENGTH)


def read_further(column: str, cell: str) -> str:
    """A column of the designer's own, which may have several lines."""
    return checked_text(column, "\n".join(filter(None, map(tidy, cell.splitlines()))), MAX_CELL_LENGTH)
