import pytest

import grimdeck
from tests.games.deabolik.table import cards, position


def test_seats_choose_from_last_to_first_and_are_then_dealt_two_hordes():
    match = grimdeck.start("deabolik", players=4, seed=3)
    dealt = match.position()["hands"]
    assert sorted(hand[0] for hand in dealt) == sorted(f"oath-{name}" for name in match.view(0)["unchosen"])
    for seat in reversed(match.position()["order"]):
        assert match.waiting_on() == [seat]
        assert match.position()["devils"][seat] is None
        match.play(seat, match.legal_moves(seat)[0])

    now = match.position()
    assert now["souls"] == [1, 1, 1, 1]
    for first, hand, devil in zip(dealt, now["hands"], now["devils"], strict=True):
        assert [card.partition("-")[0] for card in hand] == ["horde"] * 2 + ["oath"] * 6
        assert sorted(hand[2:]) == sorted(first + [f"oath-{devil}"] * 5)


def test_what_is_left_out_is_not_in_the_game():
    options = {"without": ["forge", "lilith", "mammon", "belial"]}
    match = grimdeck.start("deabolik", players=3, seed=1, options=options)
    assert match.view(0)["unchosen"] == ["baalzebub", "mephistopheles", "asmodeus"]
    assert len(match.position()["unique_deck"]) == 19
    assert "forge" not in match.position()["unique_deck"]


@pytest.mark.parametrize(
    ("without", "cause"),
    [
        (["lilith", "mammon"], "must leave a Devil for each of 5 players, not 4"),
        (["forgee"], "Did you mean forge?"),
        (["horde-6"], "Unknown name in the option without"),
        ("forge", "must be a list"),
    ],
)
def test_a_bad_without_list_is_refused_with_the_reason(without, cause):
    with pytest.raises(grimdeck.SetupError, match=cause):
        grimdeck.start("deabolik", options={"without": without})


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"year": 7}, "year must be"),
        ({"order": [0, 1, 1]}, "each seat once"),
        ({"souls": [1, 1]}, "must have 3 entries"),
        ({"souls": [1, -1, 1]}, r"souls\[1\] must be"),
        ({"devils": ["lilith", "lilith", "mammon"]}, "must be different"),
        ({"influence": [1, 0, 0]}, r"influence\[0\] must be"),
        ({"year": 3, "influence": [2, 1, 0]}, "must add up to 2, not 3"),
        ({"year": 2, "debt": [1, 1, 0], "souls": [0, 0, 0]}, "Only one seat"),
        ({"year": 2, "debt": [1, 0, 0]}, "can have no Souls"),
        ({"debt": [1, 0, 0], "souls": [0, 0, 0]}, "leviathan is still in event_deck"),
        ({"year": 2, "debt": [21, 0, 0]}, "at most max_bid"),
        ({"oaths_traded": [[1, 0, 0], [0, 0, 0], [0, 0, 0]]}, r"oaths_traded\[0\]\[0\]"),
        ({"oaths_traded": [[0, 3, 0], [0, 0, 0], [0, 0, 0]]}, "from 0 to 2"),
        ({"event_deck": ["silence"] * 6}, "6 different Year Events"),
        ({"horde_discard": cards("7")}, "holds 8 of horde-7, but this game has 7"),
        ({"unique_deck": []}, "holds 0 of crystal-ball"),
        ({"available": ["bury"]}, "may hold only Hordes"),
        ({"hands": ["wand-of-might", "", ""]}, "other than Artifacts"),
        ({"hands": ["oath-asmodeus", "", ""]}, "oath-asmodeus, but this game has 0"),
        ({"hands": ["7 7 7 7 7 7 7", "", ""]}, "13 cards, over its limit"),
        ({"tables": ["sanctuary", "", ""]}, "only Artifacts and a kept Horde"),
        ({"tables": ["7", "", ""]}, "only beside the Staff"),
        ({"tables": ["7 8 staff-of-undead", "", ""]}, "and only one"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(changes, cause):
    with pytest.raises(grimdeck.SetupError, match=cause):
        grimdeck.start("deabolik", position=position(**changes))


@pytest.mark.parametrize(("pile", "count"), [("available", 4), ("upcoming", 7)])
def test_an_overfull_market_is_refused(pile, count):
    given = position()
    given[pile], given["horde_deck"] = given["horde_deck"][:count], given["horde_deck"][count:]
    with pytest.raises(grimdeck.SetupError, match=f"{pile} may have at most"):
        grimdeck.start("deabolik", position=given)


def test_a_devil_cannot_be_both_in_the_game_and_left_out():
    with pytest.raises(grimdeck.SetupError, match="lilith is in devils, but also in without"):
        grimdeck.start("deabolik", options={"without": ["lilith"]}, position=position())
