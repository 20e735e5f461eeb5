"""From a text file's bytes to its lines."""

import codecs
import re

from grimdeck.engine.errors import SetupError, quoted
from grimdeck.engine.reading import require
from grimdeck.engine.words import listed
from grimdeck.games.devacurse.sheets.code_pages import Page, page_of

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 2_000
_SAVE_AGAIN = "Save it as CSV UTF-8, or as plain text in UTF-8."


def lines_of(text: str) -> list[str]:
    # A Windows program that writes CR LF in text mode doubles the CR, and DOS ends a file with Ctrl-Z.
    return re.split(r"\r{0,2}\n|\r", text.removeprefix("\ufeff").rstrip("\x1a\0"))


def decoded(data: bytes) -> str:
    return _decoded(data)[0]


def caveat(data: bytes) -> str | None:
    """What to tell a person whose file was read in a code page, since that is a guess."""
    if data.startswith(b"PK\x03\x04"):
        return None
    text, page = _decoded(data)
    if page is None:
        return None
    words = dict.fromkeys(word for word in re.split(r'[ \t\r\n,;|."]+', text) if not word.isascii())
    return (
        f"The file is not in UTF-8, so it was read as {page.title}, which gives "
        f"{listed(map(quoted, list(words)[:3]))}. If that is not what you wrote, save it as CSV UTF-8."
    )


def _decoded(data: bytes) -> tuple[str, Page | None]:
    page = None
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    try:
        text = data.decode(marked or "utf-8")
    except UnicodeDecodeError as error:
        if marked or _is_mostly_utf8(data):
            line = len(lines_of(data[: error.start].decode(marked or "utf-8", "replace")))
            raise SetupError(f"Line {line} is damaged, or in another encoding. {_SAVE_AGAIN}") from None
        require(b"\0" not in data, f"It is not a text file. {_SAVE_AGAIN}")
        text, page = _from_code_page(data)
    require("\0" not in text.rstrip("\0"), f"It is not a text file. {_SAVE_AGAIN}")
    return text, page


def _unmarked_utf16(data: bytes) -> str | None:
    even, odd = data[0:_SAMPLE:2].count(0), data[1:_SAMPLE:2].count(0)
    if abs(even - odd) * 16 <= len(data[:_SAMPLE]):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _is_mostly_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - broken >= 2 * broken


def _from_code_page(data: bytes) -> tuple[str, Page]:
    page = page_of(data)
    if page is None:
        raise SetupError(f"Its encoding cannot be told. {_SAVE_AGAIN}")
    return data.decode(page.codec), page
