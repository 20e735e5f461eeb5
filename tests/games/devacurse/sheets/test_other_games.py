import pytest

from grimdeck.games.devacurse.sheets.other_games import EXAMPLES
from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from tests.games.devacurse.sheets.files import faults_of, soldier


@pytest.mark.parametrize("example", EXAMPLES.values())
def test_every_example_is_understood(example):
    assert WORKSHOP.check_rows([soldier(effect=example)])[0]["effect"] == example


@pytest.mark.parametrize(
    ("written", "advised"),
    [
        ("When called, deal 3 damage to your opponent.", "to the enemy"),
        ("Draw a card. When this dies, draw a card.", "When this falls"),
        ("Deal 2 damage to a soldier or player.", "to the enemy"),
        ("When played, draw a card.", "When called"),
        ("Return a soldier from your cenotaph to your hand.", "Recover a soldier"),
        ("Destroy a soldier, hero or invention.", "soldier or hero or invention"),
    ],
)
def test_another_games_wording_is_refused_with_ours(written, advised):
    (fault,) = faults_of(WORKSHOP.check_rows, [soldier(effect=written)])
    assert advised in fault.message.partition("worded like this")[2]
    assert "Did you mean" not in fault.message


def test_a_slip_gets_its_nearest_word_and_no_example():
    (fault,) = faults_of(WORKSHOP.check_rows, [soldier(effect="When called, drw a card.")])
    assert fault.message.endswith("Did you mean draw?")
