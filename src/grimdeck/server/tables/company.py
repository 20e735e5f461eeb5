"""Who is at a table, and what has been said there: the part of the journal that is not the game."""

from dataclasses import replace
from typing import Any

from grimdeck.server.errors import ForbiddenError, NotFoundError, TokenError
from grimdeck.server.storage.journal import Entry
from grimdeck.server.tables.seating import BOT_PERSONAS, Seat, Visitor

_NOTICES = {
    "sit": "{name} sat down.",
    "bot": "The host seated a bot, {name}.",
    "change-seat": "{name} changed seats.",
    "open:left": "{name} left.",
    "open:removed": "The host removed {name}.",
    "reissue": "The host reissued {name}'s seat. Whoever takes it will see its cards.",
    "sit:reissued": "{name}'s reissued seat was taken.",
    "cover:clock": "{name} ran out of time. A bot is playing for them.",
    "cover:gone": "{name} is away. A bot is playing for them.",
    "cover:left": "{name} left. A bot is playing for them.",
    "cover:removed": "The host removed {name}. A bot is playing the seat.",
    "return": "{name} is back.",
    "concede": "{name} conceded.",
    "mute:on": "The host muted {name}.",
    "mute:off": "The host let {name} talk again.",
    "lock:on": "The host locked the table.",
    "lock:off": "The host unlocked the table.",
    "ask-back": "{name} asked to take a move back.",
    "answer-back:no": "{name} would rather play on.",
    "take-back": "{name} took a move back.",
}


class Company:
    def __init__(self, setting: dict[str, Any]) -> None:
        self.seats = [Seat(**seat) for seat in setting["seats"]]
        self.host: str | None = setting.get("host")
        self.locked: bool = setting.get("locked", False)
        self._gathering_again: bool = setting.get("is_rematch", False)
        self.rematch: str | None = None
        self.talk: list[dict[str, Any]] = []
        self.chat_lines = 0

    def names(self) -> list[str]:
        return [seat.name or "" for seat in self.seats]

    def seat_at(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise NotFoundError(f"There is no such seat: this table's are 0 to {len(self.seats) - 1}.")
        return self.seats[number]

    def bearer_of(self, token_hash: str) -> Visitor | None:
        for number, seat in enumerate(self.seats):
            if token_hash == seat.token:
                return Visitor(number, seat.host or self._awaits_its_host())
            if token_hash == seat.claim:
                return Visitor(claim=number)
        return Visitor(hosting=True) if token_hash == self.host else None

    def admit(self, token_hash: str | None, over: bool) -> Visitor:
        if token_hash is None:
            if self.locked and not over:
                raise ForbiddenError("The host has locked this table.")
            return Visitor()
        if (visitor := self.bearer_of(token_hash)) is None:
            raise TokenError("That token belongs to no seat at this table.")
        return visitor

    def take_in(self, entry: Entry) -> None:
        facts, name = entry.facts, None
        if entry.seat is not None:
            before = self.seats[entry.seat].name
            self._change_seat(entry, entry.seat)
            name = before if entry.kind in ("open", "change-seat") else self.seats[entry.seat].name
        elif entry.kind == "lock":
            self.locked = facts["why"] == "on"
        elif entry.kind == "start":
            self._gathering_again = False
        elif entry.kind == "rematch":
            self.rematch = facts["id"]
        if entry.kind == "chat":
            self.chat_lines += 1
            self._say(entry, "chat", name, facts["text"])
        elif notice := _NOTICES.get(f"{entry.kind}:{facts['why']}" if "why" in facts else entry.kind):
            self._say(entry, "notice", name, notice.format(name=name))

    def _awaits_its_host(self) -> bool:
        """The host may never come to a rematch, so until then all who have come may fill its seats."""
        return self._gathering_again and not any(seat.host and seat.filled for seat in self.seats)

    def _change_seat(self, entry: Entry, number: int) -> None:
        seat, facts = self.seats[number], entry.facts
        match entry.kind:
            case "sit":
                seat.name, seat.token, seat.claim = facts["name"], facts["token"], None
                seat.deck, seat.host, seat.cover = facts["deck"], facts["host"], None
            case "bot":
                seat.bot, seat.name = facts["bot"], BOT_PERSONAS[number]
            case "change-seat":
                left, taken = Seat(deck=self.seats[facts["to"]].deck), replace(seat)
                self.seats[number], self.seats[facts["to"]] = left, taken
            case "open":
                self.seats[number] = Seat(deck=seat.deck)
            case "reissue":
                seat.token, seat.claim = None, facts["claim"]
            case "arrive":
                seat.arrived = True
            case "cover":
                seat.cover = facts["why"]
                if seat.cover == "removed":
                    seat.token, seat.claim, seat.host = None, None, False
            case "concede":
                seat.cover = "conceded"
            case "return":
                seat.cover = None
            case "mute":
                seat.muted = facts["why"] == "on"

    def _say(self, entry: Entry, kind: str, name: str | None, text: str) -> None:
        line = {"number": len(self.talk), "at": entry.at, "kind": kind, "seat": entry.seat}
        self.talk.append(line | {"name": name, "text": text})
