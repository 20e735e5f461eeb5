import pytest

from bench.random_games import play_and_check


@pytest.mark.parametrize("first", range(0, 400, 100))
def test_random_games_end_with_every_card_and_all_the_influence(first):
    assert all(play_and_check(number) > 100 for number in range(first, first + 100))
