"""The errors that bad input raises, and how they quote it."""

import reprlib
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from grimdeck.engine.words import listed


class GrimdeckError(ValueError):
    """Bad input of any kind. The message names the cause."""


class SetupError(GrimdeckError):
    """A game, player count, option, seed, position or bot that cannot be used."""


class MoveError(GrimdeckError):
    """A seat or a move that is refused. The match is as it was."""


class RecordError(GrimdeckError):
    """A record that is damaged, or newer than this release."""


class BotError(GrimdeckError):
    """An outside bot raised or broke a rule. `suggest(load(record), seat, bot, seed)` asks it again."""

    def __init__(self, message: str, bot: str, seat: int, seed: int, record: dict[str, Any] | None) -> None:
        super().__init__(message, bot, seat, seed, record)
        self.bot = bot
        self.seat = seat
        self.seed = seed
        self.record = record
        """The game up to the bot's turn. None in a sampled match."""

    def __str__(self) -> str:
        return str(self.args[0])


@dataclass(frozen=True)
class Fault:
    place: int | None
    """A row or a line, from 1, or None for a fault of the whole."""
    text: str
    """What was written there, which may be nothing."""
    message: str


class Faults(SetupError):  # noqa: N818  (It is several errors.)
    """All that is wrong with a card sheet or a deck. `unit` is what its places count, such as "Row"."""

    MAX_SHOWN = 100

    def __init__(self, subject: str, unit: str, faults: list[Fault]) -> None:
        super().__init__(subject, unit, faults)
        self.subject = subject
        self.unit = unit
        self.faults = faults

    def lines(self) -> list[str]:
        count = "a fault" if len(self.faults) == 1 else f"{len(self.faults):,} faults"
        return [f"{self.subject} has {count}."] + [
            fault.message if fault.place is None else f"{self.unit} {fault.place}: {fault.message}"
            for fault in self.faults
        ]

    def __str__(self) -> str:
        hidden = len(self.faults) - self.MAX_SHOWN
        return "\n".join(self.lines()[: self.MAX_SHOWN + 1] + [f"And {hidden:,} more."] * (hidden > 0))


_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 60
_BRIEF.maxlevel = 2


def quoted(value: object) -> str:
    """A user's value, short and with control characters escaped, for use in a message."""
    try:
        return _BRIEF.repr(value)
    except ValueError:  # Python will not print an integer of thousands of digits.
        return "a huge number"


def unknown(what: str, given: object, known: Iterable[str]) -> str:
    """The message for a name that is none of the `known` ones."""
    names = list(known)
    near = get_close_matches(given[:60].lower(), names, n=1) if isinstance(given, str) else []
    hint = f" Did you mean {near[0]}?" if near else ""
    choices = f" Choose from {listed(names, 'or')}." if 0 < len(names) <= 12 else ""
    return f"Unknown {what} {quoted(given)}.{hint}{choices}"
