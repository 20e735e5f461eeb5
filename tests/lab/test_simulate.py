import pytest

from grimdeck.bots.selfplay import Outcome
from grimdeck.lab.run import plan_run
from grimdeck.lab.simulate import simulate


def run(bot, seed=1):
    return plan_run("dark-trickery", bots=[bot], games=40, seed=seed)


def test_each_game_is_played_with_its_own_seeds_and_seating(monkeypatch):
    games = []

    def play_game(setup, seed, bots, bot_seed):
        games.append(((seed, bot_seed), bots))
        return Outcome([1] * setup.players, list(range(setup.players)), decisions=7)

    monkeypatch.setattr("grimdeck.lab.simulate.play_game", play_game)
    pair = plan_run("dark-trickery", players=2, bots=["easy", "strong"], games=2, seed=1)
    assert simulate(pair, workers=1).decisions == 14
    assert games == [(pair.seeds(0), ["easy", "strong"]), (pair.seeds(1), ["strong", "easy"])]


def test_another_seed_plays_other_games():
    assert simulate(run("random", seed=1), workers=1) != simulate(run("random", seed=2), workers=1)


def test_progress_rises_to_the_last_game():
    progress = []
    simulate(run("random"), workers=1, on_progress=progress.append)
    assert progress == sorted(set(progress))
    assert progress[-1] == 40


def test_a_game_that_raises_is_named_and_not_dropped(monkeypatch):
    monkeypatch.setattr("grimdeck.lab.simulate.play_game", lambda *_: 1 / 0)
    with pytest.raises(RuntimeError, match="Game 0 failed: seed"):
        simulate(run("random"), workers=1)
