"""The ways in which one line of a deck list can be read."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from grimdeck.sheets.limits import MAX_NAME_LENGTH
from grimdeck.sheets.normalize import FORMULA_ERROR

LONGEST_ENTRY = 2 * MAX_NAME_LENGTH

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


class DeckEntry(NamedTuple):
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


def counted_readings(entry: str) -> list[DeckEntry]:
    """Every way to part an entry into a count and a name."""
    matches = [found for form in _FORMS if (found := form.fullmatch(entry))]
    return [
        DeckEntry(name, found["count"])
        for found in matches
        for name in dict.fromkeys([found["name"].strip(), _unquoted(found["name"].strip())])
    ]


def likeliest(entry: str) -> DeckEntry:
    """The reading to report for an entry that names no card."""
    bare = _PRINTING.sub("", unbulleted(entry))
    forms = (_COUNT_FIRST, _COUNT_LAST)
    found = next((found for form in forms if (found := form.fullmatch(bare))), None)
    return DeckEntry(_unquoted(found["name"]), found["count"]) if found else DeckEntry(bare)


def _unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if len(text) > 2 and text[0] == text[-1] == '"' else text
