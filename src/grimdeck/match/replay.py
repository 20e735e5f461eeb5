"""A whole game for one viewer, as its first scene and the changes to it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from grimdeck.engine.changes import changes_between
from grimdeck.engine.log import Json
from grimdeck.match.record import moments
from grimdeck.match.scene import Scene, Viewer, scene


def replay(
    record: Mapping[str, Any], viewer: Viewer, names: Sequence[str], described: bool = False
) -> tuple[Json, Iterator[Json]]:
    """The first scene, and a step for each move that the viewer could notice.

    To take a step, apply its events' changes to the view, and then its own `changes` to the scene.
    """
    matches = moments(record)
    match = next(matches)
    match._keep_recent_moves()
    start = scene(match, viewer, names, described=described)

    def steps() -> Iterator[Json]:
        last = start
        for _ in matches:
            now = scene(
                match, viewer, names, last.cursor, described=described, changes=True, last_view=last.view
            )
            if now.events or now.view != last.view:
                view_so_far = now.view if now.events and "changes" in now.events[-1] else last.view
                changes = changes_between(_fields_of(last) | {"view": view_so_far}, _fields_of(now))
                yield {"moves": len(match._moves), "events": now.events, "changes": changes}
                last = now

    return _fields_of(start) | {"events": start.events}, steps()


def _fields_of(shown: Scene) -> Json:
    """Nobody is asked in a replay, so no moves are offered."""
    description = None if shown.description is None else [vars(section) for section in shown.description]
    return vars(shown) | {"events": [], "moves": [], "description": description}
