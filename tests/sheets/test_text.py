import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from grimdeck import SetupError
from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from grimdeck.sheets.text import caveat, decoded
from tests.games.devacurse.sheets.files import CARDS, HEADER, ROWS, as_text

UNICODE = ["utf-8", "utf-8-sig", "utf-16"]


def sheet_of(names):
    return as_text([HEADER, *([name, *CARDS[0][1:]] for name in names)])


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_form_of_unicode_makes_no_difference(encoding):
    assert WORKSHOP.read_sheet(as_text().encode(encoding)) == ROWS


@given(
    name=st.text(
        st.characters(exclude_categories=["Cc", "Cs"], exclude_characters="\ufffd"), min_size=1, max_size=12
    ),
    padding=st.sampled_from([0, 3000]),
    encoding=st.sampled_from([*UNICODE, "utf-16-be"]),
)
@example(name="ü", padding=0, encoding="utf-8")
@example(name="\u00a0", padding=3000, encoding="utf-8")
def test_unicode_is_always_read_right_and_is_no_guess(name, padding, encoding):
    text = sheet_of(["Page"] * padding + [name])
    data = ("\ufeff" * encoding.endswith("be") + text).encode(encoding)
    assert (decoded(data), caveat(data)) == (text, None)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ["Größe Königin", "Wächter"]),
        ("cp1252", ["Fée des Forêts", "Widow\u2019s Épée"]),
        ("cp1252", ["Zoë", "Séance"]),
        ("cp1252", ["Ægir Þór", "Ação \u2013 Größe", "ÉTÉ", "Žižka"]),
        ("big5", ["火焰女王", "古墓守衛"]),
        ("gb18030", ["火焰女王", "古墓守卫"]),
        ("cp1250", ["Żubr Łowca", "Strażnik Kurhanów"]),
        ("cp1251", ["Страж кургана", "Королева пепла"]),
        ("koi8_r", ["Страж кургана", "Королева пепла"]),
        ("cp866", ["Страж кургана"]),
        ("iso8859_2", ["Żubr Łowca", "Strażnik Śląska"]),
        ("cp1255", ["מלכת האפר", "שומר הקבר"]),
        ("cp1253", ["Βασίλισσα της φωτιάς", "Φύλακας"]),
        ("cp1256", ["ملكة الرماد", "حارس القبر"]),
        ("cp949", ["불의 여왕", "무덤 수호자"]),
        ("cp932", ["炎の女王", "墓の番人"]),
    ],
)
def test_a_code_page_is_told_from_the_names(encoding, names):
    data = sheet_of(names).encode(encoding)
    assert [row["name"] for row in WORKSHOP.read_sheet(data)] == names
    assert "is not in UTF-8" in caveat(data)


@pytest.mark.parametrize(
    "data",
    [
        as_text().encode("utf-32"),
        as_text().encode("utf-8-sig") + b"Caf\xe9",
        as_text().encode("mac_roman"),
        as_text().encode() + b"Caf\xe9",
        sheet_of(["Björn"]).encode("mac_roman"),
        sheet_of(["Séance", "Björn"]).encode("cp850"),
        sheet_of(["Widow\u2019s Élan"]).encode("mac_roman"),
        sheet_of(["Βασίλισσα της φωτιάς"]).encode("cp737"),
    ],
    ids=range(8),
)
def test_a_file_that_misleads_the_detector_is_never_misread_in_silence(data):
    try:
        decoded(data)
        told = caveat(data)
    except SetupError as error:
        told = str(error)
    assert "it as CSV UTF-8" in told
