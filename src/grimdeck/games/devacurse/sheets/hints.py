"""What to suggest for a word that is not one of ours. A suggestion is never used in its place."""

import re
from collections.abc import Sequence
from functools import lru_cache

from grimdeck.engine.errors import quoted
from grimdeck.engine.words import listed
from grimdeck.games.devacurse.rules.constants import SKILL_NAMES
from grimdeck.games.devacurse.sheets.spelling import plain

_OTHER_GAMES_WORDS = {
    "soldier": ("creature", "minion", "unit", "monster", "follower"),
    "hero": ("champion", "leader", "commander"),
    "invention": ("artifact", "artefact", "enchantment", "item"),
    "incantation": ("spell", "sorcery"),
    "flash": ("instant", "trick"),
    "wind": ("air",),
    "swift": ("haste", "charge", "rush"),
    "pierce": ("trample", "overwhelm"),
    "drain": ("lifelink", "lifesteal"),
    "steadfast": ("vigilance",),
}
_LONG_WORD = 8
_SKILLS = {word for skill in SKILL_NAMES for word in (skill, *_OTHER_GAMES_WORDS.get(skill, ()))}
_RULES_TEXT = re.compile(
    r"^(when(ever)?|while|pay|deal|heal|gain|draw|discard|destroy|return|recover|give|deplete|prompt|poison|make)"
    r" \w|\b(damage|discards|spiral|cenotaph|battlefield|blessings?|(a|\d+) cards?)\b|(?<!\S)[+-]\d+[ /]"
)


def resembles_skills(text: str) -> bool:
    """Whether a cell lists a skill, in our words or another game's."""
    parts = re.split("[,;/|]", re.sub(r"first[ _]?strike", "first-strike", plain(text)))
    return any(words and _SKILLS.issuperset(words) for words in map(str.split, parts))


def resembles_an_effect(text: str) -> bool:
    """Whether a cell reads like a card's rules. A first draft is seldom in our language."""
    return _RULES_TEXT.search(plain(text)) is not None


def is_typo(written: str, word: str) -> bool:
    """One letter is wrong, lost, added or swapped, or two in a long word. "free" is no typo for "fire"."""
    from rapidfuzz.distance import OSA

    slips = 1 + (len(word) >= _LONG_WORD)
    return OSA.distance(written, word, score_cutoff=slips) <= slips


@lru_cache(maxsize=1024)
def unknown_word(what: str, text: str, words: Sequence[str]) -> str:
    written = plain(text)
    meant = [
        word
        for word in words
        if written in _OTHER_GAMES_WORDS.get(word, ())
        or is_typo(written, word)
        or (len(written) >= 3 and word.startswith(written))
    ]
    hint = f" Did you mean {listed(meant, 'or')}?" if meant else ""
    return f"Unknown {what} {quoted(text)}.{hint} Choose from {listed(words, 'or')}."
