"""Which moves may still be taken back, and the pending request to take one back."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from grimdeck.engine.etiquette import Etiquette
from grimdeck.engine.log import Event
from grimdeck.server import limits


@dataclass(eq=False, slots=True)
class UndoPoint:
    """One choice. It is a single move, or a run of them such as the drafting of an offer."""

    moves_before: int
    move: str
    ticket: str
    events: list[Sequence[Event]] = field(default_factory=list)
    """What came of each of its moves."""


@dataclass
class TakeBackRequest:
    number: int
    """It counts requests, not moves, since the number of moves would tell of secret ones."""
    seat: int
    target: UndoPoint
    awaiting: list[int]
    at: float
    lapse_notice: bool
    """Whether its lapse is announced. The request's entry says, so that stored talk keeps its numbers."""


class TakeBacks:
    def __init__(self, etiquette: Etiquette[Any], players: int) -> None:
        self.count = 0
        self.solo = False
        """One person plays against bots, and so may take a move back across anything."""
        self.request: TakeBackRequest | None = None
        self.undone: set[str] = set()
        """The tickets of the moves that were taken back on request."""
        self._etiquette = etiquette
        self._requests = 0
        self._choices: list[deque[UndoPoint]] = [deque(maxlen=limits.MAX_TAKE_BACKS) for _ in range(players)]
        self._revealed_at = -1
        """In a solo game, the number of the last move that showed its person something hidden."""

    def undoable(self, seat: int) -> UndoPoint | None:
        """The seat's last real choice. Among people, only if nothing was drawn, shown or shuffled since."""
        return self._choices[seat][-1] if self._choices[seat] else None

    def crosses_a_secret(self, choice: UndoPoint) -> bool:
        return choice.moves_before <= self._revealed_at

    def record_choice(self, seat: int, choice: UndoPoint, events: Sequence[Event]) -> None:
        last = self.undoable(seat)
        if not (
            last
            and last.moves_before + len(last.events) == choice.moves_before
            and self._etiquette.continues_a_choice(choice.move)
        ):
            self._choices[seat].append(choice)
        self._choices[seat][-1].events.append(events)

    def record_move(self, number: int, events: Sequence[Event], over: bool) -> None:
        """The end of a game opens its record, and so shows everything."""
        for seat, choices in enumerate(self._choices):
            if choices and (over or not all(self._etiquette.may_undo(event.facts, seat) for event in events)):
                if self.solo:
                    self._revealed_at = number
                else:
                    choices.clear()
        if self.request and self.request.target not in self._choices[self.request.seat]:
            self.request = None

    def ask(self, seat: int, awaiting: list[int], at: float, lapse_notice: bool) -> None:
        if target := self.undoable(seat):
            self._requests += 1
            self.request = TakeBackRequest(self._requests, seat, target, list(awaiting), at, lapse_notice)

    def answer(self, seat: int, answer: str) -> None:
        if self.request is None:
            return
        if answer == "no":
            self._choices[self.request.seat].clear()  # A refusal stands.
        if answer != "yes":
            self.request = None
        elif seat in self.request.awaiting:
            self.request.awaiting.remove(seat)

    def cancel_if_involved(self, seat: int) -> None:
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
