import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grimdeck.engine.errors import Faults
from grimdeck.games.devacurse.sheets.setup import rules_for
from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from tests.games.devacurse.sheets.files import HEADER, ROWS, faults_of, soldier


@pytest.mark.parametrize(
    ("column", "written", "spelt"),
    [
        ("cost", "Earth + 2", "2+earth"),
        ("cost", "2,0", "2"),
        ("cost", "'1+fire", "1+fire"),
        ("cost", "1" + "+fire" * 20, "1" + "+fire" * 20),
        ("power", "1.2E+01", "12"),
        ("power", '="3"', "3"),
        ("power", "\uff12", "2"),
        ("skills", "First Strike,FLYING; flying", "first-strike flying"),
        ("skills", "\u2014", ""),
        ("name", " 3 Воина,\n火 ", "3 Воина, 火"),
    ],
)
def test_a_cell_is_spelt_in_the_standard_way(column, written, spelt):
    assert WORKSHOP.check_rows([soldier(**{column: written})])[0][column] == spelt


@pytest.mark.parametrize(
    ("column", "written", "cause"),
    [
        ("name", "x" * 81, "80 characters"),
        ("name", "Imp\x1b[2J", "control character"),
        ("name", "Imp\u202e", "control character"),
        ("name", "#REF!", "formula"),
        ("cost", "", "missing"),
        ("cost", "Free", "Write 0 for a card that is free."),
        ("cost", "-", "Write 0 for a card that is free."),
        ("cost", "any+fire", "write a number for 'any'"),
        ("element", "air", "Did you mean wind?"),
        ("element", "free", "Unknown element 'free'. Choose from"),
        ("element", "mental", "Did you mean metal?"),
        ("type", "flsh", "Did you mean flash?"),
        ("type", "event", "Unknown type 'event'. Choose from"),
        ("skills", "swfit", "Did you mean swift?"),
        ("skills", "fly", "Did you mean flying?"),
        ("skills", "triple-strike", "Unknown skill 'triple-strike'. Choose from"),
        ("effect", "Flying. Draw a card.", "'Flying' goes in the column skills"),
        ("cost", "2 fire", "one + between"),
        ("cost", "1+2", "only one number"),
        ("cost", "2026-01-02", "is a date"),
        ("cost", "100", "0 to 99"),
        ("cost", "fire" + "+fire" * 20, "20 elements"),
        ("power", "2.5", "whole number"),
        ("power", "-1", "0 to 999"),
        ("power", "9" * 5000, "0 to 999"),
        ("power", "1,000", "could be 1 or 1000"),
        ("health", "0", "1 to 999"),
        ("effect", "Draw a card. " * 40, "500 characters"),
        ("effect", "Drw a card. Gain 2 lfe.", "Did you mean life?"),
        ("power", 2, "must be a string"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_cell_is_refused_with_its_cause(column, written, cause):
    (fault,) = faults_of(WORKSHOP.check_rows, [ROWS[1], soldier(**{column: written})])
    assert fault.place == 2
    assert cause in fault.message


def test_an_event_has_no_power_health_or_skills():
    assert WORKSHOP.check_rows([ROWS[3] | {"power": "0", "health": "-"}]) == [ROWS[3]]
    assert [fault.text for fault in faults_of(WORKSHOP.check_rows, [soldier(type="flash")])] == [
        "2",
        "5",
        "steadfast reach",
    ]


@pytest.mark.parametrize("twin", ["widow's mite", "Widow\u2019s-Mite"])
def test_two_names_that_a_move_or_a_list_could_confuse_are_a_fault(twin):
    (fault,) = faults_of(WORKSHOP.check_rows, [soldier("Widow's Mite"), soldier(twin)])
    assert "row 1" in fault.message


def test_faults_survive_the_way_to_another_process_and_tell_only_so_many():
    with pytest.raises(Faults) as raised:
        WORKSHOP.check_rows([None] * 150)
    error = pickle.loads(pickle.dumps(raised.value))
    assert len(error.faults) == 150
    assert str(error).endswith("And 50 more.")


@given(st.sampled_from(HEADER), st.text(max_size=12) | st.text("019+-.,e fire", max_size=8))
def test_any_cell_gives_faults_or_a_card_that_plays_and_checks_again(column, text):
    try:
        rows = WORKSHOP.check_rows([soldier(**{column: text})])
    except Faults:
        return
    assert WORKSHOP.check_rows(rows) == rows
    assert rules_for({"cards": rows, "decks": None, "life": 20}).cards


@given(
    st.recursive(
        st.none() | st.integers() | st.text(max_size=3),
        lambda part: st.lists(part) | st.dictionaries(st.sampled_from([*HEADER, "", 1]), part),
        max_leaves=6,
    )
)
def test_any_other_value_gives_faults(value):
    assert value == [] or faults_of(WORKSHOP.check_rows, value)
