"""A designer's own words for kinds of card, such as Ghost."""

import re
from typing import Final

_WORD: Final = re.compile(r"\w+(?:'\w+)?")


def subtypes_in(text: str) -> list[str]:
    return [subtype_key(word) for word in _WORD.findall(text.replace("\u2019", "'"))]


def subtype_key(word: str) -> str:
    """The same for a singular and its plural: Ghost and Ghosts, Harpy and Harpies, Elf and Elves."""
    stem = word.lower().rstrip("se") or word.lower()
    return stem[:-1] + {"y": "i", "v": "f"}.get(stem[-1], stem[-1])
