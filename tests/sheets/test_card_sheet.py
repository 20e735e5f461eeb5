import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grimdeck.engine.errors import Faults
from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from tests.games.devacurse.sheets.files import CARDS, HEADER, ROWS, TABLE, as_text, faults_of

CLEAN = as_text()
TOP = ",".join(HEADER) + "\n"


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\r\n" + as_text(separator=";", end="\r\n"),
        as_text(end="\r\r\n"),
        "My cards, by Ana\n\n,,,\n" + CLEAN + ",,,,,,,\n\n",
        "```csv\n" + CLEAN + "```\n",
        as_text([HEADER, ["Fire cards"], *CARDS[:2], HEADER, ["# to do", "more"], *CARDS[2:]]),
        as_text([*TABLE, ["Total", "", "", "", "6", "24"]]),
        as_text([[number, *cells] for number, cells in zip(["", 0, 1, 2, 3], TABLE, strict=True)]),
        as_text([*CARDS[:1], HEADER, *CARDS[1:]]),
        as_text(quoting=csv.QUOTE_ALL).replace('","', '" , "'),
        CLEAN.replace(TOP, "Card Name,KIND,Colour,Cost ,Attack,H.P.,Keywords,rules_text\n"),
        CLEAN.replace("é", "e\u0301").replace("Barrow ", "Barrow\u00a0\u200b"),
        CLEAN.replace("reach,\n", "reach\n"),
    ],
)
def test_a_sheet_as_people_keep_it_gives_the_same_cards(text):
    assert WORKSHOP.read_sheet(text.encode()) == ROWS


@given(
    order=st.permutations(range(8)),
    separator=st.sampled_from(",;\t|"),
    end=st.sampled_from(["\n", "\r\n", "\r"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    case=st.sampled_from([str.upper, str.title, str.lower]),
    padding=st.sampled_from(["", " ", "\u00a0 "]),
    decimals=st.sampled_from(["", ".0", ",0", ".00"]),
)
def test_any_mix_of_habits_gives_the_same_cards(order, separator, end, quoting, case, padding, decimals):
    def written(cells, at):
        text = case(cells[at]) if cells is HEADER or 0 < at < 7 else cells[at]
        return padding + text + decimals * text.isdigit() + padding

    table = [[written(cells, at) for at in order] for cells in TABLE]
    rows = WORKSHOP.read_sheet(as_text(table, separator, end, quoting=quoting).encode())
    assert rows == ROWS
    assert list(rows[0]) == HEADER


@given(
    st.integers(0, len(CLEAN)), st.integers(0, 9), st.binary(max_size=6) | st.text('",;\n').map(str.encode)
)
def test_a_damaged_sheet_gives_faults_or_cards_that_check_again(place, lost, put):
    data = CLEAN.encode()
    try:
        rows = WORKSHOP.read_sheet(data[:place] + put + data[place + lost :])
    except Faults:
        return
    assert WORKSHOP.check_rows(rows) == rows


def test_further_columns_are_kept_and_a_synonym_yields_to_the_real_column():
    (row,) = WORKSHOP.read_sheet(
        as_text([[*HEADER, "Flavor", "Text"], [*CARDS[0], "One.\r\nTwo.", "x"]]).encode()
    )
    assert row == ROWS[0] | {"flavour": "One.\nTwo.", "text": "x"}


def test_a_tsv_with_no_quoting_keeps_its_quotation_marks():
    text = "\t".join([*HEADER, "flavour"]) + "\n" + "\t".join([*CARDS[0], '"Mine," she said.'])
    assert WORKSHOP.read_sheet(text.encode())[0]["flavour"] == '"Mine," she said.'


def test_all_faults_come_at_once_by_the_row_that_a_spreadsheet_shows():
    text = "Title\n\n" + TOP + "Imp,soldir,fier,1+erth,x,-1,flyng,Drw a card.\n\nIMP,hero,fire,fire,1,1,,\n"
    faults = faults_of(WORKSHOP.read_sheet, text.encode())
    assert [(fault.place, fault.text) for fault in faults] == [
        *((4, text) for text in ("soldir", "fier", "1+erth", "x", "-1", "Drw a card.", "flyng")),
        *((6, text) for text in ("IMP", "fire")),
    ]
    told = " ".join(fault.message for fault in faults)
    assert all(f"Did you mean {word}?" in told for word in ("soldier", "fire", "earth", "flying", "draw"))


def test_a_misspelt_column_is_not_taken_for_a_further_one():
    (fault,) = faults_of(WORKSHOP.read_sheet, CLEAN.replace("effect", "efect").encode())
    assert (fault.place, fault.text) == (1, "efect")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Imp\n", "alone in its row"),
        ("Imp,soldier,fire,1,1,1,,Draw a card, and gain 1 life.\n", "under no column"),
        ('Imp,soldier,fire,1,1,1,,"Draw a card.\nElf,soldier,fire,1,1,1,,\n', "quotation mark"),
        ('"Imp,soldier,fire,1,1,1,,\nElf,soldier,fire,1,1,1,,Draw a card."\n', "quotation mark"),
    ],
)
def test_no_row_is_dropped_in_silence(rows, cause):
    fault = faults_of(WORKSHOP.read_sheet, (TOP + rows).encode())[0]
    assert fault.place == 2
    assert cause in fault.message


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (TOP.encode(), "no cards"),
        (as_text(CARDS).encode(), "no header"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"\xd0\xcf\x11\xe0", "old xls"),
        (TOP.encode() + b"a,b\n" * 20_001, "20,000 rows"),
        (CLEAN.encode("utf-16-le"), "Save it as CSV UTF-8"),
        (TOP.encode() + b"a," * 101, "100 columns"),
        (b"x" * (5 * 2**20 + 1), "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_sheet_gets_one_fault(data, cause):
    (fault,) = faults_of(WORKSHOP.read_sheet, data)
    assert cause in fault.message
