"""Tells which code page a text is in, or that it cannot be told.

A sheet is nearly all ASCII and its names are short, which misleads a general detector. So only the words
with other bytes are weighed: each page's reading of them costs the bits that its best language needs.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from itertools import islice, pairwise
from typing import NamedTuple

Language = Callable[[str], float | None]
"""The bits for a small letter, or None if it is not of this script."""

_SURE = 5
"""The bits by which the best reading must beat every other."""
_MOST_BITS_A_BYTE = 8.5
_MOST_WORDS = 500
_WORD = re.compile(rb"[A-Za-z]{0,6}(?:[\x80-\xff][\x40-\x7e]{0,6}){1,40}")
_PUNCTUATION = "\u00a0\u00d7\u2013\u2014\u2018\u2019\u201c\u201d\u201e\u2026\u2022\u00ab\u00bb\u00a1\u00bf"
_WIDE_PUNCTUATION = "\u3000\u3001\u3002\u300c\u300d\u30fb\u00b7\uff01\uff08\uff09\uff0c\uff1a\uff1f"
_MARK_IN_A_WORD = re.compile(r"[^\W\d][\u2018\u201c\u201d\u201e\u2026\u2022\xab\xbb\xa1\xbf\xd7]\w")
_VOWEL = re.compile("[aeiouyæøœ\u0131]")
_END_OF_LATIN = "\u0250"
_USUAL_JAMO = unicodedata.normalize("NFD", "각낸덜렘볍송우즈치마타파하")


def _latin(accented: str) -> Language:
    def bits(letter: str) -> float | None:
        if letter in accented:
            return 6
        return 13 if "\u00df" <= letter <= "\u017e" and letter.isalpha() else None

    return bits


def _ranked(letters: str) -> Language:
    """An alphabet, with its commonest letters first."""
    return {letter: 3.2 + 5.5 * place / len(letters) for place, letter in enumerate(letters)}.get


def _is_listed(letter: str, codec: str, first: int, last: int) -> bool:
    """Each national standard keeps its everyday characters in one range."""
    return first <= int.from_bytes(letter.encode(codec, "ignore")) <= last


def _ideographs(codec: str, first: int, last: int, kana: float | None = None) -> Language:
    def bits(letter: str) -> float | None:
        if "\u3041" <= letter <= "\u30ff":
            return kana
        if "\u4e00" <= letter <= "\u9fff":
            return 11.5 if _is_listed(letter, codec, first, last) else 18
        return None

    return bits


def _korean(letter: str) -> float | None:
    if not "\uac00" <= letter <= "\ud7a3":
        return None
    unusual = sum(part not in _USUAL_JAMO for part in unicodedata.normalize("NFD", letter))
    return 9.5 + 4 * unusual if _is_listed(letter, "euc_kr", 0xB0A1, 0xC8FE) else 20


_WESTERN = [
    *map(_latin, ("àâçéèêëîïôùûœ", "äöüßé", "áéíóúñü", "ãõçáéíóúâêô", "àèéìòù", "åäöæøé", "áéíóúýðþæö"))
]
_CENTRAL = [*map(_latin, ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áéíóöőúüű", "ăâîşţ", "čćđšž", "áäčéíľňôšťúýž"))]
_TURKISH = [_latin("çğıöşüâ")]
_BALTIC = [*map(_latin, ("ąčęėįšųūž", "āčēģīķļņšūž"))]
_CYRILLIC = [
    *map(_ranked, ("оаеинрлтсвкмдпуягьызбчйхжшюцщэфъёіїєґўјљњћђџ", "аоінирвеклтсмудьяпзгбчйхжшцюїєщфґ"))
]
_GREEK = [_ranked("αοιετνρσκλμςπηίάυγδέόήωύχβθφώζξψϊϋΐΰ")]
_HEBREW = [_ranked("יוהלמארתבנשעקדחכםפסטגצןזךףץ")]
_ARABIC = [_ranked("اليمونرتبةسدكعهقفحجأشصزطخغىإضثذءئظآؤپچژگک")]
_THAI = [_ranked("านรอกเงมยลวดทสตะปบคแพิีั่้หขจชไใโุูื็์ึำผถซธศณษญภฟฉฐฝฮฤฎฏฑฒฆฬฌ๊๋ๆฯ")]
_JAPANESE = [_ideographs("euc_jp", 0xB0A1, 0xCFD3, kana=7)]


class Page(NamedTuple):
    codec: str
    title: str
    rarity: int
    """In bits. Western Windows is by far the most likely."""
    languages: list[Language]


PAGES = [
    Page("cp1252", "Windows-1252", 0, _WESTERN),
    Page("mac_roman", "Mac Roman", 6, _WESTERN),
    Page("cp850", "DOS 850", 7, _WESTERN),
    Page("cp1250", "Windows-1250", 6, _CENTRAL),
    Page("iso8859_2", "ISO 8859-2", 9, _CENTRAL),
    Page("cp852", "DOS 852", 10, _CENTRAL),
    Page("cp1254", "Windows-1254", 7, _TURKISH),
    Page("cp1257", "Windows-1257", 9, _BALTIC),
    Page("cp1251", "Windows-1251", 5, _CYRILLIC),
    Page("koi8_u", "KOI8", 8, _CYRILLIC),
    Page("cp866", "DOS 866", 8, _CYRILLIC),
    Page("cp855", "DOS 855", 12, _CYRILLIC),
    Page("iso8859_5", "ISO 8859-5", 11, _CYRILLIC),
    Page("mac_cyrillic", "Mac Cyrillic", 11, _CYRILLIC),
    Page("cp1253", "Windows-1253", 6, _GREEK),
    Page("iso8859_7", "ISO 8859-7", 9, _GREEK),
    Page("cp737", "DOS 737", 12, _GREEK),
    Page("cp862", "DOS 862", 12, _HEBREW),
    Page("cp1255", "Windows-1255", 7, _HEBREW),
    Page("cp1256", "Windows-1256", 7, _ARABIC),
    Page("iso8859_6", "ISO 8859-6", 10, _ARABIC),
    Page("cp874", "Windows-874", 8, _THAI),
    Page("cp932", "Shift JIS", 5, _JAPANESE),
    Page("euc_jp", "EUC-JP", 9, _JAPANESE),
    Page("gb18030", "GB 18030", 5, [_ideographs("gb2312", 0xB0A1, 0xD7F9)]),
    Page("cp950", "Big5", 6, [_ideographs("big5", 0xA440, 0xC67E)]),
    Page("cp949", "Windows-949", 6, [_korean]),
]


def page_of(data: bytes) -> Page | None:
    """None if no page gives likely words, or if two give different ones that are about as likely."""
    words = list(dict.fromkeys(found[0] for found in islice(_WORD.finditer(data), 20 * _MOST_WORDS)))
    sample = b" ".join(words[:_MOST_WORDS])
    readings = []
    for page in PAGES:
        try:
            text = data.decode(page.codec)
        except UnicodeDecodeError:
            continue
        bits = _bits(sample.decode(page.codec, "replace"), page)
        readings.append((page.rarity + bits, hash(text), page))
    bits, text_hash, best = min(readings)
    rival = min((each for each, other, _ in readings if other != text_hash), default=bits + _SURE)
    is_likely = bits <= _MOST_BITS_A_BYTE * len(sample) + best.rarity + _SURE
    # Western text nearly always has some other reading, so it needs less of a lead.
    return best if is_likely and rival - bits >= (1 if best is PAGES[0] else _SURE) else None


def _bits(text: str, page: Page) -> float:
    counts, padded = Counter(text), f" {text} "
    letters = min(
        sum(count * _character_bits(character, language) for character, count in counts.items())
        for language in page.languages
    )
    pairs = sum(count * _pair_bits(*pair) for pair, count in Counter(pairwise(padded)).items())
    # Names with no capital among them are another script, misread as Cyrillic or Greek.
    all_small = page.languages in (_CYRILLIC, _GREEK) and not any(
        letter.isupper() and not letter.isascii() for letter in counts
    )
    return letters + pairs + 8 * sum(map(_is_misshapen, text.split(" "))) + 10 * all_small


def _is_misshapen(word: str) -> bool:
    """It has a quotation mark or a capital among its small letters, or is Latin with no vowel."""
    if _MARK_IN_A_WORD.search(word) or (word[:2].isupper() and word[2:].islower() and not word[1].isascii()):
        return True
    is_latin = word.isalpha() and max(word) < _END_OF_LATIN
    return is_latin and len(word) > 3 and not _VOWEL.search(unicodedata.normalize("NFD", word.lower()))


def _character_bits(character: str, language: Language) -> float:
    if character.isascii():
        return 4.5 if character.isalpha() or character == " " else 10
    if character in _PUNCTUATION + _WIDE_PUNCTUATION:
        return 7 if character in "\u00a0\u2019" else 9
    return language(character.lower()[:1] if character != "\u0130" else "\u0131") or 20


def _pair_bits(before: str, after: str) -> float:
    """What is odd about two neighbours: a change of script, or a capital inside a word."""
    if not after.isalpha() or (before + after).isascii():
        return 0
    if not before.isalpha():
        return after.islower()
    if (before < _END_OF_LATIN) != (after < _END_OF_LATIN):
        return 10
    accents = 2 * ("\x7f" < min(before, after) < _END_OF_LATIN)
    return accents + (0 if not after.isupper() else 1.5 if before.isupper() else 10)
