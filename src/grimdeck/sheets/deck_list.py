"""A deck list's file: finds its cards among headings, comments and other tools' marks."""

import re
from collections.abc import Sequence

from grimdeck.engine.errors import Fault, SetupError, quoted
from grimdeck.engine.validation import require
from grimdeck.engine.words import listed
from grimdeck.sheets import headings
from grimdeck.sheets.card_format import CardFormat
from grimdeck.sheets.card_index import CardIndex
from grimdeck.sheets.deck import DeckBuilder
from grimdeck.sheets.deck_entries import (
    LONGEST_ENTRY,
    DeckEntry,
    counted_readings,
    entries,
    likeliest,
    unbulleted,
    without_comment,
)
from grimdeck.sheets.deck_table import DeckTable, find_table, splittings
from grimdeck.sheets.limits import MAX_DECK_LINES, TOO_BIG, collecting_faults
from grimdeck.sheets.model import MAX_FILE_BYTES
from grimdeck.sheets.normalize import plain, tidy
from grimdeck.sheets.text import ZIP_MARKS, decoded, lines_of
from grimdeck.sheets.worksheet import SheetRow

_NEARLY_A_CARD = 80
"""A line this much like a card's name is taken for a slip in it, never for a heading."""
_OTHER_FORMATS = {
    "XML or HTML": re.compile(r"<[?!\w].*>", re.DOTALL),
    "rich text": re.compile(r"\{\\rtf.*", re.DOTALL),
    "JSON": re.compile(r'(?:\{\s*"|\[\s*["{\[]).*[}\]]', re.DOTALL),
    "a PDF": re.compile(r"%PDF-.*", re.DOTALL),
}
_MOST_FAULTS_WITHOUT_A_CARD = 9


def read_deck(card_format: CardFormat, text: str | bytes, cards: CardIndex, whole: bool) -> dict[str, int]:
    """A deck list's count of each slug. Raises `Faults`. One that need not be `whole` may be of any size."""
    with collecting_faults("The deck list", "Line") as faults:
        require(len(text) <= MAX_FILE_BYTES, TOO_BIG)
        zipped = isinstance(text, bytes) and text.startswith(ZIP_MARKS)
        require(not zipped, "It is a workbook or a document. Save the list as plain text or CSV.")
        written = lines_of(decoded(text) if isinstance(text, bytes) else text)
        require(
            len(written) <= MAX_DECK_LINES, f"It has more than {MAX_DECK_LINES:,} lines, which is the limit."
        )
        deck = DeckBuilder(card_format, cards, faults)
        _ListReader(card_format, cards, deck).read(written)
        if faults and (cause := _why_no_list(written, faults, bool(deck.counts))):
            faults.clear()
            raise SetupError(cause)
        deck.check(whole)
    return dict(deck.counts)


def _why_no_list(written: Sequence[str], faults: Sequence[Fault], has_cards: bool) -> str | None:
    """One fault to give in place of one for every line."""
    text = "\n".join(written).strip()
    for kind, form in _OTHER_FORMATS.items():
        # A card's name may be in angle brackets.
        if form.fullmatch(text) and not (has_cards and text.startswith("<")):
            return f"It is {kind}, not a plain list. Save the deck as text, with a count and a name a line."
    if has_cards or len(faults) <= _MOST_FAULTS_WITHOUT_A_CARD:
        return None
    return f"None of its lines gives a card. Line {faults[0].place}, for one: {faults[0].message}"


