import pytest
from hypothesis import given
from hypothesis import strategies as st

from grimdeck.engine.errors import Faults
from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from tests.games.devacurse.sheets.files import (
    CARDS,
    HEADER,
    ROWS,
    TABLE,
    as_ods,
    as_xlsx,
    faults_of,
    xlsx_rows,
    zipped,
)

ODS_ROWS = '<table:table-row table:number-rows-repeated="{}"><table:table-cell {}</table:table-row>'
ODS_BLANKS = 'table:number-columns-repeated="16384"/>'
ODS_TEXT = 'office:value-type="string"><text:p>{}</text:p></table:table-cell>'


@pytest.mark.parametrize(
    "data",
    [
        as_xlsx(Cards=TABLE),
        as_xlsx(Notes=[["Mind the curve"]], Cards=[["My set"], [], *(["", *cells] for cells in TABLE)]),
        as_xlsx(First=TABLE[:3], Second=[cells[::-1] for cells in (HEADER, *CARDS[2:])]),
        as_xlsx(Old=TABLE, Cards=TABLE, Deck=[["name", "type", "cost", "count"], ["x"]], hidden=["Old"]),
        as_xlsx(Cards=xlsx_rows(TABLE) + '<row r="900000"><c r="XFD900000" s="1"/></row>'),
        as_ods(),
        as_ods(more=ODS_ROWS.format(1_048_000, ODS_BLANKS)),
    ],
    ids=["plain", "notes", "two", "hidden", "formatted", "ods", "ods formatted"],
)
def test_a_workbook_gives_the_same_cards(data):
    assert WORKSHOP.read_sheet(data) == ROWS


def test_a_fault_names_its_row_and_worksheet():
    (fault,) = faults_of(WORKSHOP.read_sheet, as_xlsx(Fire=TABLE, Water=[[], HEADER, CARDS[1]]))
    assert fault.place == 3
    assert "row 3 of 'Fire'" in fault.message
    assert "Worksheet 'Water'" in fault.message


@pytest.mark.parametrize(
    ("cell", "shown"), [('<c r="H2" t="e"><v>#REF!</v></c>', "#REF!"), ('<c r="H2"><f>J2</f><v/></c>', "=J2")]
)
def test_a_broken_formula_is_not_taken_for_an_empty_effect(cell, shown):
    rows = xlsx_rows(TABLE[:2]).removesuffix("</row>") + f"{cell}</row>"
    (fault,) = faults_of(WORKSHOP.read_sheet, as_xlsx(Cards=rows))
    assert shown in fault.text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"xl/workbook.xml": " " * (5 * 2**20 + 1)}), "5 MB"),
        (as_xlsx(Cards=xlsx_rows(TABLE) + '<row><c r="A900000"><v>1</v></c></row>'), "20,000 rows"),
        (as_xlsx(Cards=xlsx_rows(TABLE) + '<row><c r="XFD9"><v>1</v></c></row>'), "100 columns"),
        (as_ods(more=ODS_ROWS.format(10**9, ODS_TEXT.format("x"))), "20,000 rows"),
        (as_ods(more=ODS_ROWS.format(1, ODS_TEXT.format('<text:s text:c="9000000000"/>'))), "5 MB"),
        (as_ods(more=ODS_ROWS.format(19_000, ODS_TEXT.format("x" * 10**6))), "5 MB"),
        (zipped({"word/document.xml": "<document/>"}), "not an xlsx"),
        (as_xlsx(Cards=TABLE)[:200], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_small_file_that_stands_for_too_much_or_for_nothing_is_refused(data, cause):
    (fault,) = faults_of(WORKSHOP.read_sheet, data)
    assert cause in fault.message


@given(st.sampled_from([0, 1]), st.integers(4, 800), st.integers(0, 255))
def test_a_changed_byte_never_changes_a_card(kind, place, byte):
    data = bytearray(as_ods() if kind else as_xlsx(Cards=TABLE))
    data[place] = byte
    try:
        rows = WORKSHOP.read_sheet(bytes(data))
    except Faults:
        return
    assert rows == ROWS
