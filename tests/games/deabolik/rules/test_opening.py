import pytest

import grimdeck
from grimdeck.games.deabolik.rules.cards import UNIQUE_NAMES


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
    assert len(match.position()["unique_deck"]) == len(UNIQUE_NAMES) - 1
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
