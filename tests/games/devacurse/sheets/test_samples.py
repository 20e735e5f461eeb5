"""Stored files, which are never remade.

LibreOffice Calc 7.4 saved some, with cells that it took for formulas, dates and percentages.
"""

import csv
import json
from pathlib import Path

import pytest

from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from grimdeck.sheets.text import caveat
from tests.games.devacurse.sheets.files import faults_of

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("file", ["libreoffice.xlsx", "libreoffice.ods", "libreoffice-utf16.tsv"])
def test_each_format_gives_the_cards_that_the_spreadsheet_shows(file):
    data = (SAMPLES / file).read_bytes()
    rows = WORKSHOP.read_sheet(data)
    assert [(row["name"], row["cost"]) for row in rows[:6]] == [
        ("Zoë, l\u2019Héritière", "1+water"),
        ("Страж кургана", "2"),
        ("炎の女王", "4"),
        ("1-2", "0"),
        ("7", "2"),
        ("3 Kings", "3"),
    ]
    assert [row["flavour"] for row in rows[:3]] == ['"Mine," she said.', "", "Two\nlines"]
    assert caveat(data) is None


@pytest.mark.parametrize("file", ["mangled.xlsx", "mangled.ods", "mangled.csv"])
def test_a_cell_that_the_spreadsheet_mangled_is_a_fault_that_says_so(file):
    date, formula, percentage = faults_of(WORKSHOP.read_sheet, (SAMPLES / file).read_bytes())
    assert (date.place, formula.place, percentage.place) == (2, 3, 4)
    assert "is a date" in date.message
    assert "'#NAME?' is a formula with no value" in formula.message


@pytest.mark.parametrize(
    ("file", "page", "names"),
    [
        ("koi8.csv", "KOI8-U", ["Страж кургана", "Королева пепла"]),
        ("shift-jis.csv", "Shift_JIS", ["炎の女王", "墓の番人"]),
    ],
)
def test_a_code_page_is_read_and_the_guess_is_told(file, page, names):
    data = (SAMPLES / file).read_bytes()
    assert [row["name"] for row in WORKSHOP.read_sheet(data)] == names
    assert f"read as {page}, which gives '{names[0][:3]}" in caveat(data)


def test_a_code_page_that_cannot_be_told_is_refused_with_the_remedy():
    (fault,) = faults_of(WORKSHOP.read_sheet, (SAMPLES / "mac-roman.csv").read_bytes())
    assert "its encoding cannot be told. Save it as CSV UTF-8" in fault.message


def test_a_sheet_that_the_first_release_wrote_still_opens():
    """It is that release's whole set, so the effect language must go on reading every card of it."""
    with (SAMPLES / "sheet-1.csv").open(encoding="utf-8-sig", newline="") as file:
        assert WORKSHOP.read_sheet((SAMPLES / "sheet-1.csv").read_bytes()) == list(csv.DictReader(file))


def test_a_deck_list_of_the_first_release_still_opens():
    rows = WORKSHOP.read_sheet((SAMPLES / "sheet-1.csv").read_bytes())
    deck = WORKSHOP.read_deck((SAMPLES / "deck-1.txt").read_bytes(), rows)
    assert deck == json.loads((SAMPLES / "deck-1.json").read_text("utf-8"))
