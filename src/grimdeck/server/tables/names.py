"""The names at a table, of which no two are alike."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from grimdeck.server import limits

BOT_DISPLAY_NAMES = (
    *("Abernathy", "Belladonna", "Corvin", "Drusilla", "Ezekiel", "Fenella"),
    *("Grimald", "Hester", "Ichabod", "Jessamy", "Kestrel", "Lazarus"),
)


def is_among(name: str | None, names: Iterable[str | None]) -> bool:
    """Case, spacing and invisible characters make no difference."""
    return name is not None and _key(name) in {_key(other) for other in names if other}


def numbered(name: str, taken: list[str | None]) -> str:
    """The name, or the first of "NAME 2", "NAME 3" and so on that is free."""
    suffixes = chain([""], (f" {number}" for number in count(2)))
    names = (name[: limits.MAX_NAME_LENGTH - len(suffix)] + suffix for suffix in suffixes)
    return next(free for free in names if not is_among(free, taken))


def free_bot_name(number: int, taken: list[str | None]) -> str:
    """A bot's name: its seat's own if that is free. `taken` has the other seats' names, so one is."""
    choices = (BOT_DISPLAY_NAMES[number], *reversed(BOT_DISPLAY_NAMES))
    return next(free for free in choices if not is_among(free, taken))


def _key(name: str) -> str:
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())
