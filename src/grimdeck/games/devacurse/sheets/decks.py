"""Deck lists, and H1's limits on a deck."""

from collections import Counter
from collections.abc import Sequence

from grimdeck.engine.errors import Fault, SetupError, quoted
from grimdeck.engine.reading import require
from grimdeck.engine.words import counted, listed
from grimdeck.engine.workshop import MAX_FILE_BYTES, DeckLimits, Row
from grimdeck.games.devacurse.sheets import lines
from grimdeck.games.devacurse.sheets.encoding import decoded, lines_of
from grimdeck.games.devacurse.sheets.limits import MAX_DECK_LINES, TOO_BIG, gathering
from grimdeck.games.devacurse.sheets.lines import LONGEST_ENTRY, Reading
from grimdeck.games.devacurse.sheets.names import Names
from grimdeck.games.devacurse.sheets.spelling import plain, tidy, whole_number
from grimdeck.games.devacurse.terms import COPIES

SMALLEST_DECK = 40
LARGEST_DECK = 60

_NEARLY_A_CARD = 80
"""A line this much like a card's name is taken for a slip in it, never for a heading."""


def deck_limits() -> DeckLimits:
    return DeckLimits(SMALLEST_DECK, LARGEST_DECK, COPIES)


def read_deck(text: str | bytes, rows: Sequence[Row], whole: bool = True) -> dict[str, int]:
    """A deck list's count of each slug. Raises `Faults`. One that need not be `whole` may be of any size."""
    with gathering("The deck list", "Line") as faults:
        require(len(text) <= MAX_FILE_BYTES, TOO_BIG)
        zipped = isinstance(text, bytes) and text.startswith(b"PK\x03\x04")
        require(not zipped, "It is a workbook or a document. Save the list as plain text or CSV.")
        written = lines_of(decoded(text) if isinstance(text, bytes) else text)
        require(
            len(written) <= MAX_DECK_LINES, f"It has more than {MAX_DECK_LINES:,} lines, which is the limit."
        )
        deck = _Deck(Names(rows), faults)
        for place, line in enumerate(written, 1):
            deck.read_line(place, tidy(line))
        deck.check(whole)
    return dict(deck.counts)


def check_deck(given: Sequence[object], rows: Sequence[Row], subject: str = "The deck") -> list[str]:
    """The sorted slugs of a whole deck that is given card by card. Raises `Faults`."""
    with gathering(subject, "Card") as faults:
        require(len(given) <= MAX_DECK_LINES, _wrong_size(len(given)))
        deck = _Deck(Names(rows), faults)
        for place, name in enumerate(given, 1):
            if isinstance(name, str):
                deck.add(place, name, Reading(name))
            else:
                deck.refuse(place, quoted(name), f"A card is given by its name, not {quoted(name)}.")
        deck.check(whole=True)
    return sorted(deck.counts.elements())


def _wrong_size(size: int) -> str:
    return f"It has {counted(size, 'card')}, and a deck needs {SMALLEST_DECK} to {LARGEST_DECK} (H1)."


class _Deck:
    def __init__(self, names: Names, faults: list[Fault]) -> None:
        self.counts: Counter[str] = Counter()
        self._names = names
        self._faults = faults
        self._entries: dict[str, list[tuple[int, str]]] = {}
        self._size = 0
        """With the cards of refused lines, so that a misspelt name does not make the deck short too."""
        self._size_is_known = True
        self._heading = ""

    def refuse(self, place: int, text: str, message: str) -> None:
        self._size_is_known = False
        self._faults.append(Fault(place, text[:LONGEST_ENTRY], message))

    def read_line(self, place: int, line: str) -> None:
        entry, readings = lines.without_comment(line), self._cards_in(line)
        if len(readings) == 1 and not self._heads_a_group(entry, readings[0]):
            if lines.is_sideboard(self._heading):
                advice = "Move it above that heading, or start it with # to leave it out."
                message = f"{quoted(line)} is in a sideboard, which Devacurse does not have. {advice}"
                self._faults.append(Fault(place, line[:LONGEST_ENTRY], message))
            else:
                self.add(place, line, readings[0])
        elif len(readings) > 1:
            ways = listed((f"{reading.copies} of {quoted(reading.name)}" for reading in readings), "or")
            self.refuse(place, line, f"{quoted(line)} could be {ways}. Put an x between count and name.")
        elif len(entry) > LONGEST_ENTRY:
            self.refuse(place, line, f"{quoted(line)} is too long for a card. Give each card its own line.")
        elif entry and (readings or self._is_heading(entry)):
            if not lines.is_sideboard(self._heading) or lines.is_main_deck(entry):
                self._heading = entry
        elif entry:
            self.add(place, line, lines.likeliest(entry))

    def _cards_in(self, line: str) -> list[Reading]:
        """The readings that name a card. A card's whole name is that card, even with a number in it."""
        for entry in lines.entries(line):
            if self._names.fitting(entry):
                return [Reading(entry)]
            by_count: dict[str, Reading] = {}
            for reading in lines.counted(entry):
                if self._names.fitting(reading.name):
                    by_count.setdefault(reading.copies, reading)
            if by_count:
                return list(by_count.values())
        return []

    def _heads_a_group(self, entry: str, reading: Reading) -> bool:
        """Even if a card is named Soldiers, "Soldiers (24)" is a heading."""
        return entry != reading.name and lines.marked_title(entry) is not None and lines.is_group(entry)

    def _is_heading(self, entry: str) -> bool:
        if lines.is_sideboard(entry) or lines.is_padding(entry):
            return True
        if lines.is_group(entry):
            name, copies = lines.likeliest(entry)
            may_be_a_card = name != entry and copies in map(str, range(1, COPIES + 1))
            return not may_be_a_card or self._names.nearest(name, _NEARLY_A_CARD) is None
        # Arena's export gives the deck's name under "About".
        if plain(self._heading) == "about" and plain(entry).startswith("name "):
            return True
        title = lines.marked_title(entry)
        return title is not None and self._names.nearest(title, _NEARLY_A_CARD) is None

    def add(self, place: int, text: str, reading: Reading) -> None:
        slugs = self._names.fitting(reading.name)
        if len(slugs) != 1:
            self._faults.append(Fault(place, text[:LONGEST_ENTRY], self._names.why_not(reading.name)))
        try:
            copies = whole_number("The count", reading.copies, 1, LARGEST_DECK)
        except SetupError:
            limit = f"a whole number from 1 to {COPIES}"
            return self.refuse(place, text, f"In {quoted(text)}, the count must be {limit}.")
        self._size += copies
        if len(slugs) == 1:
            self.counts[slugs[0]] += copies
            self._entries.setdefault(slugs[0], []).append((place, text))
        return None

    def check(self, whole: bool) -> None:
        for slug, copies in self.counts.items():
            if copies > COPIES:
                places = [place for place, _ in self._entries[slug]]
                spread = f" in all (at {listed(places[:8])})" if len(places) > 1 else ""
                many = f"There are {copies} of {quoted(self._names.title(slug))}{spread}"
                self._faults.append(
                    Fault(*self._entries[slug][-1], f"{many}, and a deck may have {COPIES} (H1).")
                )
        self._faults.sort(key=lambda fault: fault.place or 0)
        if whole and self._size_is_known:
            require(SMALLEST_DECK <= self._size <= LARGEST_DECK, _wrong_size(self._size))
