import pytest

import grimdeck
from tests.games.dark_trickery.table import HANDS, by_gate, position, table


@pytest.mark.parametrize(
    ("players", "options", "track"),
    [
        (2, {}, 13),
        (3, {}, 11),
        (6, {}, 10),
        (2, {"knowledge": "signs-only"}, 24),
        (4, {"difficulty": "easy"}, 13),
        (3, {"difficulty": "hard"}, 10),
        (4, {"difficulty": "nightmare", "knowledge": "signs-only"}, 22),
        (4, {"track": 40}, 40),
    ],
)
def test_the_track_follows_t20(players, options, track):
    assert grimdeck.start("dark-trickery", players, options=options).options["track"] == track


def test_a_track_and_a_difficulty_that_disagree_are_refused():
    with pytest.raises(grimdeck.SetupError, match="hard means a track of 9, not 12"):
        grimdeck.start("dark-trickery", options={"difficulty": "hard", "track": 12})


def test_any_seat_elder_number_and_rising_suit_can_start():
    starts = [grimdeck.start("dark-trickery", 3, seed).position() for seed in range(60)]
    assert [len({start[key] for start in starts}) for key in ("leader", "elder", "rising")] == [3, 6, 5]
    assert all(sorted([start["elder"], *start["elder_deck"]]) == [1, 2, 3, 4, 5, 6] for start in starts)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"round": 0}, "round must be"),
        ({"leader": 2}, "leader must be a whole number from 0 to 1"),
        ({"hands": [HANDS[0], "ash-2"]}, "must have 6 entries"),
        ({"hands": [HANDS[0], HANDS[0]]}, "ash-1 twice"),
        ({"hands": [HANDS[0], HANDS[1].replace("ash-2", "ash-7")]}, "'ash-7'"),
        ({"culled": ["star-1"]}, "its gate is not closed"),
        ({"culled": ["ash-1"], "closed": ["ash"]}, "ash-1 twice"),
        ({"closed": ["ash", "ash"]}, "gate twice"),
        ({"closed": ["ash", "brine", "fang", "star", "void"]}, "all five gates closed"),
        ({"closed": ["ash"], "trackers": by_gate(ash=1)}, "must read 0"),
        ({"trackers": by_gate(fang=13)}, "trackers of fang must be a whole number from 0 to 12"),
        ({"trackers": by_gate(mud=0)}, "'mud'"),
        ({"knowledge": {"ash": 0}}, "lacks the key 'brine'"),
        ({"knowledge": by_gate(ash=3)}, "holds all 3"),
        ({"knowledge": by_gate(ash=2, void=2)}, "hold 4 Knowledge cubes, but 3 exist"),
        ({"elder": 7}, "from 1 to 6"),
        ({"elder_deck": [4]}, "elder_deck repeats"),
        ({"rising_deck": ["void", "void"]}, "rising_deck repeats"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(changes, cause):
    with pytest.raises(grimdeck.SetupError, match=cause):
        table(**changes)


def test_a_position_must_seat_every_player():
    with pytest.raises(grimdeck.SetupError, match="must have 3 entries"):
        grimdeck.start("dark-trickery", players=3, position=position())


def test_a_start_position_reads_back_as_it_was_given():
    changes = {"round": 4, "closed": ["star"], "culled": ["star-2"], "knowledge": by_gate(ash=3, void=1)}
    assert table(**changes).position() == position(**changes)
