"""The title and printed text of every Devil, card and Year Event."""

from collections.abc import Iterator
from functools import cache

from grimdeck.engine.rulebook import GlossaryItem
from grimdeck.games.deabolik.rules.cards import DEFINITIONS, HORDE_NAMES
from grimdeck.games.deabolik.rules.powers import DevilPower

_TITLES = {each.name: each.title for each in DEFINITIONS}


@cache
def title(name: str) -> str:
    if name.startswith("oath-"):
        return f"Oath of {title(name.removeprefix('oath-'))}"
    return _TITLES.get(name) or name.replace("-", " ").title()


def _entries() -> Iterator[GlossaryItem]:
    for name in HORDE_NAMES:
        yield GlossaryItem(name, title(name), "Horde", "D27", f"Counts as one {name[6:]} in Dominance.")
    for each in DEFINITIONS:
        yield GlossaryItem(each.name, each.title, each.kind, each.rule, each.text)
        if isinstance(each, DevilPower):
            oath = f"oath-{each.name}"
            yield GlossaryItem(
                oath, title(oath), "Oath", "D38", f"At the end, scores the Influence of {each.title}."
            )


GLOSSARY = tuple(_entries())
ENTRIES = {entry.name: entry for entry in GLOSSARY}
