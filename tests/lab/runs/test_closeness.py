from grimdeck.lab.runs.closeness import Closeness, closeness_of


def test_a_tie_is_no_change_of_lead():
    race = [(0, 0), (3, 1), (3, 3), (5, 4), (9, 4)]
    assert closeness_of(race, [0], False) == Closeness(margin=5, lead_changes=0, comeback=False, deficit=0)


def test_a_winner_who_trailed_half_way_came_back():
    race = [(0, 0, 0), (1, 2, 0), (1, 3, 7), (4, 3, 7), (9, 3, 7)]
    assert closeness_of(race, [0], False) == Closeness(margin=2, lead_changes=2, comeback=True, deficit=6)


def test_a_shared_win_has_no_margin():
    assert closeness_of([(0, 0), (4, 4)], [0, 1], False).margin == 0


def test_a_table_wins_by_what_its_foe_lacked_at_its_best():
    assert closeness_of([(0, 0), (20, 70), (100, 0)], [0, 1, 2], True) == Closeness(30, 1, True, 50)
    assert closeness_of([(0, 0), (20, 70), (40, 100)], [], True) == Closeness(60, 0, False, 0)


def test_a_game_with_no_rounds_has_only_a_margin():
    assert closeness_of([(3, 8)], [1], False) == Closeness(5)
    assert closeness_of([(1, 1, 1)], [0, 1, 2], True) == Closeness()
