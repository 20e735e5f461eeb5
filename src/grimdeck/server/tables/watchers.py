"""The sockets that follow a table, and the frames that they are sent."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from pydantic_core import to_json

from grimdeck.server import limits
from grimdeck.server.errors import RequestError, UnavailableError
from grimdeck.server.tables.presence import Roll
from grimdeck.server.tables.seating import Visitor

State = dict[str, Any]
_NEW_ONLY = ("events", "talk")


class Place(NamedTuple):
    """How far a viewer has got. `since` holds only while the log has not been shortened again."""

    since: int = 0
    heard: int = 0
    take_backs: int | None = None


class Watcher:
    """One socket's unsent frames. The table never waits for it: one that falls behind is let go."""

    def __init__(self, token_hash: str | None, visitor: Visitor, counted: bool = True) -> None:
        self.token_hash = token_hash
        self.visitor = visitor
        self.counted = counted
        self.dismissal: asyncio.Future[RequestError] = asyncio.get_running_loop().create_future()
        self._frames: deque[str] = deque()
        self._stirred = asyncio.Event()

    def push(self, frame: str) -> None:
        if len(self._frames) >= limits.MAX_UNSENT_MESSAGES:
            self.dismiss(UnavailableError("This socket fell too far behind. Connect again."))
        elif not self.dismissal.done():  # Nothing may follow a gap.
            self._frames.append(frame)
            self._stirred.set()

    def dismiss(self, why: RequestError) -> None:
        self._frames.clear()
        if not self.dismissal.done():
            self.dismissal.set_result(why)

    async def next_frame(self) -> str:
        while not self._frames:
            self._stirred.clear()
            await self._stirred.wait()
        return self._frames.popleft()


class Watchers:
    """Grouped by visitor, since all of one visitor's sockets are sent the same bytes."""

    def __init__(self) -> None:
        self._groups: dict[Visitor, set[Watcher]] = {}
        self._shown: dict[Visitor, State] = {}

    def __bool__(self) -> bool:
        return bool(self._groups)

    def roll(self, joining: Watcher | None = None) -> Roll:
        watchers = self._all() + ([joining] if joining else [])
        seats = frozenset(seat for watcher in watchers if (seat := watcher.visitor.own_seat) is not None)
        return Roll(seats, sum(watcher.counted and watcher.visitor.own_seat is None for watcher in watchers))

    def check_room(self, visitor: Visitor) -> None:
        if len(self._groups.get(visitor, ())) >= limits.MAX_SOCKETS_A_VIEWER:
            raise UnavailableError("This table has too many open sockets.")

    def add(self, watcher: Watcher, state: State) -> None:
        self._shown[watcher.visitor] = state
        watcher.push(to_json(state).decode())
        state.update(events=[], talk=[])
        self._groups.setdefault(watcher.visitor, set()).add(watcher)

    def remove(self, watcher: Watcher) -> None:
        group = self._groups.get(watcher.visitor, set())
        if watcher in group:
            group.remove(watcher)
            if not group:
                del self._groups[watcher.visitor], self._shown[watcher.visitor]

    def admit_again(self, admit: Callable[[str | None], Visitor]) -> None:
        """Let go of each socket whose token no longer stands for the same visitor, before it is told more."""
        for watcher in self._all():
            try:
                if admit(watcher.token_hash) != watcher.visitor:
                    raise UnavailableError("Your place at the table has changed. Connect again.")
            except RequestError as error:
                watcher.dismiss(error)
                self.remove(watcher)

    def dismiss_all(self, why: RequestError) -> None:
        for watcher in self._all():
            watcher.dismiss(why)
            self.remove(watcher)

    def publish(self, look: Callable[[Visitor, Place], State]) -> None:
        """Tell each visitor what is new to it. A secret move must not even cause a frame."""
        for visitor, group in self._groups.items():
            shown = self._shown[visitor]
            state = look(visitor, Place(shown["cursor"], shown["heard"], shown["take_backs"]))
            if changes := changes_from(shown, state):
                frame = to_json(changes).decode()
                # The old parts are kept where they still hold, which spares the garbage collector the new.
                shown.update(changes, view=state["view"] and (shown["view"] or {}) | changes.get("view", {}))
                for watcher in group:
                    watcher.push(frame)

    def _all(self) -> list[Watcher]:
        return [watcher for group in self._groups.values() for watcher in group]


def changes_from(shown: State, state: State) -> State:
    """The fields that differ, and of the view only the keys that do. Most of a state stays as it was."""
    changes = _differing(shown, state, skip=("view", "since", *_NEW_ONLY))
    if view := state["view"] and _differing(shown["view"] or {}, state["view"]):
        changes["view"] = view
    changes.update((name, state[name]) for name in _NEW_ONLY if state[name])
    if changes:
        changes["since"] = state["since"]
    return changes


def _differing(old: State, new: State, skip: tuple[str, ...] = ()) -> State:
    return {
        key: value
        for key, value in new.items()
        if key not in skip and (key not in old or (value is not old[key] and value != old[key]))
    }
