"""From a text file's bytes to its lines."""

import codecs
import re
from itertools import islice

from grimdeck.engine.errors import SetupError
from grimdeck.engine.reading import require

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Each with a weight, since Western Windows is by far the most likely.
_LATIN_PAGES = {"cp1252": 5, "mac_roman": 4, "cp1250": 4, "cp850": 4}
_OTHER_PAGES = ["cp1251", "cp1253", "cp1256", "cp932", "gb18030", "big5", "cp949"]
_COMMON_LETTERS = "áàâäãåæçéèêëíîïñóôöõøúùûüß"
_DASHES_AND_QUOTES = "\u2013\u2014\u2018\u201c\u201d\u201e\u2026\u2022\u00ab\u00bb"
_SAMPLE = 2_000
_ENOUGH_TO_GUESS = 12
_SAVE_AGAIN = "Save it as CSV UTF-8, or as plain text in UTF-8."


def lines_of(text: str) -> list[str]:
    # A Windows program that writes CR LF in text mode doubles the CR, and DOS ends a file with Ctrl-Z.
    return re.split(r"\r{0,2}\n|\r", text.removeprefix("\ufeff").rstrip("\x1a\0"))


def decoded(data: bytes) -> str:
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    try:
        text = data.decode(marked or "utf-8")
    except UnicodeDecodeError as error:
        if marked or _is_mostly_utf8(data):
            line = len(lines_of(data[: error.start].decode(marked or "utf-8", "replace")))
            raise SetupError(f"Line {line} is damaged, or in another encoding. {_SAVE_AGAIN}") from None
        require(b"\0" not in data, f"It is not a text file. {_SAVE_AGAIN}")
        text = _from_code_page(data)
    require("\0" not in text.rstrip("\0"), f"It is not a text file. {_SAVE_AGAIN}")
    return text


def _unmarked_utf16(data: bytes) -> str | None:
    even, odd = data[0:_SAMPLE:2].count(0), data[1:_SAMPLE:2].count(0)
    if abs(even - odd) * 16 <= len(data[:_SAMPLE]):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _is_mostly_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - broken >= 2 * broken


def _from_code_page(data: bytes) -> str:
    """A sheet is nearly all ASCII, which misleads a general detector, so only the other bytes are weighed."""
    runs = re.findall(rb"[\x80-\xff]+", data)[:_SAMPLE]
    if sum(len(run) for run in runs if len(run) > 3) * 3 > sum(map(len, runs)):
        return _from_other_script(data)
    page = max(_LATIN_PAGES, key=lambda page: _LATIN_PAGES[page] * _likelihood(data.decode(page, "replace")))
    return data.decode(page, "replace")


def _from_other_script(data: bytes) -> str:
    from charset_normalizer import from_bytes

    words = re.findall(rb"(?:[\x80-\xff][\x40-\x7e]?)+", data)[:_SAMPLE]
    guess = from_bytes(b" ".join(words), cp_isolation=_OTHER_PAGES).best()
    try:
        # Names with no capital among them are another script, misread as Cyrillic or Greek.
        if guess is not None and sum(map(len, words)) >= _ENOUGH_TO_GUESS and not _is_all_small(str(guess)):
            return data.decode(guess.encoding)
    except UnicodeDecodeError:
        pass
    raise SetupError(f"Its encoding cannot be told. {_SAVE_AGAIN}")


def _is_all_small(words: str) -> bool:
    return all(letter.islower() for letter in words if letter.isalpha())


def _likelihood(text: str) -> int:
    padded = f" {text} "
    places = [found.start() for found in islice(re.finditer(r"[^\0-\x7f]", padded), _SAMPLE)]
    return sum(_fit(*padded[place - 1 : place + 2]) for place in places)


def _fit(before: str, character: str, after: str) -> int:
    """How well a character sits between its neighbours in a language with Latin letters."""
    if character == "\ufffd":
        return -10
    if character == "\u2019":
        return 3 if before.isalpha() else 1
    if character in "\u00a0\u00d7":
        return 3 if character == "\u00a0" or not (before.isalpha() and after.isalpha()) else 0
    if character in _DASHES_AND_QUOTES:
        return 1 if before.isalpha() and after.isalpha() else 3
    in_word = character.isalpha() and (before.isalpha() or after.isalpha())
    if not in_word or (
        character.isupper() and before.isalpha() and (before + after).upper() != before + after
    ):
        return 0
    starts_small = character.islower() and not before.isalpha()
    return (3 if character.lower() in _COMMON_LETTERS else 2) - starts_small
