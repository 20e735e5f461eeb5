import pytest

import grimdeck
from tests.games.devacurse.table import STOCK, position

PAGE = {"card": "page", "depleted": False, "poisoned": False, "damage": 0}


def start(**changes):
    return grimdeck.start("devacurse", options={"cards": STOCK}, position=position() | changes)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hands": [["pagee"], []]}, "'pagee'"),
        ({"hands": [["page"] * 4, []]}, "4 of page"),
        ({"hands": [[7], []]}, "which is no card"),
        ({"life": [0, 20]}, r"life\[0\] must be"),
        ({"order": None}, "order must be a whole number"),
        ({"spiral": 1}, "order must be null"),
        ({"spiral": 1, "order": None, "hands": [["page"], []]}, "all in its universe"),
        ({"temples": position(temples="queen")["temples"]}, "cannot be a prayer"),
        ({"battlefields": position(fields="queen")["battlefields"]}, "cannot be a soldier"),
        ({"battlefields": [[PAGE | {"damage": 1}], []]}, "damage of page"),
        ({"battlefields": [[PAGE | {"poisoned": True}], []]}, "must be depleted"),
        ({"battlefields": [[PAGE | {"depleted": "no"}], []]}, "true or false"),
        ({"battlefields": [[{"card": "page"}], []]}, "lacks the key 'depleted'"),
        ({"heroes": [PAGE, None]}, "cannot be a hero"),
        ({"heroes": [PAGE | {"card": "queen", "damage": 5}, None]}, "from 0 to 4"),
        ({"blessings": [["fire"], []]}, "blessings must be"),
        ({"guardians": [0, None]}, "guardians must be"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(changes, cause):
    with pytest.raises(grimdeck.SetupError, match=cause):
        start(**changes)


def test_a_redraw_is_sealed_and_draws_five_anew():
    match = start(spiral=1, order=None)
    before = match.view(1)
    match.play(0, "redraw")
    assert match.view(1) == before | {"waiting_on": [1]}
    match.play(1, "keep")
    assert [len(hand) for hand in match.position()["hands"]] == [7, 7]
    assert [event["amount"] for event in match.events(1) if event["type"] == "draw"] == [5, 5, 5, 2, 2]
