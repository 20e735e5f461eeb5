"""A sheet, a worksheet or a row needs only the columns that its cards use."""

import pytest

from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from tests.games.devacurse.sheets.files import BOLT, HEADER, ROWS, as_text, as_xlsx, faults_of

GUARD, QUEEN, HEIR, SEANCE = ROWS
OF_EVENTS = ["name", "type", "element", "cost", "effect"]


def table(columns, *rows):
    return [columns, *([row[column] for column in columns] for row in rows)]


def without(column):
    return [each for each in HEADER if each != column]


def test_each_worksheet_has_the_columns_of_its_own_cards():
    book = as_xlsx(
        Fighters=table(without("effect"), GUARD, QUEEN),
        Heirs=table(HEADER, HEIR),
        Events=table(OF_EVENTS, SEANCE),
        Deck=table(HEADER[:4], GUARD, HEIR),
        Ideas=[["name", "type", "effect"], ["Moth", "soldier", "Something with lamps"]],
    )
    assert WORKSHOP.read_sheet(book) == ROWS


def test_a_sheet_or_a_row_may_leave_out_what_it_does_not_use():
    assert WORKSHOP.read_sheet(as_text(table(OF_EVENTS, SEANCE)).encode()) == [SEANCE]
    assert (
        WORKSHOP.check_rows([{column: text for column, text in row.items() if text} for row in ROWS]) == ROWS
    )


@pytest.mark.parametrize(
    ("columns", "row", "lacking"),
    [
        (without("health"), GUARD, "health"),
        (HEADER[:4], SEANCE, "effect"),
        (OF_EVENTS[:1] + OF_EVENTS[2:], SEANCE, "type"),
    ],
)
def test_a_worksheet_that_lacks_a_column_is_not_dropped(columns, row, lacking):
    (fault,) = faults_of(WORKSHOP.read_sheet, as_xlsx(First=table(HEADER, HEIR), More=table(columns, row)))
    assert fault.message == f"The column {lacking} is missing. (Worksheet 'More'.)"


@pytest.mark.parametrize(
    ("column", "heading"),
    [("effect", "special"), ("effect", "efect"), ("skills", "traits"), ("skills", "skils")],
)
def test_skills_or_effects_under_an_unknown_heading_are_not_dropped(column, heading):
    row = {heading if each == column else each: text for each, text in HEIR.items()}
    for fault in (
        *faults_of(WORKSHOP.check_rows, [row]),
        *faults_of(WORKSHOP.read_sheet, as_text([row, row.values()]).encode()),
    ):
        assert fault.message == f"The column {column} is missing. Did you mean {column} for '{heading}'?"


@pytest.mark.parametrize(
    ("column", "text"),
    [
        ("effect", "When played, deal two damage."),
        ("effect", "Your other Ghosts have +1 power."),
        ("effect", "This costs 1 less for each soldier in your cenotaph."),
        ("effect", "Whenever this blocks, it fights twice."),
        ("skills", "Haste"),
        ("skills", "Flying, Menace"),
    ],
)
def test_nor_are_they_dropped_for_being_worded_as_in_another_game(column, text):
    row = {each: GUARD[each] for each in without(column)} | {"special": text}
    (fault,) = faults_of(WORKSHOP.read_sheet, as_text([row, row.values()]).encode())
    assert fault.message == f"The column {column} is missing. Did you mean {column} for 'special'?"


def test_a_further_column_is_not_taken_for_one_that_is_left_out():
    row = {column: text for column, text in SEANCE.items() if text} | {"owner": "Ana", "notes": "Too slow?"}
    assert WORKSHOP.check_rows([row]) == [SEANCE | row]


@pytest.mark.parametrize(
    ("cells", "further"),
    [
        ({"Keywords": "first-strike", "Description": BOLT}, {}),
        ({"Abilities": "first-strike", "Description": BOLT}, {}),
        ({"Abilities": "first-strike", "Effect": BOLT}, {}),
        ({"Skills": "first-strike", "Abilities": BOLT}, {}),
        ({"Skills": "first-strike", "Ability": BOLT, "Description": "Grim."}, {"description": "Grim."}),
        ({"Skills": "first-strike", "Text": BOLT, "Description": "Grim."}, {"description": "Grim."}),
    ],
)
def test_a_vague_heading_is_told_from_the_others(cells, further):
    row = {column: HEIR[column] for column in HEADER[:6]} | cells
    assert WORKSHOP.read_sheet(as_text([row, row.values()]).encode()) == [HEIR | further]
