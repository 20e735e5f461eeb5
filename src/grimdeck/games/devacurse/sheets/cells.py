"""One reader a column. Each takes a tidy cell, and gives its standard spelling or raises `SetupError`.

`card` holds the columns before it. Its type is empty if that was at fault, which must bring no second fault.
"""

import re

from grimdeck.engine.errors import SetupError, quoted
from grimdeck.engine.validation import require
from grimdeck.games.devacurse.rules.constants import ELEMENT_NAMES, SKILL_NAMES, TYPE_NAMES
from grimdeck.games.devacurse.rules.effects.builder import MAX_COST_ELEMENTS
from grimdeck.games.devacurse.rules.effects.parser import (
    MAX_EFFECT_LENGTH,
    read_effect,
    with_durations,
    without_durations,
)
from grimdeck.games.devacurse.sheets.other_games import FOREIGN_WORDS, advised
from grimdeck.sheets.cells import Vocabulary, checked_text, read_each
from grimdeck.sheets.model import Row
from grimdeck.sheets.normalize import name_key, plain, unguarded, whole_number

MAX_STRENGTH = 999
MAX_COST = 99
FIGHTER_TYPES = ("soldier", "hero")

_TYPES = Vocabulary(TYPE_NAMES, FOREIGN_WORDS)
_ELEMENTS = Vocabulary(ELEMENT_NAMES, FOREIGN_WORDS)
_SKILLS = Vocabulary(SKILL_NAMES, FOREIGN_WORDS)
_NOTHING = ("", "-", "--", "n/a", "none")
_NO_COST = (*_NOTHING, "free", "zero", "nil", "nothing", "no cost")
_ANY_ELEMENT = ("any", "generic", "unaligned", "neutral", "colourless", "colorless", "free")
_MAX_SKILL_WORDS = 20


def read_type(text: str, card: Row) -> str:
    return "flash" if name_key(text) == "flash incantation" else _TYPES.read("type", text)


def read_element(text: str, card: Row) -> str:
    return _ELEMENTS.read("element", text)


def read_cost(text: str, card: Row) -> str:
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
    spelt = read_each(parts, _cost_part)
    numbers = [part for part in spelt if part.isdigit()]
    elements = [part for part in spelt if not part.isdigit()]
    if len(numbers) > 1:
        raise SetupError(f"The cost {quoted(text)} may have only one number.")
    if card["type"] == "hero" and elements:
        raise SetupError(f"A hero's cost is a number alone (H4), not {quoted(text)}.")
    return "+".join(numbers + elements)


def _cost_part(part: str) -> str:
    if part in _ANY_ELEMENT:
        raise SetupError(f"In a cost, write a number for {quoted(part)}, like 1+earth.")
    if part[0].isalpha():
        return _ELEMENTS.read("element in the cost", part)
    return str(whole_number("The number in the cost", part, 0, MAX_COST))


def read_power(text: str, card: Row) -> str:
    return _strength("power", text, card, least=0)


def read_health(text: str, card: Row) -> str:
    return _strength("health", text, card, least=1)


def _strength(column: str, text: str, card: Row, least: int) -> str:
    if card["type"] not in FIGHTER_TYPES and (plain(text) in _NOTHING or re.fullmatch(r"0[.,]?0*", text)):
        return ""
    if card["type"] not in (*FIGHTER_TYPES, ""):
        raise SetupError(f"A card of the type {card['type']} has no {column}, so {quoted(text)} must go.")
    return str(whole_number(f"The {column}", text, least, MAX_STRENGTH))


def read_skills(text: str, card: Row) -> str:
    if plain(text) in _NOTHING:
        return ""
    words = _skill_words(text)
    if len(words) > _MAX_SKILL_WORDS:
        raise SetupError(f"The skills {quoted(text)} are too many.")
    skills = read_each(words, lambda word: _SKILLS.read("skill", word))
    if card["type"] not in (*FIGHTER_TYPES, ""):
        raise SetupError(f"A card of the type {card['type']} has no skills, so {quoted(text)} must go.")
    return " ".join(dict.fromkeys(skills))


def _skill_words(text: str) -> list[str]:
    return re.findall(r"[^\s,;/|]+", re.sub(r"\bfirst[\s_-]*strike\b", "first-strike", plain(text)))


def read_effect_text(text: str, card: Row) -> str:
    """The effect as its card shows it: as it is written, but for a "this spiral" that was left unsaid."""
    if plain(text) in _NOTHING:
        return ""
    checked_text("effect", without_durations(text), MAX_EFFECT_LENGTH)
    # A soldier can have every kind of ability.
    kind = TYPE_NAMES.index(card["type"] or "soldier")
    try:
        read_effect(text, kind)
    except SetupError:
        read_each([part for part in text.split(".") if part.strip()], lambda part: _sentence(part, kind))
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
