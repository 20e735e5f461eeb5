import random
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import grimdeck
from grimdeck import research
from tests.conformance.games import every_table, subject_of
from tests.research.tables import every_game, masked, pick, same

pytestmark = pytest.mark.filterwarnings("ignore:.*(Observation|Action mask).*:UserWarning")


def dealt(game, seed=0, **set_up):
    env = research.env(game, **set_up)
    env.reset(seed=seed)
    return env


@every_table
def test_pettingzoo_accepts_it(game, players):
    api_test(research.env(game, players), num_cycles=200)
    seed_test(lambda: research.env(game, players), num_cycles=20)


def test_pettingzoo_accepts_a_game_from_outside(oh_hell):
    api_test(research.env("oh-hell"), num_cycles=50)
    seed_test(lambda: research.env("oh-hell"), num_cycles=20)


@every_table
def test_it_is_the_game_that_start_deals(game, players):
    rng = random.Random(players)
    for seed, options in enumerate(subject_of(game).OPTIONS):
        env, match = (
            dealt(game, seed, players=players, options=options),
            grimdeck.start(game, players, seed, options),
        )
        while not match.over:
            seat, seen = match.waiting_on()[0], env.last()[0]
            assert env.agent_selection == f"player_{seat}"
            assert sorted(map(env.codec.spell, seen["action_mask"].nonzero()[0])) == sorted(
                match.legal_moves(seat)
            )
            action = pick(seen["action_mask"], rng)
            match.play(seat, env.codec.spell(action))
            env.step(action)
        assert env.match.record() == match.record()
        assert [info["score"] for info in env.infos.values()] == match.scores()
        assert [seat for seat, reward in enumerate(env.rewards.values()) if reward] == match.winners()
        assert game == "dark-trickery" or sum(env.rewards.values()) == pytest.approx(1)


@every_game
def test_a_match_that_is_asked_for_late_has_the_whole_game(game):
    early, late, rng = research.env(game), research.env(game), random.Random(0)
    for env in (early, late):
        env.reset(seed=7)
        env.reset()
    match = early.match
    for step in range(60):
        if step == 50:
            assert late.match.record() == match.record()
        seen = early.last()[0]
        assert same(seen, late.last()[0])
        action = pick(seen["action_mask"], rng)
        early.step(action)
        late.step(action)
    assert late.match.record() == match.record()
    assert len(match.record()["moves"]) == 60


def test_a_team_that_wins_gets_1_each():
    env = dealt("dark-trickery", options={"track": 40})
    while not env.match.over:
        env.step(env.codec.parse(grimdeck.suggest(env.match, env.match.waiting_on()[0], "easy", 0)))
    assert list(env.rewards.values()) == [1.0] * 4


def test_one_seed_fixes_a_run_of_different_games():
    runs = []
    for env in (dealt("dark-trickery", 5), dealt("dark-trickery", 5)):
        runs.append([env.reset() or env.match.record()["seed"] for _ in range(3)])
    assert runs[0] == runs[1]
    assert len({"5", *runs[0]}) == 4


@pytest.mark.parametrize("game", ["deabolik", "devacurse"])
def test_a_sealed_answer_changes_nothing_for_the_agents_after_it(game):
    env, rng, kinds = (
        research.env(game, options={"offers": 0} if game == "deabolik" else {}),
        random.Random(0),
        set(),
    )
    for seed in range(6):
        env.reset(seed=seed)
        while not env.match.over:
            seat, *later = env.match.waiting_on()
            moves = env.match.legal_moves(seat)
            if later and len(moves) > 1:
                kinds.add(env.match.view(seat)["question"]["kind"])
                first, second = env.match.clone(), env.match.clone()
                first.play(seat, moves[0])
                second.play(seat, moves[-1])
                assert first.waiting_on() == second.waiting_on()
                assert all(
                    same(env.codec.observe(first, each), env.codec.observe(second, each)) for each in later
                )
            env.step(env.codec.parse(rng.choice(moves)))
    assert kinds == (
        {"window", "reinforce"} if game == "deabolik" else {"keep-or-redraw", "second-draw", "cut-down"}
    )


@every_game
def test_a_bad_action_is_named_and_changes_nothing(game):
    env = dealt(game)
    before, agent = env.last()[0], env.agent_selection
    number, count = masked(before["action_mask"]), len(before["action_mask"])
    faults = [
        (number, f"Action {number}, '{env.codec.spell(number)}', is masked"),
        (np.int32(count), f"no action {count}"),
        (-1, "no action -1"),
        (10**30, "no action 1000"),
        (None, "no action None"),
        (True, "no action True"),
        (1.0, "no action 1.0"),
        ("done", "no action 'done'"),
    ]
    for action, fault in faults:
        with pytest.raises(grimdeck.MoveError, match=fault):
            env.step(action)
    assert (env.agent_selection, env.match.record()["moves"]) == (agent, [])
    assert same(env.last()[0], before)


def test_misuse_is_explained():
    env = research.env("devacurse", options={"life": 1})
    for early in (env.last, env.render, lambda: env.step(0)):
        with pytest.raises(grimdeck.MoveError, match=r"Call reset\(\) first"):
            early()
    env.reset(seed=0)
    with pytest.raises(grimdeck.MoveError, match="Unknown agent 'player_2'"):
        env.observe("player_2")
    while not env.match.over:
        env.step(env.last()[0]["action_mask"].argmax())
    with pytest.raises(grimdeck.MoveError, match="the only action is None, not 0"):
        env.step(0)
    with pytest.raises(grimdeck.SetupError, match="render mode 'rgb_array'"):
        research.env("devacurse", render_mode="rgb_array")


def test_the_text_shows_only_the_selected_agents_cards(capsys):
    env = dealt("dark-trickery", render_mode="ansi")
    hands, text = env.match.position()["hands"], env.render()
    own = hands.pop(env.match.waiting_on()[0])
    assert all(f"play {card}" in text for card in own)
    as_slugs = text.lower().replace(" ", "-")  # The description names a card as "Ash 5".
    assert not any(card in as_slugs for hand in hands for card in hand)
    dealt("dark-trickery", render_mode="human")
    assert capsys.readouterr().out == f"{text}\n\n"


def test_a_bare_import_is_enough_and_a_missing_extra_says_how_to_install_it():
    script = """if True:
        import sys, grimdeck
        assert not {"numpy", "grimdeck.research"} & set(sys.modules)
        sys.modules["pettingzoo"] = None
        grimdeck.research.gym_env("devacurse")
        try:
            grimdeck.research.env("devacurse")
        except ImportError as error:
            print(isinstance(error, ValueError), error)
    """
    told = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert told.startswith("True This needs pettingzoo")
    assert 'pip install ".[research]"' in told


def test_numpy_integers_are_seeds_and_actions_for_compiled_code_too():
    match = dealt("dark-trickery", np.int32(3)).match
    assert match.position() == grimdeck.start("dark-trickery", seed=3).position()
    assert match.state().spell(np.int64(80)) == "done"
