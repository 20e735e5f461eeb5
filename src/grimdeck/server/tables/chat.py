"""Lines of chat, and the table's notices, which call their reader "you"."""

from dataclasses import dataclass
from typing import Any, Literal

from grimdeck.server.tables.seating import Seat

NOTICES = {
    "sit": "{Who} sat down.",
    "bot": "{Actor} seated a bot, {bot}.",
    "bot:absent": "{Actor} gave {whose} seat to a bot, {bot}.",
    "change-seat": "{Who} changed seats.",
    "open:left": "{Who} left.",
    "open:removed": "{Actor} removed {whom}.",
    "reissue": "{Actor} reissued {whose} seat. Whoever takes it will see its cards.",
    "sit:reissued": "{Whose} reissued seat was taken.",
    "cover:clock": "{Who} ran out of time. A bot is playing for {them}.",
    "cover:gone": "{Who} {is} away. A bot is playing for {them}.",
    "cover:left": "{Who} left. A bot is playing for {them}.",
    "cover:removed": "{Actor} removed {whom}. A bot is playing the seat.",
    "return": "{Who} {is} back.",
    "concede": "{Who} conceded.",
    "mute:on": "{Actor} muted {whom}.",
    "mute:off": "{Actor} let {whom} talk again.",
    "lock:on": "{Actor} locked the table.",
    "lock:off": "{Actor} unlocked the table.",
    "ask-back": "{Who} asked to take a move back.",
    "answer-back:no": "{Who} would rather play on.",
    "answer-back:withdrawn": "{Who} withdrew the request to take a move back.",
    "take-back": "{Who} took a move back.",
    "lapse:move": "{Whose} request to take a move back lapsed, because play went on.",
    "lapse:cover": "{Whose} request to take a move back lapsed, because a bot took over a seat.",
    "lapse:concede": "{Whose} request to take a move back lapsed, because a player conceded.",
}
"""By an entry's kind, and its `why` if it has one."""

_YOU = {"Who": "You", "whom": "you", "Whose": "Your", "whose": "your", "is": "are", "them": "you"}


@dataclass(frozen=True, slots=True)
class ChatLine:
    """A person is known by their `Seat` object, since a seat's number may pass to someone else."""

    number: int
    at: float
    kind: Literal["chat", "notice"]
    seat: int | None
    name: str | None
    text: str
    """What was said, or one of `NOTICES`."""
    subject: Seat | None = None
    actor: Seat | Literal["host"] | None = None
    actor_name: str = "The host"
    bot: str | None = None

    def as_read_by(self, reader: Seat | None, hosting: bool) -> dict[str, Any]:
        text = self.text if self.kind == "chat" else self.text.format_map(self._words(reader, hosting))
        line = {"number": self.number, "at": self.at, "kind": self.kind, "seat": self.seat}
        return line | {"name": self.name, "text": text}

    def _words(self, reader: Seat | None, hosting: bool) -> dict[str, str | None]:
        acted = hosting if self.actor == "host" else reader is not None and reader is self.actor
        words = {"Actor": "You" if acted else self.actor_name, "bot": self.bot}
        if reader is not None and reader is self.subject:
            return words | _YOU | ({"whom": "yourself"} if acted else {})
        name, whose = self.name, f"{self.name}'s"
        return words | {"Who": name, "whom": name, "Whose": whose, "whose": whose, "is": "is", "them": "them"}
