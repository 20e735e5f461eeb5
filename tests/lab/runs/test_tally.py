from types import SimpleNamespace

import pytest

from grimdeck.lab.intervals import wilson
from grimdeck.lab.runs.run import Run
from grimdeck.lab.runs.tally import Tally


@pytest.fixture
def rivals(monkeypatch):
    monkeypatch.setattr("grimdeck.lab.runs.run.find_game", lambda name: SimpleNamespace(cooperative=False))


def standings(bots, *winners_by_game):
    run = Run("dark-trickery", 4, {}, tuple(bots), len(winners_by_game), 0)
    tally = Tally()
    for index, winners in enumerate(winners_by_game):
        tally.count(run.seating(index), winners, decisions=1)
    return tally.standings(run)


def rates(bots, *winners_by_game):
    return [standing.win_rate for standing in standings(bots, *winners_by_game)]


def test_a_teams_win_counts_whole_for_every_bot():
    assert rates("abc", [0, 1, 2, 3], []) == [0.5, 0.5, 0.5]


def test_a_win_follows_the_bot_round_the_table(rivals):
    assert rates("abcd", [0], [1], [2]) == [1, 0, 0, 0]


def test_rivals_split_a_shared_win(rivals):
    assert rates("abcd", [0, 2]) == [0.5, 0, 0.5, 0]


def test_a_bot_in_several_seats_gets_the_mean_of_them(rivals):
    assert rates("a", [2]) == [0.25]
    assert rates("ab", [2]) == [0.5, 0]


def test_a_game_and_not_a_seat_is_one_sample():
    (team,) = standings("a", [0, 1, 2, 3], [])
    assert (team.low, team.high) == wilson(0.5, 2)
