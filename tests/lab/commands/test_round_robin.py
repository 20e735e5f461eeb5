import pytest

import grimdeck
from grimdeck.lab import round_robin

SHORT = {"options": {"life": 3}, "games": 8, "workers": 1}


def test_the_better_bot_is_rated_higher_whatever_the_order_and_the_workers(site):
    result = round_robin("devacurse", bots=["random", "easy", "their_bots:lucky"], **SHORT)
    assert (result.scale, result.games, result.ratings[0].name) == ("elo", 24, "easy")
    assert sum(each.rating for each in result.ratings) == pytest.approx(0, abs=0.2)
    assert round_robin("devacurse", bots="their_bots:lucky,easy,random", **SHORT | {"workers": 2}) == result
    assert round_robin("devacurse", bots="easy,random", **SHORT).pairs == result.pairs[:1]


def test_equals_split_a_table_of_three(oh_hell, site):
    bots = ["random", "their_bots:lucky"]
    (pair,) = round_robin("oh-hell", bots=bots, players=3, options={"cards": 1}, games=1000, workers=1).pairs
    assert pair.low < 0.5 < pair.high


def test_partners_are_rated_by_their_teams_wins():
    result = round_robin("dark-trickery", bots="easy,random", games=20, workers=1, options={"track": 20})
    rates = {(pair.first, pair.second): pair.rate for pair in result.pairs}
    assert list(rates) == [("easy", "easy"), ("easy", "random"), ("random", "random")]
    best = result.ratings[0]
    assert (result.scale, best.name) == ("win-rate", "easy")
    assert best.rating == pytest.approx((rates["easy", "easy"] + rates["easy", "random"]) / 2)


def test_a_bot_loses_each_game_that_it_fails_in(site):
    result = round_robin("devacurse", bots="random,their_bots:cheat", **SHORT)
    assert (result.failed, result.pairs[0].rate) == (8, 1)
    assert not grimdeck.load(result.failures[0].record).over


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"bots": "easy"}, "2 to 50 bots, not 1"),
        ({"bots": "easy,easy"}, "each bot once"),
        ({"games": 3}, "must be even"),
        ({"games": "many"}, "whole number"),
    ],
)
def test_bad_input_is_refused(change, cause):
    with pytest.raises(grimdeck.SetupError, match=cause):
        round_robin(**{"game": "devacurse", "bots": "easy,random"} | change)
