"""Builds a replay from a record."""

import json
from typing import Any

import grimdeck
from grimdeck.engine.errors import RecordError, SetupError
from grimdeck.match.replay import replay
from grimdeck.match.scene import Viewer
from grimdeck.server import limits


def build_replay(record: Any, viewer: Viewer, names: list[str] | None, described: bool = False) -> bytes:
    """A whole replay as JSON. It is encoded here because a long one would stall the event loop."""
    match = grimdeck.load(record)
    if names is None:
        names = [f"Player {seat + 1}" for seat in range(match.players)]
    if len(names) != match.players:
        raise SetupError(f"This game has {match.players} players, but {len(names)} names were given.")
    if isinstance(viewer, int) and not 0 <= viewer < match.players:
        raise SetupError(f"This game's seats are 0 to {match.players - 1}, so there is no seat {viewer}.")
    start, steps = replay(record, viewer, names, described)
    about = {"game": match.game, "players": match.players, "options": match.options, "names": names}
    heading, encoded, size = _encode(about | {"start": start}), [], 0
    for step in steps:
        encoded.append(_encode(step))
        size += len(encoded[-1])
        if size > limits.MAX_SCENE_BYTES:
            raise RecordError("This game is too long to replay here. `grimdeck replay` can tell it.")
    return heading.removesuffix(b"}") + b',"steps":[' + b",".join(encoded) + b"]}"


def _encode(value: dict[str, Any]) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
