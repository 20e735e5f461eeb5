"""Adding one profile to another. Nothing that the receiving profile holds is changed."""

import hashlib
import json
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from grimdeck.server.profiles.models import MergeReport, ProfileSummary
from grimdeck.server.storage.profiles import ItemKey, Items


class Merge(NamedTuple):
    additions: Items
    report: MergeReport


def merge(held: Items, incoming: Items, tables_here: Collection[str]) -> Merge:
    """Merging the same items again adds nothing, so a request may be repeated."""
    additions: Items = {}
    foreign_seats = clashes = 0
    for item, value in incoming.items():
        differs = item in held and _content(held[item]) != _content(value)
        if item.kind == "seats" and item.key not in tables_here:
            foreign_seats += 1
        elif differs and item.kind == "decks":
            additions[_key_of_a_copy(item, value)] = value
        elif differs and item.kind in ("seats", "sheets"):
            clashes += 1
        else:
            additions[item] = value
    additions = {item: value for item, value in additions.items() if item not in held}
    report = MergeReport(added=summarise(additions), foreign_seats=foreign_seats, clashes=clashes)
    return Merge(additions, report)


def summarise(items: Items) -> ProfileSummary:
    counts = Counter(item.kind for item in items)
    name = json.loads(items.get(ItemKey("player", "name"), '""'))
    return ProfileSummary(
        name=name, **{kind: counts[kind] for kind in ("seats", "decks", "sheets", "results")}
    )


def _content(value: str) -> object:
    """An item, less the time at which it was saved."""
    content = json.loads(value)
    return content | {"at": None} if isinstance(content, dict) else content


def _key_of_a_copy(deck: ItemKey, value: str) -> ItemKey:
    """A deck that was edited in both profiles is kept in both versions."""
    return deck._replace(key=hashlib.sha256(f"{deck.key} {_content(value)}".encode()).hexdigest()[:20])
