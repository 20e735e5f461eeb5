"""From a text file's bytes to its lines."""

import re

import cchardet

from grimdeck.engine.errors import SetupError, quoted
from grimdeck.engine.validation import require
from grimdeck.engine.words import listed

ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
"""How an xlsx or ods file starts."""

_CERTAIN = ("UTF-", "ASCII")
_NEVER_TYPED = re.compile("[\x80-\x9f]")
_UNREADABLE = (
    "It is not a text file, or its encoding cannot be told. Save it as CSV UTF-8, or as plain text in UTF-8."
)


def lines_of(text: str) -> list[str]:
    # A Windows program that writes CR LF in text mode doubles the CR, and DOS ends a file with Ctrl-Z.
    return re.split(r"\r{0,2}\n|\r", text.removeprefix("\ufeff").rstrip("\x1a\0"))


def decoded(data: bytes) -> str:
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except (UnicodeDecodeError, LookupError):
        raise SetupError(_UNREADABLE) from None
    require("\0" not in text.rstrip("\0"), _UNREADABLE)
    require(encoding.startswith(_CERTAIN) or not _NEVER_TYPED.search(text), _UNREADABLE)
    return text


def _encoding_of(data: bytes) -> str:
    return cchardet.detect(data)["encoding"] or "ASCII"


def caveat(data: bytes) -> str | None:
    """What to tell a person whose file was not in Unicode, since its encoding is then a guess."""
    if data.startswith(ZIP_MARKS) or (encoding := _encoding_of(data)).startswith(_CERTAIN):
        return None
    words = dict.fromkeys(word for word in re.split(r'[ \t\r\n,;|."]+', decoded(data)) if not word.isascii())
    return (
        f"The file is not in UTF-8, so it was read as {encoding}, which gives "
        f"{listed(map(quoted, list(words)[:3]))}. If that is not what you wrote, save it as CSV UTF-8."
    )
