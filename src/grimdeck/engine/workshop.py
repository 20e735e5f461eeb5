"""What a game offers when its players bring their own cards and decks."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from grimdeck.engine.errors import SetupError, quoted

Row = dict[str, str]
"""A card, by the names of its sheet's columns."""

MAX_FILE_BYTES = 5 * 2**20

ONLY = "only"


class SheetChoice(NamedTuple):
    """A sheet adds to the game's own cards. Given as `{"only": SHEET}`, it is used alone."""

    source: Any
    """A path or a list of rows, not yet checked."""
    alone: bool = False

    @classmethod
    def of(cls, given: object) -> "SheetChoice":
        if not isinstance(given, Mapping):
            return cls(given)
        if list(given) != [ONLY]:
            forms = f'a list of rows, or {{"{ONLY}": rows}} to use it alone'
            raise SetupError(f"A card sheet must be {forms}, not {quoted(given)}.")
        return cls(given[ONLY], alone=True)

    @classmethod
    def from_text(cls, text: str) -> "SheetChoice":
        """`PATH` or `only:PATH`."""
        return cls(text.removeprefix(f"{ONLY}:"), text.startswith(f"{ONLY}:"))

    def holding(self, source: object) -> object:
        """An option's value that uses `source` in the same way."""
        return {ONLY: source} if self.alone else source


class Starter(NamedTuple):
    name: str
    title: str
    plan: str
    cards: dict[str, int]


class DeckLimits(NamedTuple):
    fewest: int
    most: int
    copies: int
    """Of one name."""


class Workshop(Protocol):
    """Each reader raises `Faults`, with all that is wrong. A deck is a count for each card's slug."""

    def read_sheet(self, data: bytes) -> list[Row]:
        """The cards in the bytes of a CSV, TSV, xlsx or ods file."""

    def caveat(self, data: bytes) -> str | None:
        """What was guessed in reading a sheet that has no faults, for its author to check."""

    def check_rows(self, given: object) -> list[Row]:
        """The cards in a list of rows."""

    def card_pool(self, given: object) -> list[Row]:
        """All that decks may hold: our cards with a list of rows added, or `{"only": rows}` alone."""

    def check_deck(self, names: Sequence[object], rows: Sequence[Row]) -> list[str]:
        """The sorted slugs of a whole deck that is given card by card."""

    def read_deck(self, text: str | bytes, rows: Sequence[Row], whole: bool = True) -> dict[str, int]:
        """The deck in a deck list. One that need not be `whole` may be of any size."""

    def write_sheet(self, rows: Sequence[Row]) -> bytes:
        """A CSV file that `read_sheet` reads back the same, and in which a spreadsheet finds no formula."""

    def numbers_on(self, card: Row) -> dict[str, int]:
        """The numbers that the lab may vary, by name."""

    def renumbered(self, card: Row, which: str, number: int) -> Row:
        """The card with one of those changed. Raises `SetupError` if no card can be so."""

    def blank(self, card: Row) -> Row:
        """A card of another name that does nothing, to take this one's place in a deck."""

    def slug_of(self, name: str) -> str: ...

    def name_key(self, name: str) -> str:
        """Two names or slugs with one key are one card."""

    def describe(self, row: Row) -> str:
        """A card in one line."""

    def deck_limits(self) -> DeckLimits: ...

    def our_rows(self) -> list[Row]: ...

    def starters(self) -> list[Starter]: ...


def slug_of(name: str) -> str:
    """How moves and positions spell a card's name."""
    return "-".join(name.lower().split())


def file_content(what: str, path: str | os.PathLike[str]) -> bytes:
    """A file, cut off just beyond the limit, which its reader then refuses."""
    try:
        with Path(path).expanduser().open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        cause = error.strerror or "it cannot be opened"
    except (ValueError, TypeError, RuntimeError):
        cause = "no file can have that name"
    raise SetupError(f"Cannot read the {what} {str(path)[:300]!r}: {cause}.")
