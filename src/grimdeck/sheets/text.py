"""From a text file's bytes to its lines."""

import re

from turbohtml.detect import detect

from grimdeck.engine.errors import quoted
from grimdeck.engine.validation import require
from grimdeck.engine.words import listed

ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
"""How an xlsx or ods file starts."""

# A NUL, a control code that nobody types, or the mark of a byte that could not be decoded.
_NOT_TEXT = re.compile("[\0\x80-\x9f\ufffd]")


def lines_of(text: str) -> list[str]:
    # A Windows program that writes CR LF in text mode doubles the CR, and DOS ends a file with Ctrl-Z.
    return re.split(r"\r{0,2}\n|\r", text.removeprefix("\ufeff").rstrip("\x1a\0"))


def decoded(data: bytes) -> str:
    text = data.decode(detect(data).codec or "ascii").removeprefix("\ufeff")
    require(
        not _NOT_TEXT.search(text.rstrip("\0")),
        "It is not a text file, or its encoding cannot be told. "
        "Save it as CSV UTF-8, or as plain text in UTF-8.",
    )
    return text


def caveat(data: bytes) -> str | None:
    """What to tell a person whose file was not in Unicode, since its encoding is then a guess."""
    if (
        data.isascii()
        or data.startswith(ZIP_MARKS)
        or (encoding := str(detect(data).encoding)).startswith("UTF")
    ):
        return None
    words = dict.fromkeys(word for word in re.split(r'[ \t\r\n,;|."]+', decoded(data)) if not word.isascii())
    return (
        f"The file is not in UTF-8, so it was read as {encoding}, which gives "
        f"{listed(map(quoted, list(words)[:3]))}. If that is not what you wrote, save it as CSV UTF-8."
    )
