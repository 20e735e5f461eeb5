from itertools import combinations

import numpy as np
import pytest

from grimdeck.lab.stats.ratings import elo


def test_a_lead_of_400_is_odds_of_ten_to_one():
    found = elo({("a", "b"): 99_999.5, ("b", "a"): 9_999.5})
    assert (found["a"][0], found["b"][0]) == pytest.approx((200, -200))


def test_a_ladder_of_clean_sweeps_has_finite_ratings_in_order():
    found = elo({(a, b): 10**6 * (a < b) for a in "abcdef" for b in "abcdef"})
    ratings = [found[name][0] for name in "abcdef"]
    assert np.isfinite(list(found.values())).all()
    assert ratings == sorted(set(ratings), reverse=True)


def test_the_intervals_cover_the_truth_95_times_in_100():
    truth, rng, covered = {"a": -300, "b": -20, "c": 0, "d": 320}, np.random.default_rng(1), []
    for _ in range(500):
        wins = {}
        for one, other in combinations(truth, 2):
            wins[one, other] = rng.binomial(200, 1 / (1 + 10 ** ((truth[other] - truth[one]) / 400)))
            wins[other, one] = 200 - wins[one, other]
        covered += [abs(rating - truth[name]) <= reach for name, (rating, reach) in elo(wins).items()]
    assert 0.935 < np.mean(covered) < 0.965
