from types import SimpleNamespace

import numpy as np
import polars as pl
import pytest
from scipy import stats

from grimdeck.engine.measures import Measures
from grimdeck.lab.intervals import wilson
from grimdeck.lab.runs.tables import Tables
from grimdeck.lab.stats.estimates import binomial_p, corrected, differences, estimate
from grimdeck.lab.stats.figures import FigureSpec

GAME = SimpleNamespace(measures=Measures())
MEAN = {"x": FigureSpec("x", "X", "number", "games", pl.col("x"))}
RATE = {"x": FigureSpec("x", "X", "rate", "games", pl.col("x"))}


def tables(values, seats=None):
    games = pl.LazyFrame(
        {"game": range(len(values)), "x": pl.Series(values, dtype=pl.Float64, nan_to_null=True)}
    )
    return Tables(GAME, len(values), {"games": games, "seats": pl.LazyFrame(seats)})


def paired(a, b, figures=MEAN):
    a, b = tables(a), tables(b)
    return differences(a, estimate(a, figures.values()), b, estimate(b, figures.values()))["x"]


def test_a_mean_and_a_paired_difference_agree_with_scipy_over_several_batches(monkeypatch):
    monkeypatch.setattr("grimdeck.lab.runs.tables._GAMES_A_BATCH", 7)
    luck = np.random.default_rng(1)
    a = luck.normal(size=30)
    b = a + luck.normal(0.1, 0.3, size=30)
    mean, difference, theirs = estimate(tables(a), MEAN.values())["x"], paired(a, b), stats.ttest_rel(b, a)
    assert (mean.low, mean.high) == pytest.approx(stats.ttest_1samp(a, 0).confidence_interval())
    assert (difference.low, difference.high) == pytest.approx(theirs.confidence_interval())
    assert difference.p == pytest.approx(theirs.pvalue)


def test_the_seats_of_a_game_are_one_sample():
    seats = {"game": [0] * 4 + [1] * 4, "win": [1.0] * 4 + [0.0] * 4}
    found = estimate(tables([0, 0], seats), [FigureSpec("win", "Win", "rate", "seats", pl.col("win"))])["win"]
    assert (found.games, found.low, found.high) == (2, *wilson(0.5, 2))


def test_an_interval_holds_the_truth_when_a_figure_misses_some_games():
    luck, held = np.random.default_rng(2), 0
    for _ in range(200):
        shared = luck.random(150)
        a, b = (
            (shared < 0.4).astype(float),
            (np.where(luck.random(150) < 0.5, shared, luck.random(150)) < 0.5).astype(float),
        )
        a[luck.random(150) < 0.3] = b[luck.random(150) < 0.3] = np.nan
        difference = paired(a, b, RATE)
        held += difference.low <= 0.1 <= difference.high
    assert 184 <= held <= 198


def test_a_rate_that_never_moved_is_not_known_exactly():
    difference = paired([0] * 100, [0] * 100, RATE)
    assert (difference.alike, difference.p) == (True, 1)
    assert difference.high == pytest.approx(0.03, abs=0.003)


def test_a_means_interval_holds_only_values_that_games_had(monkeypatch):
    monkeypatch.setattr("grimdeck.lab.runs.tables._GAMES_A_BATCH", 4)
    rare, capped = [None] * 4 + [0] * 9 + [5], [None] * 4 + [5] * 9 + [0]
    difference = paired(rare, capped)
    assert (estimate(tables(rare), MEAN.values())["x"].low, difference.first.low) == (0, 0)
    assert (difference.second.low, difference.second.high) == pytest.approx((3.369, 5), abs=0.001)


def test_a_difference_of_rates_is_at_most_a_hundred_points():
    assert paired([0] * 10, [1] * 10, RATE).interval() == "+66.3 to +100.0"
    assert paired([1, 0], [0, 1], RATE).interval() == "-100.0 to +100.0"


def test_a_mean_of_few_games_has_no_interval():
    difference = paired([1, 1, 1], [0, 1, 2])
    assert str(difference.second) == "1.00 (too few games for an interval)"
    assert difference.interval() == "too few games for an interval"


def test_half_the_difference_takes_four_times_the_games():
    luck = np.random.default_rng(3)
    difference = paired(luck.normal(size=400), luck.normal(size=400))
    # Two unrelated unit normals: 2 * (1.96 + 0.84) ** 2 / 0.2 ** 2 = 392.
    assert difference.games_to_see(0.2, 400) == pytest.approx(392, rel=0.15)
    assert difference.games_to_see(0.1, 400) == pytest.approx(4 * 392, rel=0.15)


@pytest.mark.parametrize("wins", [0, 3, 9, 20])
def test_a_rates_p_value_is_twice_the_binomial_tail(wins):
    tails = (stats.binom.cdf(wins, 20, 0.2), stats.binom.sf(wins - 1, 20, 0.2))
    assert binomial_p(wins / 20, 20, 0.2) == pytest.approx(min(1, 2 * min(tails)))


def test_holms_correction():
    assert corrected([0.04, 0.01, 0.03, 0.005]) == pytest.approx([0.06, 0.03, 0.06, 0.02])
