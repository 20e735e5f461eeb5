import pytest

import grimdeck
from grimdeck.match.registry import find_game
from grimdeck.match.tutorial_script import script_for_game, script_for_header
from tests.our_games import GAME_NAMES


def follow(game):
    """The match as the tutorial hands it over, and the lessons that were given on the way."""
    script, given, played = script_for_game(game), [], []
    match = grimdeck.load(script.opening)
    while True:
        # Sealed questions are answered from the last seat to the first, unlike in the course's own run.
        seat = match.waiting_on()[-1]
        if seat == 0:
            given += script.lessons_due(played)
        if (move := script.next_move(played, seat)) is None:
            if seat == 0:
                return match, given
            move = grimdeck.suggest(match, seat, bot="easy", seed=1)
        match.play(seat, move)
        played.append((seat, move))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_lesson_is_given_once_and_in_order(game):
    match, given = follow(game)
    assert given == list(enumerate(find_game(game).tutorial.lessons, 1))
    assert not match.over


def test_what_the_lessons_say_comes_true():
    vigil = follow("dark-trickery")[0].position()
    assert (vigil["closed"], vigil["rising"]) == (["ash"], "ash")

    hell = follow("deabolik")[0].position()
    assert hell["influence"][2] == 3 + 2
    assert hell["hands"][0].count("oath-belial") == 2
    assert "bury" in hell["hands"][0]

    duel = follow("devacurse")[0].position()
    assert duel["heroes"][0]["card"] == "ishka-brandbearer"
    assert sorted(duel["cenotaphs"][1]) == ["seed-priest", "terrace-slinger"]
    assert duel["life"] == [20, 20 - 3 - 2]


def test_a_move_of_ones_own_leaves_the_course():
    script = script_for_game("devacurse")
    assert script.next_move([(0, "draw")], 1) == "pass"
    assert script.next_move([(0, "pass")], 1) is None
    assert script.lessons_due([(0, "pass")]) is None


def test_a_table_keeps_its_course_through_a_change_of_emblems_but_not_of_costs():
    def course_with(**cells):
        opening = script_for_game("devacurse").opening
        cards = [row | cells for row in opening["options"]["cards"]]
        return script_for_header(opening | {"options": opening["options"] | {"cards": cards}})

    assert (course_with(art="anvil"), course_with(cost="9")) == (script_for_game("devacurse"), None)


def test_a_table_on_another_deal_has_no_course():
    opening = script_for_game("dark-trickery").opening
    assert script_for_header(opening) is script_for_game("dark-trickery")
    assert script_for_header(opening | {"position": opening["position"] | {"leader": 2}}) is None
