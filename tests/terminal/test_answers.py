import pytest

from grimdeck.engine.errors import MoveError
from grimdeck.terminal.answers import move_meant, names_fitting

LEGAL = ["play ash-3", "play ash-sign", "play void-sign", "play ash-follower"]


@pytest.mark.parametrize("typed", ["1", " 1 ", "play ash-3", "  PLAY   Ash-3", "ash-3", "ash 3", "ash3"])
def test_a_move_is_known_by_number_spelling_or_ending(typed):
    assert move_meant(typed, LEGAL) == "play ash-3"


def test_an_ending_is_whole_words():
    assert move_meant("follower", LEGAL) == "play ash-follower"
    assert move_meant("lower", LEGAL) == "lower"


def test_an_ending_of_two_moves_names_both():
    with pytest.raises(MoveError, match="play ash-sign or play void-sign"):
        move_meant("sign", LEGAL)


def test_a_whole_move_beats_the_ending_of_another():
    assert move_meant("Oath", ["give oath", "oath"]) == "oath"


def test_a_bare_number_is_never_a_cards_number():
    assert move_meant("3", LEGAL) == "play void-sign"


@pytest.mark.parametrize("typed", ["0", "5", "-3", "9" * 5000])
def test_a_number_off_the_list_is_refused(typed):
    with pytest.raises(MoveError, match="that number"):
        move_meant(typed, LEGAL)


def test_a_refused_move_is_known_by_its_ending_too_but_a_legal_one_comes_first():
    refused = ["play fang-2", "play fang-follower"]
    assert move_meant("fang 2", LEGAL, refused) == "play fang-2"
    assert move_meant("follower", LEGAL, refused) == "play ash-follower"


def test_a_number_counts_in_the_menu_and_a_move_left_out_of_it_can_be_typed():
    assert move_meant("1", LEGAL, menu=LEGAL[2:]) == "play void-sign"
    assert move_meant("ash 3", LEGAL, menu=LEGAL[2:]) == "play ash-3"


@pytest.mark.parametrize(
    ("typed", "fitting"),
    [
        ("soul stones", ["soul-stones"]),
        ("soul", ["soul-stones"]),
        ("souls", ["furnace-of-souls"]),
        ("for", ["forge", "forced-agreement"]),
        ("7", ["horde-7"]),
        ("fo", []),
    ],
)
def test_a_name_is_known_by_its_start_or_else_by_a_later_word(typed, fitting):
    names = ["soul-stones", "furnace-of-souls", "forge", "forced-agreement", "horde-7"]
    assert names_fitting(typed, names) == fitting
