"""The sockets that follow a table."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from grimdeck.server import limits
from grimdeck.server.answers import TableState
from grimdeck.server.errors import UnavailableError


class Watcher:
    """One socket's unsent messages. The table never waits for it: one that falls behind is let go."""

    def __init__(self) -> None:
        self.messages: asyncio.Queue[str] = asyncio.Queue(limits.MAX_UNSENT_MESSAGES)
        self.left_behind = asyncio.Event()

    def push(self, message: str) -> None:
        if self.messages.full():
            self.left_behind.set()
        # Nothing may follow a gap.
        if not self.left_behind.is_set():
            self.messages.put_nowait(message)


class Watchers:
    """Grouped by viewer, since all of one viewer's sockets are sent the same bytes."""

    def __init__(self, look: Callable[[int | None, int], TableState]) -> None:
        self._look = look
        self._groups: dict[int | None, set[Watcher]] = {}
        self._shown: dict[int | None, TableState] = {}

    def __bool__(self) -> bool:
        return bool(self._groups)

    @contextmanager
    def watching(self, viewer: int | None, since: int) -> Iterator[Watcher]:
        if len(self._groups.get(viewer, ())) >= limits.MAX_SOCKETS_A_VIEWER:
            raise UnavailableError("This table has too many open sockets.")
        watcher = Watcher()
        watcher.push(self._show(viewer, self._look(viewer, since)))
        group = self._groups.setdefault(viewer, set())
        group.add(watcher)
        try:
            yield watcher
        finally:
            group.remove(watcher)
            if not group:
                del self._groups[viewer], self._shown[viewer]

    def publish(self) -> None:
        """Tell each viewer what is new to it. A secret move must not even cause a message."""
        for viewer, group in self._groups.items():
            shown = self._shown[viewer]
            state = self._look(viewer, shown.cursor)
            if state != shown:
                message = self._show(viewer, state)
                for watcher in group:
                    watcher.push(message)

    def _show(self, viewer: int | None, state: TableState) -> str:
        self._shown[viewer] = state.model_copy(update={"events": []})
        return state.model_dump_json()
