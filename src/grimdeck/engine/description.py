"""A table and its moves in words. The terminal and the browser's text table both show these."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from grimdeck.engine.layout import Area, Layout
from grimdeck.engine.words import counted


@dataclass(slots=True)
class MoveDescription:
    label: str
    """The move as a person would say it, such as "Play Ash 3"."""
    parts: Mapping[str, Any] = field(default_factory=dict)
    """What it names, as JSON, so that no screen has to read its text."""
    preview: str = ""
    """A sentence or two on what it would do."""


@dataclass(frozen=True)
class Section:
    """One part of the table, as rows of text. A row's first cell names it."""

    title: str
    rows: Sequence[Sequence[str]]
    columns: Sequence[str] = ()
    """A heading for each cell of a row, if they need any."""


def describe_layout(layout: Layout, names: Sequence[str]) -> list[Section]:
    areas = zip(["The table", *names], [layout.middle, *layout.seats], strict=True)
    return [Section(title, list(_rows_of(area))) for title, area in areas]


def describe_json(view: Mapping[str, Any]) -> list[Section]:
    """The view as it is, for a game that has no better description."""
    rows = [
        [key.replace("_", " "), value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)]
        for key, value in view.items()
    ]
    return [Section("The table", rows)]


def _rows_of(area: Area) -> Iterator[list[str]]:
    for title, fact in area.facts.items():
        yield [title, str(fact)]
    for pile in area.piles:
        seen = [f"{card.name} ({card.note})" if card.note else card.name for card in pile.cards]
        unseen = [f"{counted(pile.face_down, 'card')} face down"] if pile.face_down else []
        yield [pile.title, ", ".join(seen + unseen) or "none"]
