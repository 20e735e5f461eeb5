"""`python -m grimdeck.server.openapi` prints the document that the web client's types are generated from.

It is the server's OpenAPI document, with each game's own types added as `GAME.Name`.
"""

import json
from typing import Any, NotRequired

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from grimdeck.engine.layout import Layout
from grimdeck.match.registry import all_games
from grimdeck.server.app import create_api


class PlainView(TypedDict):
    """What the plain table reads in the view of a game that has no table of its own."""

    layout: NotRequired[Layout]
    rule: NotRequired[str]


def document() -> dict[str, Any]:
    api = create_api().openapi()
    schemas = api["components"]["schemas"]
    schemas |= _schemas_of("plain", {"View": PlainView})
    for game in all_games():
        if game.schema is not None:
            view, event, move_parts = game.schema
            schemas |= _schemas_of(game.name, {"View": view, "GameEvent": event, "MoveParts": move_parts})
    return api


def _schemas_of(prefix: str, types: dict[str, Any]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, kind in types.items():
        schema = TypeAdapter(kind).json_schema(
            ref_template=f"#/components/schemas/{prefix}.{{model}}", mode="serialization"
        )
        found |= schema.pop("$defs", {}) | {name: schema}
    return {f"{prefix}.{name}": schema for name, schema in found.items()}


if __name__ == "__main__":
    print(json.dumps(document(), indent=2))
