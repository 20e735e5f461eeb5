from bench.random_games import devacurse, sheets


def test_random_games_with_random_decks_end_with_every_card():
    assert sum(map(devacurse, range(300))) > 300 * 100


def test_random_games_with_random_sheets_end_with_every_card():
    assert sum(map(sheets, range(0, 300, 3))) > 100 * 50
