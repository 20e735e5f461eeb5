"""The ways in which one line of a deck list can be read."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from grimdeck.games.devacurse.sheets.limits import MAX_NAME_LENGTH
from grimdeck.games.devacurse.sheets.spelling import FORMULA_ERROR, plain

LONGEST_ENTRY = 2 * MAX_NAME_LENGTH
COUNT_HEADINGS = ("count", "quantity", "qty", "copies", "amount")
NAME_HEADINGS = ("name", "cardname", "card")

_N = r"(?P<count>[-+]?\d+(?:\.\d+|,0+)?)"
_X = "[x\u00d7\u2715\u2716*]"
_GAP = r"(?: ?[,;:|=] ?| [-\u2013\u2014] | )"
_NAME = r"(?P<name>.+?)"
_COUNT_FIRST = re.compile(rf'(?i)(?:{_X} ?|["(\[])?{_N}(?: ?{_X})?[")\]]?{_GAP}{_NAME}')
_COUNT_LAST = re.compile(rf'(?i){_NAME}{_GAP}["(\[]?(?:{_X} ?)?{_N}(?: ?{_X})?[")\]]?')
# Where two forms give the same count, the earlier has the longer name.
_FORMS = (
    re.compile(rf"{_N} {_NAME}"),
    re.compile(rf"{_NAME} {_N}"),
    _COUNT_FIRST,
    _COUNT_LAST,
    re.compile(rf"(?i){_N} ?{_X}{_NAME}"),
    re.compile(rf"(?i){_NAME}(?:[(\[]{_X}?|{_X} ?){_N}[)\]]?"),
)
_COMMENT = re.compile(rf"(?!{FORMULA_ERROR})#|//")
_BULLET = re.compile(r"^(?:[-*+\u2013\u2014] |[\u2022\u00b7\u25e6] ?)|[,; ]+$")
# The set and number that other games' tools add, as in "(M21) 152" or "[M21]".
_PRINTING = re.compile(r" [(\[](?=\d*[A-WYZ]|X\d*[A-Z])[A-Z0-9]{2,6}[)\]](?: \d{1,4}[a-z]?)?(?: \*[A-Z]\*)?$")

_GROUP = (
    r"(?:(?:main ?)?deck(?: ?list)?|main(?: ?board)?|universe|library|total|about|commander|companion"
    r"|(?:card|soldier|event|invention|(?:flash )?incantation|prayer|creature|spell|unit|land|other)s?"
    r"|hero(?:es)?|flash(?:es)?|earth|fire|metal|water|wind)"
)
_TALLY = r"(?:[(\[]\d+(?: cards?)?[)\]]|\d+(?: cards?)?)"
_GROUPS = re.compile(rf"{_GROUP}(?:(?: | ?[&/,] ?| and ){_GROUP}){{0,3}}(?:[ :-]*{_TALLY})?")
_TALLY_FIRST = re.compile(rf"\d+ (?=\w+s\b){_GROUP}(?: total)?")
_LABEL = re.compile(r"(?:deck(?: name)?|name|title|author|format) ?: ?\D.*")
_COLUMN = rf'"?(?:{"|".join(COUNT_HEADINGS + NAME_HEADINGS)}|card name)"?'
_COLUMNS = re.compile(rf"{_COLUMN}[,;| ]+{_COLUMN}")
_BOARD = r"(?:side[ -]?(?:board|deck)|maybe[ -]?board|sb)"
# A heading may have any marks round it, those of a comment too, and its tally on either side.
_HEADING = r"[\W\d_]*(?:{})(?:[\W\d_]*(?:card|idea|option|list)s?)?[\W\d_]*"
_SIDEBOARD = re.compile(_HEADING.format(f"{_BOARD}|side|considering"))
_MAIN_DECK = re.compile(_HEADING.format(r"(?:main ?)?deck(?: ?list)?|main(?: ?board)?|universe"))
_SIDEBOARD_MARK = re.compile(rf"(?i)^\W*{_BOARD}\b|(?:[(\[,;|]|#|//| -) ?{_BOARD}(?:\{{\w+\}})*\W*$")
_MARKED = re.compile(r"(?P<title>\D+?)(?: ?\((?:[4-9]|\d\d+)(?: cards)?\):?|(?: ?\(\d+\))?:)")
_FRAMED = re.compile(r"\[(?P<title>\D+)\]|[-=~]{2,} ?(?P<framed>\D+?)[-=~ ]*")
_FENCE = re.compile(r"'''\w*|sep")
_ORNAMENT = "-=*_~:,;| "


class Reading(NamedTuple):
    name: str
    copies: str = "1"


def without_comment(line: str) -> str:
    return _COMMENT.split(line, maxsplit=1)[0].strip()


def unbulleted(entry: str) -> str:
    return _BULLET.sub("", entry)


def entries(line: str) -> Iterator[str]:
    """What may be a line's entry, the longest first, since a name may hold what looks like a comment."""
    ends = [found.start() for found in _COMMENT.finditer(line[:LONGEST_ENTRY])]
    for end in [len(line), *ends[:8][::-1]]:
        if 0 < end <= LONGEST_ENTRY:
            entry = line[:end].strip()
            bare = unbulleted(entry)
            yield from dict.fromkeys([entry, bare, _unquoted(bare), _PRINTING.sub("", bare)])


