"""Who sits where, and how a person proves it."""

import hashlib
import hmac
import secrets
from collections.abc import Sequence

from grimdeck.bots import check_bot
from grimdeck.engine.errors import SetupError
from grimdeck.server.errors import TokenError
from grimdeck.server.storage.store import Seat

BOT_PERSONAS = (
    "Abernathy",
    "Belladonna",
    "Corvin",
    "Drusilla",
    "Ezekiel",
    "Fenella",
    "Grimald",
    "Hester",
    "Ichabod",
    "Jessamy",
    "Kestrel",
    "Lazarus",
)


def lay_seats(kinds: Sequence[str]) -> tuple[Seat, ...]:
    """Seats for a list such as ["human", "bot:easy"]."""
    return tuple(_lay_seat(number, kind) for number, kind in enumerate(kinds))


def _lay_seat(number: int, kind: str) -> Seat:
    if kind == "human":
        return Seat()
    if not kind.startswith("bot:"):
        raise SetupError(f'A seat is "human" or "bot:NAME", such as "bot:easy", not {kind!r}.')
    bot = kind.removeprefix("bot:")
    check_bot(bot)
    return Seat(bot=bot, name=BOT_PERSONAS[number])


def vacated(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The same bots and decks, with the people's seats open."""
    return tuple(seat if seat.bot else Seat(deck=seat.deck) for seat in seats)


def seat_person(name: str, deck: tuple[str, ...] | None) -> tuple[Seat, str]:
    """A taken seat and its token. The seat keeps only the hash."""
    token = secrets.token_urlsafe(32)
    return Seat(name=name, token_hash=_hash(token), deck=deck), token


def find_bearer(seats: Sequence[Seat], token: str) -> int:
    offered = _hash(token)
    for number, seat in enumerate(seats):
        if seat.token_hash is not None and hmac.compare_digest(seat.token_hash, offered):
            return number
    raise TokenError("That token belongs to no seat at this table.")


def _hash(token: str) -> str:
    # A token has 256 random bits, so it needs neither salt nor stretching.
    return hashlib.sha256(token.encode()).hexdigest()
