"""A deck as its cards are added, and H1's limits on it."""

from collections import Counter
from collections.abc import Sequence

from grimdeck.engine.errors import Fault, SetupError, quoted
from grimdeck.engine.reading import require
from grimdeck.engine.words import counted, listed
from grimdeck.engine.workshop import DeckLimits, Row
from grimdeck.games.devacurse.rules.constants import COPIES
from grimdeck.games.devacurse.sheets.limits import MAX_DECK_LINES, gathering
from grimdeck.games.devacurse.sheets.lines import LONGEST_ENTRY, Reading
from grimdeck.games.devacurse.sheets.names import Names
from grimdeck.games.devacurse.sheets.spelling import whole_number

SMALLEST_DECK = 40
LARGEST_DECK = 60


def deck_limits() -> DeckLimits:
    return DeckLimits(SMALLEST_DECK, LARGEST_DECK, COPIES)


def check_deck(given: Sequence[object], rows: Sequence[Row], subject: str = "The deck") -> list[str]:
    """The sorted slugs of a whole deck that is given card by card. Raises `Faults`."""
    with gathering(subject, "Card") as faults:
        require(len(given) <= MAX_DECK_LINES, _wrong_size(len(given)))
        deck = Deck(Names(rows), faults)
        for place, name in enumerate(given, 1):
            if isinstance(name, str):
                deck.add(place, name, Reading(name))
            else:
                deck.refuse(place, quoted(name), f"A card is given by its name, not {quoted(name)}.")
        deck.check(whole=True)
    return sorted(deck.counts.elements())


def _wrong_size(size: int) -> str:
    return f"It has {counted(size, 'card')}, and a deck needs {SMALLEST_DECK} to {LARGEST_DECK} (H1)."


class Deck:
    def __init__(self, names: Names, faults: list[Fault]) -> None:
        self.counts: Counter[str] = Counter()
        self._names = names
        self._faults = faults
        self._entries: dict[str, list[tuple[int, str]]] = {}
        self._size = 0
        """With the cards of refused lines, so that a misspelt name does not make the deck short too."""
        self._size_is_known = True

    def fault(self, place: int, text: str, message: str) -> None:
        self._faults.append(Fault(place, text[:LONGEST_ENTRY], message))

    def refuse(self, place: int, text: str, message: str) -> None:
        """For an entry that would have counted toward the deck's size."""
        self._size_is_known = False
        self.fault(place, text, message)

    def add(self, place: int, text: str, reading: Reading) -> None:
        slugs = self._names.fitting(reading.name)
        if len(slugs) != 1:
            self.fault(place, text, self._names.why_not(reading.name))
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
