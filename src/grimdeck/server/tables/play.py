"""The game at a table: the part of the journal that is moves, pauses, take-backs and concessions."""

from typing import Any

import grimdeck
from grimdeck.engine.audience import SPECTATOR
from grimdeck.engine.flow import Flow
from grimdeck.server.storage.journal import Entry
from grimdeck.server.tables.seating import Seat
from grimdeck.server.tables.takebacks import TakeBacks, Undoable
from grimdeck.server.tables.tickets import Tickets


class Play:
    def __init__(self, header: dict[str, Any], seats: list[Seat]) -> None:
        self.started = False
        self.pause: list[int] = []
        """The people who are not yet ready to go on."""
        self.asked_at = 0.0
        """When the table last saw something happen. Secret moves do not count, or a clock would show them."""
        self._renewed_at: float | None = None
        self._seats = seats
        self._deal(header)
        self.game = self.match._setup.game
        self.tickets = Tickets(len(seats))
        self.take_backs = TakeBacks(self.game.etiquette, len(seats))

    @property
    def running(self) -> bool:
        return self.started and not self.match.over

    @property
    def moves(self) -> list[tuple[int, str]]:
        return self.match._moves

    def record(self) -> dict[str, Any]:
        """The game so far, for a worker. It is cheaper than the match's own, and has no concessions."""
        return self.header | {"moves": self.moves.copy()}

    def asked(self) -> list[int]:
        """The seats that may move now."""
        return self.match.waiting_on() if self.started and not self.pause else []

    def seen_as_asked(self) -> list[int]:
        """Whom the table is seen to wait for: at a veiled question, those who have answered too."""
        if self.pause or not self.running:
            return self.pause
        state = self.match._state
        return state.shown_waiting() if isinstance(state, Flow) else state.waiting_on()

    def veiled(self) -> bool:
        return not self.pause and bool(self.match.view(None).get("veiled"))

    def silence(self) -> str | None:
        return self.game.etiquette.silence(self.match._state) if self.running and not self.pause else None

    def rehearse(self, seat: int, move: str) -> None:
        """Raises for an illegal move, and for one that the engine fails on, so that neither is stored."""
        action = self.match._check_move(self.match._check_asked(seat), move)
        self.match.state().apply(seat, action)

    def take_in(self, entry: Entry) -> None:
        seat, facts = -1 if entry.seat is None else entry.seat, entry.facts
        match entry.kind:
            case "move":
                self._move(seat, facts["move"], entry.at)
            case "start":
                if "header" in facts:
                    self._deal(facts["header"])
                self.started, self.asked_at = True, entry.at
            case "ready" | "cover":
                self._stop_waiting_for(seat, entry.at)
                if entry.kind == "cover":
                    self.take_backs.excuse(seat)
            case "return" | "sit" if seat in self.seen_as_asked() and self.asked_at != self._renewed_at:
                # Once a question, or coming and going would stop the clock.
                self.asked_at = self._renewed_at = entry.at
            case "concede":
                self._stop_waiting_for(seat, entry.at)
                self.match._concede(seat)
                self.take_backs.forget()
            case "ask-back":
                self.take_backs.ask(seat, facts["awaiting"], entry.at)
            case "answer-back":
                self.take_backs.answer(seat, facts["why"] == "yes")
            case "take-back":
                self._rewind(facts["moves"])
                self.take_backs.rewind(facts["moves"], facts["ticket"])
                self.tickets.renew()
                self.asked_at = entry.at

    def _deal(self, header: dict[str, Any]) -> None:
        self.header = header
        self.match = grimdeck.load({**header, "moves": []})
        self.options = self.match.options

    def _move(self, seat: int, move: str, at: float) -> None:
        match, choice = self.match, None
        if self._seats[seat].played_by_a_person:
            actions = match._state.actions(seat)
            if self.game.forced(match._state, seat, actions) is None:
                choice = Undoable(len(self.moves), move, self.tickets.present(seat))
        waiting, logged = self.seen_as_asked(), len(match._log.events)
        match.play(seat, move)
        events = match._log.events[logged:]
        self.tickets.spend(seat, move)
        self.take_backs.note_move(seat, choice, events)
        if any(event.audience & SPECTATOR for event in events) or set(self.seen_as_asked()) - set(waiting):
            self.asked_at = at
        self.pause = []
        if any(self.game.etiquette.pauses_before(event.facts) for event in events):
            people = [number for number, other in enumerate(self._seats) if other.played_by_a_person]
            self.pause = [number for number in people if self._seats[number].arrived and len(people) > 1]

    def _stop_waiting_for(self, seat: int, at: float) -> None:
        if seat in self.pause:
            self.pause = [other for other in self.pause if other != seat]
            if not self.pause:
                self.asked_at = at

    def _rewind(self, moves: int) -> None:
        self.match = grimdeck.load(self.match.record() | {"moves": self.moves[:moves]})
