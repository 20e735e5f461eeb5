"""A seat, and how a person proves that it is theirs."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from grimdeck.engine.errors import SetupError

BOT_PERSONAS = (
    *("Abernathy", "Belladonna", "Corvin", "Drusilla", "Ezekiel", "Fenella"),
    *("Grimald", "Hester", "Ichabod", "Jessamy", "Kestrel", "Lazarus"),
)

Cover = Literal["clock", "gone", "left", "conceded", "removed"]
"""Why a bot is playing a person's seat."""
FOR_A_WHILE: tuple[Cover, ...] = ("clock", "gone", "left")


@dataclass(slots=True)
class Seat:
    """Its fields up to `host` are stored, in a table's setting. Tokens are held as their hashes."""

    bot: str | None = None
    name: str | None = None
    token: str | None = None
    claim: str | None = None
    """The seat is kept for whoever brings this token."""
    deck: list[str] | None = None
    """Card by card. An open seat has the one that the host gave it, if any."""
    host: bool = False
    arrived: bool = False
    """Its person has opened a socket. One who never has is a program, for which nobody pauses or moves."""
    muted: bool = False
    cover: Cover | None = None

    @property
    def filled(self) -> bool:
        return self.bot is not None or self.token is not None

    @property
    def in_the_game(self) -> bool:
        """A person's, and they may yet move for it."""
        return self.bot is None and self.cover in (None, *FOR_A_WHILE)

    @property
    def played_by_a_person(self) -> bool:
        return self.bot is None and self.cover is None


class Visitor(NamedTuple):
    """Whom a token stands for. With none, a spectator."""

    seat: int | None = None
    hosting: bool = False
    claim: int | None = None


def lay_seats(kinds: Sequence[str]) -> list[Seat]:
    """Seats for a list such as ["human", "bot:easy"]. It is for `Regulars` to check the bots."""
    return [_lay_seat(number, kind) for number, kind in enumerate(kinds)]


def _lay_seat(number: int, kind: str) -> Seat:
    if kind == "human":
        return Seat()
    if not kind.startswith("bot:"):
        raise SetupError(f'A seat is "human" or "bot:NAME", such as "bot:easy", not {kind!r}.')
    return Seat(bot=kind.removeprefix("bot:"), name=BOT_PERSONAS[number])


def kept_for_a_rematch(seat: Seat) -> Seat:
    """The same bot or person. A person claims the seat with the token that they had."""
    claim = seat.token or seat.claim
    if seat.bot is None and claim is None:
        return Seat(deck=seat.deck)
    return Seat(seat.bot, seat.name, claim=claim, deck=seat.deck, host=seat.host)


def new_token() -> tuple[str, str]:
    """A token, and the hash that is stored in its place."""
    token = secrets.token_urlsafe(32)
    return token, hash_of(token)


def hash_of(token: str) -> str:
    # A token has 256 random bits, so it needs neither salt nor stretching, and timing tells nothing of it.
    return hashlib.sha256(token.encode()).hexdigest()
