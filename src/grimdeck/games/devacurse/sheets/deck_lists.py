"""A deck list's file: finds its cards among headings, comments and other tools' marks."""

import re
from collections.abc import Sequence

from grimdeck.engine.errors import Fault, SetupError, quoted
from grimdeck.engine.reading import require
from grimdeck.engine.words import listed
from grimdeck.engine.workshop import MAX_FILE_BYTES, Row
from grimdeck.games.devacurse.rules.constants import COPIES
from grimdeck.games.devacurse.sheets import lines
from grimdeck.games.devacurse.sheets.deck_tables import DeckTable, cuttings, find_table
from grimdeck.games.devacurse.sheets.decks import Deck
from grimdeck.games.devacurse.sheets.encoding import decoded, lines_of
from grimdeck.games.devacurse.sheets.grid import Line
from grimdeck.games.devacurse.sheets.limits import MAX_DECK_LINES, TOO_BIG, gathering
from grimdeck.games.devacurse.sheets.lines import LONGEST_ENTRY, Reading
from grimdeck.games.devacurse.sheets.names import Names
from grimdeck.games.devacurse.sheets.spelling import plain, tidy

_NEARLY_A_CARD = 80
"""A line this much like a card's name is taken for a slip in it, never for a heading."""
_OTHER_FORMATS = {
    "XML or HTML": re.compile(r"<[?!\w].*>", re.DOTALL),
    "rich text": re.compile(r"\{\\rtf.*", re.DOTALL),
    "JSON": re.compile(r'(?:\{\s*"|\[\s*["{\[]).*[}\]]', re.DOTALL),
    "a PDF": re.compile(r"%PDF-.*", re.DOTALL),
}
_MOST_FAULTS_WITHOUT_A_CARD = 9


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
        names = Names(rows)
        deck = Deck(names, faults)
        _Reader(names, deck).read(written)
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


class _Reader:
    """Adds each line's card to a deck, and remembers the heading that it is under."""

    def __init__(self, names: Names, deck: Deck) -> None:
        self._names = names
        self._deck = deck
        self._heading = ""

    def read(self, written: Sequence[str]) -> None:
        table = find_table(written)
        top = table.header.place if table else 0
        for place, line in enumerate(written[: max(top - 1, 0)], 1):
            if not self._is_title(tidy(line)):
                self._read_line(place, line)
        if table and table.is_wide:
            for row in table.rows(written):
                self._read_row(table, row)
        else:
            for place, line in enumerate(written[top:], top + 1):
                self._read_line(place, line)

    def _is_title(self, line: str) -> bool:
        """Above a header, a line is a title unless it may be a card or the sideboard's heading."""
        name = lines.likeliest(line[:LONGEST_ENTRY]).name
        like_a_card = line[:1].isdigit() or self._names.nearest(name, _NEARLY_A_CARD)
        return not (like_a_card or self._cards_in(line, tabbed=False) or lines.has_sideboard_mark(line))

    def _read_line(self, place: int, written: str) -> None:
        line = tidy(written)
        entry, readings = lines.without_comment(line), self._cards_in(line, tabbed="\t" in written.strip())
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
            if not lines.is_sideboard(self._heading) or lines.is_main_deck(entry):
                self._heading = entry
        elif entry:
            self._read_unknown(place, written)
        elif lines.is_sideboard(line) or lines.opens_main_deck(line):
            self._heading = line

    def _read_unknown(self, place: int, written: str) -> None:
        """A line in no form that we know. If one of its cells is a card, the fault lies with the others."""
        line = tidy(written)
        for _, cells in cuttings(written):
            for at in (at for at, cell in enumerate(cells) if self._names.fitting(cell)):
                if len(cells) == 2:
                    return self._take(place, line, Reading(cells[at], cells[1 - at]))
                advice = "Put a header above it that calls two of them Count and Name."
                return self._deck.refuse(place, line, f"{quoted(line)} has several columns. {advice}")
        return self._take(place, line, lines.likeliest(lines.without_comment(line)))

    def _read_row(self, table: DeckTable, row: Line) -> None:
        filled, reading = list(filter(None, row.cells)), table.reading(row)
        text, is_a_card = ", ".join(filled), bool(self._names.fitting(reading.name))
        # A card's name may start with #.
        is_a_comment = not lines.without_comment(text) and not (is_a_card and filled[0] == reading.name)
        if row.fault:
            self._deck.refuse(row.place, text, f"{quoted(text)} cannot be read. {row.fault}")
        elif not is_a_card and lines.is_no_entry(reading):
            return
        elif len(filled) <= 1 or is_a_comment:
            self._read_line(row.place, text)
        elif table.in_sideboard(row):
            self._set_aside(row.place, text)
        else:
            self._take(row.place, text, reading)

    def _take(self, place: int, text: str, reading: Reading) -> None:
        if lines.is_sideboard(self._heading):
            self._set_aside(place, text)
        else:
            self._deck.add(place, text, reading)

    def _set_aside(self, place: int, text: str) -> None:
        advice = "Move it to the deck, or start it with # to leave it out."
        message = f"{quoted(text)} is in a sideboard, which Devacurse does not have. {advice}"
        self._deck.fault(place, text, message)

    def _is_marked_for_a_sideboard(self, line: str, readings: Sequence[Reading]) -> bool:
        """The mark may be part of a card's name, and a line that starts with # is left out."""
        entry = lines.without_comment(line)
        marked = bool(entry) and not lines.is_sideboard(entry) and lines.has_sideboard_mark(line)
        return marked and not any(lines.has_sideboard_mark(reading.name) for reading in readings)

    def _cards_in(self, line: str, tabbed: bool) -> list[Reading]:
        """The readings that name a card, or a version of one that does not exist.

        A card's whole name is that card, even with a number in it. After a tab, a number is always a count.
        """
        for entry in lines.entries(line):
            if self._names.fitting(entry) or (not tabbed and self._names.is_another_version(entry)):
                return [Reading(entry)]
            by_count: dict[str, Reading] = {}
            for reading in lines.counted(entry):
                if self._names.fitting(reading.name):
                    by_count.setdefault(reading.copies, reading)
            if by_count:
                return list(by_count.values())
            for reading in lines.counted(lines.unbulleted(entry)):
                if self._names.is_another_version(reading.name):
                    return [reading]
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
