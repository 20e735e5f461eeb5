import pytest

from bench.random_games import deabolik


@pytest.mark.parametrize("first", range(0, 400, 100))
def test_random_games_end_with_every_card_and_all_the_influence(first):
    assert all(deabolik(number) > 100 for number in range(first, first + 100))
