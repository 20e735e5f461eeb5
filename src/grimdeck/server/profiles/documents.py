"""Converts between a profile as one JSON document and its stored items."""

import json
from collections.abc import Iterable

from pydantic_core import to_jsonable_python

from grimdeck.server.profiles.models import ProfileChanges, ProfileFile
from grimdeck.server.storage.profiles import ItemKey, Items

KINDS = tuple(ProfileChanges.model_fields)


def items_of(document: ProfileChanges | ProfileFile) -> Items:
    """The items that have a value. They are stored as ASCII, so that a length is a size in bytes."""
    return {
        ItemKey(kind, key): json.dumps(to_jsonable_python(value, exclude_none=True), separators=(",", ":"))
        for kind in KINDS
        for key, value in getattr(document, kind).items()
        if value is not None
    }


def changes_of(document: ProfileChanges) -> dict[ItemKey, str | None]:
    named = (ItemKey(kind, key) for kind in KINDS for key in getattr(document, kind))
    return dict.fromkeys(named) | items_of(document)


def document_of(items: Items, kinds: Iterable[str], **more: int) -> str:
    """The stored JSON is joined as it is, since parsing a large profile would hold up the event loop."""
    sections = {
        kind: _object((item.key, value) for item, value in items.items() if item.kind == kind)
        for kind in kinds
    }
    return _object([*((name, str(value)) for name, value in more.items()), *sections.items()])


def _object(members: Iterable[tuple[str, str]]) -> str:
    return "{" + ",".join(f"{json.dumps(name)}:{value}" for name, value in members) + "}"