class _ListReader:
    """Adds each line's card to a deck, and remembers the heading that it is under."""

    def __init__(self, card_format: CardFormat, cards: CardIndex, deck: DeckBuilder) -> None:
        self._format = card_format
        self._cards = cards
        self._deck = deck
        self._heading = ""

    def read(self, written: Sequence[str]) -> None:
        table = find_table(written)
        top = table.header.place if table else 0
        for place, line in enumerate(written[: max(top - 1, 0)], 1):
            if not self._is_title(tidy(line)):
                self._read_line(place, line)
        if table and table.is_wide:
            for row in table.rows(written, self._format.types):
                self._read_row(table, row)
        else:
            for place, line in enumerate(written[top:], top + 1):
                self._read_line(place, line)

    def _is_title(self, line: str) -> bool:
        """Above a header, a line is a title unless it may be a card or the sideboard's heading."""
        name = likeliest(line[:LONGEST_ENTRY]).name
        like_a_card = line[:1].isdigit() or self._cards.may_be_misspelt(name, _NEARLY_A_CARD)
        return not (like_a_card or self._cards_in(line, tabbed=False) or headings.has_sideboard_mark(line))

    def _read_line(self, place: int, written: str) -> None:
        line = tidy(written)
        entry, readings = without_comment(line), self._cards_in(line, tabbed="\t" in written.strip())
        if self._is_marked_for_a_sideboard(line, readings):
            self._set_aside(place, line)
        elif len(readings) == 1 and not self._heads_a_group(entry, readings[0]):
            self._take(place, line, readings[0])
        elif len(readings) > 1:
            ways = listed((f"{reading.copies} of {quoted(reading.name)}" for reading in readings), "or")
            self._deck.refuse(
                place, line, f"{quoted(line)} could be {ways}. Put an x between count and name."
            )
        elif len(entry) > LONGEST_ENTRY:
            self._deck.refuse(
                place, line, f"{quoted(line)} is too long for a card. Give each card its own line."
            )
        elif entry and (readings or self._is_heading(entry)):
            if not headings.is_sideboard(self._heading) or headings.is_main_deck(self._format, entry):
                self._heading = entry
        elif entry:
            self._read_unknown(place, written)
        elif headings.is_sideboard(line) or headings.opens_main_deck(self._format, line):
            self._heading = line

    def _read_unknown(self, place: int, written: str) -> None:
        """A line in no form that we know. If one of its cells is a card, the fault lies with the others."""
        line = tidy(written)
        for _, cells in splittings(written):
            for at in (at for at, cell in enumerate(cells) if self._cards.matching(cell)):
                if len(cells) == 2:
                    return self._take(place, line, DeckEntry(cells[at], cells[1 - at]))
                advice = "Put a header above it that calls two of them Count and Name."
                return self._deck.refuse(place, line, f"{quoted(line)} has several columns. {advice}")
        return self._take(place, line, likeliest(without_comment(line)))

    def _read_row(self, table: DeckTable, row: SheetRow) -> None:
        filled, reading = list(filter(None, row.cells)), table.entry(row)
        text, is_a_card = ", ".join(filled), bool(self._cards.matching(reading.name))
        # A card's name may start with #.
        is_a_comment = not without_comment(text) and not (is_a_card and filled[0] == reading.name)
        if row.fault:
            self._deck.refuse(row.place, text, f"{quoted(text)} cannot be read. {row.fault}")
        elif not is_a_card and headings.is_no_entry(reading):
            return
        elif len(filled) <= 1 or is_a_comment:
            self._read_line(row.place, text)
        elif table.in_sideboard(row):
            self._set_aside(row.place, text)
        else:
            self._take(row.place, text, reading)

    def _take(self, place: int, text: str, reading: DeckEntry) -> None:
        if headings.is_sideboard(self._heading):
            self._set_aside(place, text)
        else:
            self._deck.add(place, text, reading)

    def _set_aside(self, place: int, text: str) -> None:
        advice = "Move it to the deck, or start it with # to leave it out."
        message = f"{quoted(text)} is in a sideboard, which {self._format.game_title} does not have. {advice}"
        self._deck.fault(place, text, message)

    def _is_marked_for_a_sideboard(self, line: str, readings: Sequence[DeckEntry]) -> bool:
        """The mark may be part of a card's name, and a line that starts with # is left out."""
        entry = without_comment(line)
        marked = bool(entry) and not headings.is_sideboard(entry) and headings.has_sideboard_mark(line)
        return marked and not any(headings.has_sideboard_mark(reading.name) for reading in readings)

    def _cards_in(self, line: str, tabbed: bool) -> list[DeckEntry]:
        """The readings that name a card, or a version of one that does not exist.

        A card's whole name is that card, even with a number in it. After a tab, a number is always a count.
        """
        for entry in entries(line):
            if self._cards.matching(entry) or (not tabbed and self._cards.is_another_version(entry)):
                return [DeckEntry(entry)]
            by_count: dict[str, DeckEntry] = {}
            for reading in counted_readings(entry):
                if self._cards.matching(reading.name):
                    by_count.setdefault(reading.copies, reading)
            if by_count:
                return list(by_count.values())
            for reading in counted_readings(unbulleted(entry)):
                if self._cards.is_another_version(reading.name):
                    return [reading]
        return []

    def _heads_a_group(self, entry: str, reading: DeckEntry) -> bool:
        """Even if a card is named Creatures, "Creatures (24)" is a heading."""
        return (
            entry != reading.name
            and headings.marked_title(entry) is not None
            and headings.is_group(self._format, entry)
        )

    def _is_heading(self, entry: str) -> bool:
        if headings.is_sideboard(entry) or headings.is_padding(entry):
            return True
        if headings.is_group(self._format, entry):
            name, copies = likeliest(entry)
            most = self._format.deck_limits.copies
            may_be_a_card = name != entry and copies in map(str, range(1, most + 1))
            return not may_be_a_card or not self._cards.may_be_misspelt(name, _NEARLY_A_CARD)
        # Arena's export gives the deck's name under "About".
        if plain(self._heading) == "about" and plain(entry).startswith("name "):
            return True
        title = headings.marked_title(entry)
        return title is not None and not self._cards.may_be_misspelt(title, _NEARLY_A_CARD)
