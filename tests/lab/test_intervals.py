import pytest

from grimdeck.lab.intervals import wilson


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_known_intervals(wins, games, interval):
    assert wilson(wins / games, games) == pytest.approx(interval, abs=1e-4)


def test_no_wins_and_all_wins_are_inside_their_intervals():
    assert all(wilson(0, games)[0] == 0 and wilson(1, games)[1] == 1 for games in range(1, 500))
