"""Both sides must count real decisions, and nothing else."""

import pytest

from grimdeck.lab.speed.bench import DEALS, Speed, our_game, yardstick


def test_open_spiel_is_credited_with_its_28_decisions_a_deal():
    pytest.importorskip("pyspiel")
    oh_hell = yardstick()
    assert oh_hell.inside() == oh_hell.from_python() == 28 * DEALS


def test_our_playout_counts_decisions_as_the_python_loop_does():
    ours = our_game("dark-trickery", 4)
    inside, from_python = (sum(measure() for _ in range(4)) for measure in (ours.inside, ours.from_python))
    assert inside == pytest.approx(from_python, rel=0.1)


def test_a_ratio_above_one_always_means_that_we_are_faster():
    ours, theirs = Speed("ours", 4, 6.0, 3.0, 1.0), Speed("theirs", 4, 2.0, 2.0, 4.0)
    assert ours.times_as_fast_as(theirs) == {"inside": 3, "from_python": 1.5, "clone": 4}
