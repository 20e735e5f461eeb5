"""The one filter through which a game reaches a screen."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

from grimdeck.engine.audience import EVERYONE
from grimdeck.engine.log import Json
from grimdeck.match.match import Match
from grimdeck.match.record import moments

Viewer = int | Literal["all"] | None
"""A seat, None for a spectator, or "all" for a replay with every card shown."""


@dataclass(frozen=True)
class Scene:
    """All that one viewer may be shown at one moment."""

    view: Json
    """With one more key, `layout`, if the game is shown at the plain table."""
    events: list[Json]
    """Those that are new to the viewer, each with its sentence under `text`."""
    cursor: int
    """How many events the viewer has seen in all."""
    prompt: str
    waiting_on: list[int]
    """As the view shows it, which may hide who has answered a sealed question."""
    legal_moves: list[str]
    forced: str | None
    """The legal move that is no real choice, if there is one."""
    refusals: dict[str, str]
    """Moves that the viewer might reach for, each with why it is not legal."""
    over: bool
    scores: list[float] | None
    winners: list[int] | None


def scene(match: Match, viewer: Viewer, names: Sequence[str], since: int = 0, paused: bool = False) -> Scene:
    """`names` has one for each seat. The viewer's own is told as "You".

    While a table is `paused`, what the pause comes before is not yet shown.
    """
    game, state = match._setup.game, match._state
    eyes = EVERYONE if viewer == "all" else match._viewer(viewer)
    names = ["You" if seat == viewer else name for seat, name in enumerate(names)]
    view, seen, over = game.view(state, eyes), match._seen_by(eyes), match.over
    cursor, prompt = len(seen), game.prompt(view, names)
    if paused:
        view, prompt = game.etiquette.in_pause(view), game.etiquette.pause_prompt
        cursor = next(at for at in reversed(range(cursor)) if game.etiquette.pauses_before(seen[at].facts))
    elif (loser := match._forfeiter()) is not None:
        view["waiting_on"] = []
        prompt = f"{names[loser]} conceded. {names[1 - loser]} won."
    if (layout := game.layout(view, names)) is not None:
        view = view | {"layout": asdict(layout) | {"viewer": viewer}}
    events = [event.as_seen_by(eyes) for event in seen[since:cursor]]
    legal: list[int] = []
    forced: int | None = None
    refusals: dict[str, str] = {}
    if isinstance(viewer, int) and not paused and viewer in match.waiting_on():
        legal = state.actions(viewer)
        forced = game.forced(state, viewer, legal)
        refused = [action for action in game.temptations(state, viewer) if action not in legal]
        refusals = {state.spell(action): game.why_not(state, viewer, action) for action in refused}
    return Scene(
        view=view,
        events=[event | {"text": game.narrate(event, view, names)} for event in events],
        cursor=cursor,
        prompt=prompt,
        waiting_on=view["waiting_on"],
        legal_moves=[state.spell(action) for action in legal],
        forced=None if forced is None else state.spell(forced),
        refusals=refusals,
        over=over,
        scores=match.scores() if over else None,
        winners=match.winners() if over else None,
    )


def replay(record: Mapping[str, Any], viewer: Viewer, names: Sequence[str]) -> Iterator[tuple[int, Scene]]:
    """The start, and a scene for each move that the viewer could notice. Each comes with the moves so far."""
    last: Scene | None = None
    for match in moments(record):
        now = scene(match, viewer, names, last.cursor if last else 0)
        if last is None or now.events or now.view != last.view:
            yield len(match._moves), now
        last = now
