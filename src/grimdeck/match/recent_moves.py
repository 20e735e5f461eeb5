"""The last moves of a match, kept so that the view at each of their events can be worked out."""

from collections import deque
from typing import Any, NamedTuple

from grimdeck.engine.audience import SPECTATOR
from grimdeck.engine.game import Game
from grimdeck.engine.log import Event, Json, Log
from grimdeck.engine.state import State

MOST_EVENTS = 40
"""A viewer who is further behind than this is catching up, and is not shown each event's changes."""


class _Move(NamedTuple):
    before: State
    seat: int
    action: int
    events_before: int
    public_events_before: int


class RecentMoves:
    def __init__(self, game: Game[Any], log: Log) -> None:
        self._game = game
        self._log = log
        self._moves: deque[_Move] = deque()
        self._public_events = self._logged = 0

    def add(self, state: State, seat: int, action: int) -> None:
        """Called just before the action is applied."""
        self._public_events += len(self._log.sifted(SPECTATOR, self._logged))
        self._logged = len(self._log.events)
        self._moves.append(_Move(state.clone(), seat, action, self._logged, self._public_events))
        # Counted in public events, since a limit on moves would tell a viewer how many were made in secret.
        while (
            len(self._moves) > 1 and self._public_events - self._moves[1].public_events_before >= MOST_EVENTS
        ):
            self._moves.popleft()

    def views(self, viewer: int, events: int, before: Json | None = None) -> list[Json] | None:
        """The view before the viewer's last so many events, and after each of them but the last.

        The first is `before`, if the caller has it, and a game with no `view_mid_move` has no others.
        None if those events are not all recent.
        """
        moves, told = self._moves_that_told(viewer, events)
        if events > min(told, MOST_EVENTS):
            return None
        views = [before or self._game.view(moves[0].before, viewer)]
        during = [view for move in moves for view in self._views_during(move, viewer)] if events > 1 else []
        return views + [views[0] | view for view in during[-events:-1] if view]

    def _moves_that_told(self, viewer: int, events: int) -> tuple[list[_Move], int]:
        """The moves behind the viewer's last so many events, and how many events they told it in all."""
        moves, told, end = list[_Move](), 0, len(self._log.events)
        for move in reversed(self._moves):
            if told >= events:
                break
            if seen := sum(
                1 for event in self._log.events[move.events_before : end] if event.audience & viewer
            ):
                moves.append(move)
            told, end = told + seen, move.events_before
        return moves[::-1], told

    def _views_during(self, move: _Move, viewer: int) -> list[Json]:
        """Plays the move again on a clone, and looks at it as each event is told."""
        state, views = move.before.clone(), list[Json]()

        def look(event: Event) -> None:
            if event.audience & viewer:
                views.append(dict(self._game.view_mid_move(state, viewer)))

        state.log = log = Log()
        log.on_event = look
        state.apply(move.seat, move.action)
        log.on_event = None  # It closes a cycle, which only the garbage collector could free.
        return views
