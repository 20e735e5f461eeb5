"""Finds the card that a player names."""

import re
from collections.abc import Sequence
from functools import cached_property

from grimdeck.engine.errors import quoted
from grimdeck.engine.words import listed
from grimdeck.sheets.limits import MAX_NAME_LENGTH
from grimdeck.sheets.model import Row, slug_of
from grimdeck.sheets.normalize import name_key, plain, tidy, unaccented

_MOST_COMPARISONS = 5_000_000
"""Each search reads every name, so a long list of wrong names on a huge sheet gets hints only at first."""
_LATER_NUMBER = re.compile(r"(?<=[^\d.])\d+(?:\.\d+)*")
_VERSION = re.compile(r"(?P<name>.+) v?\d+\.\d+")


class CardIndex:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = {slug_of(card["name"]): card for card in rows}
        self._comparisons = 0

    @cached_property
    def _by_key(self) -> dict[str, str]:
        return {name_key(card["name"]): slug for slug, card in self.rows.items()}

    @cached_property
    def _by_letters(self) -> dict[str, list[str]]:
        slugs: dict[str, list[str]] = {}
        for key, slug in self._by_key.items():
            slugs.setdefault(unaccented(key), []).append(slug)
        return slugs

    @cached_property
    def _numbered(self) -> set[str]:
        return {_LATER_NUMBER.sub("0", key) for key in self._by_letters if _LATER_NUMBER.search(key)}

    def title(self, slug: str) -> str:
        return self.rows[slug]["name"]

    def matching(self, written: str) -> list[str]:
        """The slug of the card with this name. There are several only if accents alone tell them apart."""
        if written in self.rows:
            return [written]
        key = name_key(tidy(written))
        return [self._by_key[key]] if key in self._by_key else self._by_letters.get(unaccented(key), [])

    def is_another_version(self, written: str) -> bool:
        """Whether this is a card's name with another number in it, or with one such as 2.0 added."""
        key = unaccented(name_key(written))
        version = _VERSION.fullmatch(plain(written))
        return _LATER_NUMBER.sub("0", key) in self._numbered or bool(
            version and self.matching(version["name"])
        )

    def nearest(self, written: str, likeness: int = 60) -> str | None:
        """The slug of the most similar name, if it scores `likeness` out of 100. Never taken as a match."""
        from rapidfuzz import fuzz, process

        self._comparisons += len(self.rows)
        if self._comparisons > _MOST_COMPARISONS:
            return None
        key = unaccented(name_key(written[: 2 * MAX_NAME_LENGTH]))
        found = process.extractOne(key, self._by_letters.keys(), scorer=fuzz.ratio, score_cutoff=likeness)
        return None if found is None else self._by_letters[found[0]][0]

    def may_be_misspelt(self, written: str, likeness: int) -> bool:
        """Once the searches have run out, anything may be, so that a card is never dropped as a heading."""
        return self.nearest(written, likeness) is not None or self._comparisons > _MOST_COMPARISONS

    def why_not(self, written: str) -> str:
        """Why this names no one card."""
        if not written:
            return "The name is missing."
        if slugs := self.matching(written):
            return f"{quoted(written)} could be {listed(map(self.title, slugs), 'or')}."
        near = self.nearest(written)
        hint = f" Did you mean {self.title(near)}?" if near else ""
        count = " If the last number is a count, put an x before it." * (
            self.is_another_version(written) and written[-1].isdigit()
        )
        return f"No card is named {quoted(written)}.{hint}{count}"
