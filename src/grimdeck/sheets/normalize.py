"""The differences in writing that make no difference to a word, a name or a number."""

import re
import unicodedata
from decimal import Decimal

from grimdeck.engine.errors import SetupError, quoted

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"))
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u201b\u02bc\u2032\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u00ab\u00bb\u2033", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
)
_UNACCENTED = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i"})
# In most other scripts a mark makes another letter, and no typist leaves it out.
_ACCENTS = re.compile(r"(?<=[a-z\u03b1-\u03c9])[\u0300-\u036f]+")
# Controls, marks that reverse a line, and halves of a character.
CONTROL = re.compile(r"[\0-\t\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
FORMULA_ERROR = r"#(?:REF!|VALUE!|NAME\?|DIV/0!|NUM!|N/A)"
_NUMBER = re.compile(r"\+?[0-9]{1,9}(?:[.,][0-9]{0,20})?(?:e\+?[0-9]{1,2})?")


def tidy(text: str) -> str:
    """One line, with single spaces, composed accents and nothing invisible."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    return " ".join(text.split())


def plain(text: str) -> str:
    """In lower case, with a keyboard's punctuation and digits."""
    if text.isascii():
        return text.lower().replace("`", "'")
    return unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY)).casefold()


def name_key(name: str) -> str:
    """Two names with one key are one name."""
    return " ".join(plain(name).replace("-", " ").split())


def unaccented(key: str) -> str:
    return (
        key if key.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", key).translate(_UNACCENTED))
    )


def unguarded(text: str) -> str:
    """Without the marks that keep a spreadsheet from calculating, as in '2 or ="2"."""
    return plain(text).removeprefix("'").removeprefix("=").strip('"')


def whole_number(what: str, text: str, low: int, high: int) -> int:
    """A number as a spreadsheet may write it: 2, 2.0, 2,00 or 1.2E+01."""
    bare = unguarded(text)
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,]000", bare):
        raise SetupError(f"{what} {quoted(text)} could be {bare[:-4]} or {bare[:-4]}000. Write it plainly.")
    number = Decimal(bare.replace(",", ".")) if _NUMBER.fullmatch(bare) else -1
    if not low <= number <= high or number != int(number):
        given = f"not {quoted(text)}" if text else "and is missing"
        raise SetupError(f"{what} must be a whole number from {low} to {high}, {given}.")
    return int(number)
