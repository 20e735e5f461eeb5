"""One reader a column. Each takes a tidy cell, and gives its standard spelling or raises `SetupError`."""

import re
from collections.abc import Callable, Sequence

from grimdeck.engine.errors import SetupError, quoted
from grimdeck.engine.reading import require
from grimdeck.engine.words import listed
from grimdeck.games.devacurse.rules.constants import ELEMENT_NAMES, SKILL_NAMES, SOLDIER, TYPE_NAMES
from grimdeck.games.devacurse.rules.effects.meaning import MAX_COST_ELEMENTS
from grimdeck.games.devacurse.rules.effects.parser import (
    MAX_EFFECT_LENGTH,
    read_effect,
    with_durations,
    without_durations,
)
from grimdeck.games.devacurse.sheets.hints import unknown_word
from grimdeck.games.devacurse.sheets.limits import MAX_CELL_LENGTH, MAX_COST, MAX_NAME_LENGTH, MAX_STRENGTH
from grimdeck.games.devacurse.sheets.phrasing import advised
from grimdeck.games.devacurse.sheets.spelling import (
    CONTROL,
    FORMULA_ERROR,
    name_key,
    plain,
    tidy,
    unguarded,
    whole_number,
)

FIGHTERS = ("soldier", "hero")
_NOTHING = ("", "-", "--", "n/a", "none")
_NO_COST = (*_NOTHING, "free", "zero", "nil", "nothing", "no cost")
_ANY_ELEMENT = ("any", "generic", "unaligned", "neutral", "colourless", "colorless", "free")
_MAX_SKILL_WORDS = 20
_BROKEN_FORMULA = re.compile(rf"{FORMULA_ERROR}|Err:\d{{3}}|=.* \(not calculated\)")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?([./])\d\d?\1\d{2,4}")
_AS_TEXT = "If it was not meant as one, format the column as text and type it again."


def _word(what: str, text: str, words: Sequence[str]) -> str:
    if plain(text) not in words:
        require(text, f"The {what} is missing. Choose from {listed(words, 'or')}.")
        raise SetupError(unknown_word(what, text[:MAX_NAME_LENGTH], tuple(words)))
    return plain(text)


def _each(parts: Sequence[str], read: Callable[[str], str]) -> list[str]:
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


def read_name(text: str) -> str:
    require(name_key(text), "The name is missing.")
    return checked_text("name", text, MAX_NAME_LENGTH)


def read_type(text: str) -> str:
    return "flash" if name_key(text) == "flash incantation" else _word("type", text, TYPE_NAMES)


def read_element(text: str) -> str:
    return _word("element", text, ELEMENT_NAMES)


def read_cost(text: str, card_type: str | None) -> str:
    """V11. The number comes first, and the elements stay in their order."""
    require(text, "The cost is missing. Write 0 for a card that is free.")
    require(
        plain(text) not in _NO_COST, f"The cost {quoted(text)} is no number. Write 0 for a card that is free."
    )
    bare = unguarded(text).removeprefix("+")
    parts = [part.strip() for part in re.split(r"(?<![0-9]e)\+", bare)]
    if len(parts) > MAX_COST_ELEMENTS + any(part[:1].isdigit() for part in parts):
        raise SetupError(f"The cost {quoted(text)} has more than {MAX_COST_ELEMENTS} elements.")
    if not all(parts) or any(re.search(r"\s|[0-9][a-z]{3}", part) for part in parts):
        raise SetupError(f"The cost {quoted(text)} must have one + between its parts, like 1+earth+earth.")
    spelt = _each(parts, _cost_part)
    numbers = [part for part in spelt if part.isdigit()]
    elements = [part for part in spelt if not part.isdigit()]
    if len(numbers) > 1:
        raise SetupError(f"The cost {quoted(text)} may have only one number.")
    if card_type == "hero" and elements:
        raise SetupError(f"A hero's cost is a number alone (H4), not {quoted(text)}.")
    return "+".join(numbers + elements)


def _cost_part(part: str) -> str:
    if part in _ANY_ELEMENT:
        raise SetupError(f"In a cost, write a number for {quoted(part)}, like 1+earth.")
    if part[0].isalpha():
        return _word("element in the cost", part, ELEMENT_NAMES)
    return str(whole_number("The number in the cost", part, 0, MAX_COST))


def read_strength(column: str, text: str, card_type: str | None) -> str:
    """Power or health."""
    if card_type not in FIGHTERS and (plain(text) in _NOTHING or re.fullmatch(r"0[.,]?0*", text)):
        return ""
    if card_type not in (*FIGHTERS, None):
        raise SetupError(f"A card of the type {card_type} has no {column}, so {quoted(text)} must go.")
    return str(whole_number(f"The {column}", text, 1 if column == "health" else 0, MAX_STRENGTH))


def read_skills(text: str, card_type: str | None) -> str:
    if plain(text) in _NOTHING:
        return ""
    words = _skill_words(text)
    if len(words) > _MAX_SKILL_WORDS:
        raise SetupError(f"The skills {quoted(text)} are too many.")
    skills = _each(words, lambda word: _word("skill", word, SKILL_NAMES))
    if card_type not in (*FIGHTERS, None):
        raise SetupError(f"A card of the type {card_type} has no skills, so {quoted(text)} must go.")
    return " ".join(dict.fromkeys(skills))


def _skill_words(text: str) -> list[str]:
    return re.findall(r"[^\s,;/|]+", re.sub(r"\bfirst[\s_-]*strike\b", "first-strike", plain(text)))


def read_text(text: str, card_type: str | None) -> str:
    """The effect as its card shows it: as it is written, but for a "this spiral" that was left unsaid."""
    if plain(text) in _NOTHING:
        return ""
    checked_text("effect", without_durations(text), MAX_EFFECT_LENGTH)
    # A soldier can have every kind of ability, so a bad type brings no second fault.
    kind = SOLDIER if card_type is None else TYPE_NAMES.index(card_type)
    try:
        read_effect(text, kind)
    except SetupError:
        _each([part for part in text.split(".") if part.strip()], lambda part: _sentence(part, kind))
        raise
    return with_durations(text)


def _sentence(text: str, kind: int) -> str:
    try:
        read_effect(text, kind)
    except SetupError as error:
        words = _skill_words(text)
        if words and set(words) <= set(SKILL_NAMES):
            raise SetupError(
                f"{quoted(text.strip())} goes in the column skills, not in the effect."
            ) from None
        raise SetupError(advised(text, str(error))) from None
    return text


def read_further(column: str, cell: str) -> str:
    """A column of the designer's own, which may have several lines."""
    return checked_text(column, "\n".join(filter(None, map(tidy, cell.splitlines()))), MAX_CELL_LENGTH)
