"""The types of what a game sends to screens."""

from typing import Any, NamedTuple, TypeAlias

AnyView: TypeAlias = Any
"""A view, which is a JSON object. A game with a `Schema` annotates it with its own type instead."""
AnyEvent: TypeAlias = Any
"""The same for an event."""


class Schema(NamedTuple):
    """Each is a `TypedDict`, or a union of them.

    The web client's types are generated from these, and the conformance suite holds the game to them.
    """

    view: Any
    event: Any
    move_parts: Any