def counted(entry: str) -> list[Reading]:
    """Every way to part an entry into a count and a name."""
    matches = [found for form in _FORMS if (found := form.fullmatch(entry))]
    return [
        Reading(name, found["count"])
        for found in matches
        for name in dict.fromkeys([found["name"].strip(), _unquoted(found["name"].strip())])
    ]


def likeliest(entry: str) -> Reading:
    """The reading to report for an entry that names no card."""
    bare = _PRINTING.sub("", unbulleted(entry))
    forms = (_COUNT_FIRST, _COUNT_LAST)
    found = next((found for form in forms if (found := form.fullmatch(bare))), None)
    return Reading(_unquoted(found["name"]), found["count"]) if found else Reading(bare)


def _unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if len(text) > 2 and text[0] == text[-1] == '"' else text


def _bare(entry: str) -> str:
    text = plain(entry).strip(_ORNAMENT)
    return text[1:-1] if text.startswith("[") and text.endswith("]") else text


def is_group(entry: str) -> bool:
    """Whether this names a part of a deck or a set, as in "Soldiers (24)" or "Fire cards"."""
    return any(form.fullmatch(_bare(entry)) for form in (_GROUPS, _TALLY_FIRST))


def is_padding(entry: str) -> bool:
    """A ruled line, a code fence, a label such as "Author: Ana", or what a spreadsheet puts on top."""
    text = _bare(entry)
    return not text or any(form.fullmatch(text) for form in (_LABEL, _COLUMNS, _FENCE))


def is_main_deck(entry: str) -> bool:
    return _bare(entry).startswith(("deck", "main", "universe"))


def opens_main_deck(line: str) -> bool:
    """Stricter than `is_main_deck`, for a line that may be any comment."""
    return len(line) <= LONGEST_ENTRY and _MAIN_DECK.fullmatch(plain(line)) is not None


def is_sideboard(heading: str) -> bool:
    return len(heading) <= LONGEST_ENTRY and _SIDEBOARD.fullmatch(plain(heading)) is not None


def names_a_sideboard(cell: str) -> bool:
    return re.fullmatch(rf"{_BOARD}|side", plain(cell)) is not None


def has_sideboard_mark(line: str) -> bool:
    """Such as "SB:" before a card, or "(sideboard)" after it."""
    return _SIDEBOARD_MARK.search(line[: 2 * LONGEST_ENTRY]) is not None


def is_no_entry(row: Reading) -> bool:
    """Whether a table's row is its header again, a ruled line or a total."""
    name, copies = map(_bare, row)
    is_ruled, is_a_sum = all(row) and not name + copies, not name and re.fullmatch(r"[4-9]|\d\d", copies)
    return copies in COUNT_HEADINGS or "total" in (name, copies) or is_ruled or bool(is_a_sum)


def marked_title(entry: str) -> str | None:
    """The words of a heading of the player's own, as in "Removal:", "Early game (12)" or "[Tricks]"."""
    found = _MARKED.fullmatch(entry) or _FRAMED.fullmatch(entry)
    return found[found.lastindex or 0] if found else None
