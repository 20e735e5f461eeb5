"""Reads a card's text into abilities. It is parsed, never evaluated."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from lark import Lark, Token, Tree, UnexpectedToken

from grimdeck.engine.errors import SetupError, quoted
from grimdeck.engine.words import listed
from grimdeck.games.devacurse.rules.constants import ELEMENT_NAMES
from grimdeck.games.devacurse.rules.effects.builder import MAX_EFFECTS, ability_of
from grimdeck.games.devacurse.rules.effects.model import Ability
from grimdeck.games.devacurse.rules.effects.triggers import WHEN_PAID

MAX_EFFECT_LENGTH = 500
MAX_SENTENCES = 6

_DURATION = " this spiral"
# In the grammar, only a comma, "and" or a full stop ends an effect.
_GIVING = re.compile(r"\bgive\b.*?(?=\s*(?:[,.]|(?<![a-z])and\b|$))", re.IGNORECASE)
_WORD = re.compile(r"[+-][0-9]+\s*/\s*[+-][0-9]+|first[- ]strike|\w+|\S")
_TYPOGRAPHY = str.maketrans("\u2212\u2013\u2011", "---")
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_CLASSES = {"NUMBER": ["a number"], "BOOST": ["a boost such as +1/+1"], "ELEMENT": ELEMENT_NAMES}


@lru_cache(maxsize=4096)
def read_effect(text: str, card_type: int) -> tuple[Ability, ...]:
    """The abilities of a card of this type. Raises `SetupError`, which names the word at fault."""
    if len(without_durations(text)) > MAX_EFFECT_LENGTH:
        raise SetupError(f"An effect may have at most {MAX_EFFECT_LENGTH} characters.")
    sentences = [sentence.strip() for sentence in text.split(".") if sentence.strip()]
    if len(sentences) > MAX_SENTENCES:
        raise SetupError(f"An effect may have at most {MAX_SENTENCES} sentences.")
    abilities = tuple(ability_of(f"{sentence}.", _parse(sentence), card_type) for sentence in sentences)
    if sum(ability.trigger == WHEN_PAID for ability in abilities) > 1:
        raise SetupError("A card may have only one ability that starts with Pay.")
    return abilities


def with_durations(text: str) -> str:
    """A valid effect as its card shows it. What it gives wears off (H9), even if that is left unsaid."""

    def completed(giving: re.Match[str]) -> str:
        if giving[0].lower().endswith("spiral"):
            return giving[0]
        runs_on = text[giving.end() :][:1].isalpha()
        return giving[0] + _DURATION + " " * runs_on

    return _GIVING.sub(completed, text)


def without_durations(text: str) -> str:
    """What counts toward an effect's length, so that `with_durations` never makes one too long."""
    return re.sub(f"{_DURATION} ?", "", text, count=MAX_SENTENCES * MAX_EFFECTS)


@cache
def grammar() -> Lark:
    text = (files(__package__) / "grammar.lark").read_text("utf-8")
    return Lark(text, parser="lalr", lexer="basic")


@cache
def _keywords() -> dict[str, str]:
    """Each word of the grammar, with the name of its terminal."""
    return {terminal.pattern.value: terminal.name for terminal in grammar().terminals}


def _tokens(sentence: str) -> Iterator[Token]:
    """Whole words, so that a misspelt one is reported whole."""
    for written in _WORD.findall(sentence.translate(_TYPOGRAPHY).lower()):
        word = "first-strike" if written == "first strike" else written
        if word in _NUMBER_WORDS:
            yield Token("NUMBER", str(_NUMBER_WORDS.index(word) + 1))
        elif word.isascii() and word.isdigit():
            yield Token("NUMBER", word)
        elif len(word) > 1 and "/" in word:
            yield Token("BOOST", "".join(word.split()))
        else:
            yield Token("ELEMENT" if word in ELEMENT_NAMES else _keywords().get(word, "UNKNOWN"), word)


def _parse(sentence: str) -> Tree[Any]:
    tokens = [*_tokens(sentence), Token("$END", "")]
    reader = grammar().parse_interactive()
    for place, token in enumerate(tokens):
        try:
            tree = reader.feed_token(token)
        except UnexpectedToken:
            raise SetupError(_fault(sentence, token, _words_after(tokens[:place]))) from None
    assert isinstance(tree, Tree)
    return tree


def _words_after(tokens: list[Token]) -> list[str]:
    """What could come next. The sentence is read anew, since a refused word may have changed the parser."""
    reader = grammar().parse_interactive()
    for token in tokens:
        reader.feed_token(token)
    accepted = reader.accepts()  # type: ignore[no-untyped-call]
    words = [word for word, name in _keywords().items() if name in accepted]
    words += [word for name, members in _CLASSES.items() if name in accepted for word in members]
    return sorted(words) + ["a full stop"] * ("$END" in accepted)


def _fault(sentence: str, token: Token, expected: list[str]) -> str:
    choices = listed([word if word[0].isalpha() else repr(word) for word in expected], "or")
    if not token:
        return f"The sentence {quoted(sentence)} ends too soon. It needs {choices}."
    near = get_close_matches(str(token), expected, n=1, cutoff=0.75)
    advice = f"Did you mean {near[0]}?" if near else f"Here it needs {choices}."
    return f"In {quoted(sentence)}, {quoted(str(token))} is not understood. {advice}"
