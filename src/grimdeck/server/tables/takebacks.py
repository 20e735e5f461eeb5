"""Which moves may still be taken back, and the request to do so that people are weighing."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from grimdeck.engine.etiquette import Etiquette
from grimdeck.engine.log import Event

DEPTH = 12


class Undoable(NamedTuple):
    moves_before: int
    move: str
    ticket: str


@dataclass
class Request:
    number: int
    """It counts requests, not moves, since the number of moves would tell of secret ones."""
    seat: int
    target: Undoable
    awaiting: list[int]
    at: float


class TakeBacks:
    def __init__(self, etiquette: Etiquette[Any], players: int) -> None:
        self.count = 0
        self.request: Request | None = None
        self.undone: set[str] = set()
        """The tickets of the moves that were taken back on request."""
        self._etiquette = etiquette
        self._requests = 0
        self._choices: list[deque[Undoable]] = [deque(maxlen=DEPTH) for _ in range(players)]

    def undoable(self, seat: int) -> Undoable | None:
        """The seat's last real choice, if nothing has been drawn, shown or shuffled since."""
        return self._choices[seat][-1] if self._choices[seat] else None

    def note_move(self, seat: int, choice: Undoable | None, events: Sequence[Event]) -> None:
        if choice:
            self._choices[seat].append(choice)
        for other, choices in enumerate(self._choices):
            if choices and not all(self._etiquette.may_undo(event.facts, other) for event in events):
                choices.clear()
        if self.request and self.request.target not in self._choices[self.request.seat]:
            self.request = None

    def ask(self, seat: int, awaiting: list[int], at: float) -> None:
        if target := self.undoable(seat):
            self._requests += 1
            self.request = Request(self._requests, seat, target, list(awaiting), at)

    def answer(self, seat: int, agreed: bool) -> None:
        if self.request and not agreed:
            self._choices[self.request.seat].clear()  # A refusal stands.
            self.request = None
        elif self.request and seat in self.request.awaiting:
            self.request.awaiting.remove(seat)

    def excuse(self, seat: int) -> None:
        """A request lapses if a bot takes over for its asker, or for someone who has yet to answer it."""
        if self.request and seat in (self.request.seat, *self.request.awaiting):
            self.request = None

    def rewind(self, moves: int, ticket: str) -> None:
        self.count += 1
        self.request = None
        self.undone.add(ticket)
        for choices in self._choices:
            while choices and choices[-1].moves_before >= moves:
                choices.pop()

    def forget(self) -> None:
        self.request = None
        for choices in self._choices:
            choices.clear()
