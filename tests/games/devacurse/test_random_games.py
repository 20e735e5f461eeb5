from bench.random_games import devacurse


def test_random_games_with_random_decks_end_with_every_card():
    assert sum(map(devacurse, range(300))) > 300 * 100
