import pytest

from grimdeck.engine.errors import SetupError
from grimdeck.lab.runs.run import plan_run


def plan(bots, seed=0, **rest):
    return plan_run("dark-trickery", bots=["easy"] * bots, games=10, seed=seed, **rest)


def test_each_game_moves_the_bots_on_by_a_seat():
    assert [plan(4).seating(game) for game in (0, 1, 4)] == [[0, 1, 2, 3], [3, 0, 1, 2], [0, 1, 2, 3]]


def test_a_short_list_repeats_round_the_table_and_takes_turns_at_the_odd_seat():
    assert [plan(2, players=5).seating(game) for game in (0, 1)] == [[0, 1, 0, 1, 0], [1, 0, 1, 0, 1]]


@pytest.mark.parametrize(("bots", "players"), [(1, 4), (2, 4), (4, 4), (6, 6)])
def test_the_table_grows_past_its_default_only_to_seat_every_bot(bots, players):
    assert plan(bots).players == players


def test_more_bots_than_the_game_can_seat_are_refused():
    with pytest.raises(SetupError, match="7 bots"):
        plan(7)


def test_neighbouring_runs_share_no_seed():
    seeds = [
        seed for run in (plan(1, seed=1), plan(1, seed=2)) for game in range(50) for seed in run.seeds(game)
    ]
    assert len(set(seeds)) == 200
