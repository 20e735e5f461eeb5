import pytest

import grimdeck
from tests.games.deabolik.table import cards, position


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
