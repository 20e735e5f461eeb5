import copy
import multiprocessing
import random
import subprocess
import sys

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import NormalizeObservation, RecordEpisodeStatistics

import grimdeck
from grimdeck import research
from grimdeck.research.speed import random_actions
from grimdeck.workers.process import WorkerDiedError
from tests.research.tables import SHORT, every_game, masked, pick


@every_game
@pytest.mark.parametrize("bots", ["random", "easy", None])
@pytest.mark.parametrize("mode", [AutoresetMode.SAME_STEP, AutoresetMode.NEXT_STEP])
def test_a_batch_is_gymnasiums_own_vector_of_single_games(game, bots, mode):
    set_up, rng, finished = {"options": SHORT[game], "bots": bots}, random.Random(0), 0
    ours = research.vector_env(game, 3, **set_up, autoreset_mode=mode)
    theirs = SyncVectorEnv([lambda: research.gym_env(game, **set_up)] * 3, autoreset_mode=mode)
    assert data_equivalence(ours.reset(seed=7), theirs.reset(seed=7), exact=True)
    while finished < 4:
        actions = np.array([pick(mask, rng) if mask.any() else -1 for mask in ours.action_masks()])
        (*got, infos), (*wanted, their_infos) = ours.step(actions), theirs.step(actions)
        assert all(map(np.array_equal, got, wanted))
        assert got[0] in ours.observation_space
        final, their_final = infos.pop("final_info", infos), their_infos.pop("final_info", their_infos)
        rewards = infos["rewards"]
        assert np.array_equal(rewards, their_final.get("rewards", np.zeros_like(rewards)))
        for key in ("rewards", "_rewards", "score", "_score"):
            assert not got[2].any() or np.array_equal(final[key], their_final[key])
            infos.pop(key, None)
            their_infos.pop(key, None)
        assert data_equivalence(infos, their_infos, exact=True)
        finished += got[2].sum()


@pytest.mark.parametrize("mode", ["SameStep", "NextStep"])
@pytest.mark.parametrize(("players", "bots"), [(3, None), (5, None), (6, None), (4, "random"), (3, "easy")])
def test_an_updated_observation_is_what_a_fresh_one_would_be(players, bots, mode):
    batch = research.vector_env("deabolik", 16, players, bots=bots, autoreset_mode=mode, dtype=np.uint8)
    infos, rng, finished = batch.reset(seed=players)[1], np.random.default_rng(0), 0
    while finished < 16:
        masks = infos["action_mask"]
        masks[~masks.any(axis=1), 0] = 1
        observations, _, ended, _, infos = batch.step(random_actions(masks, rng))
        fresh = batch.state().reshape(16, players, -1)[range(16), infos["seat"]]
        assert np.array_equal(observations, fresh)
        finished += ended.sum()


def test_what_a_caller_does_to_its_observations_changes_no_later_one():
    spoilt, kept = (research.vector_env("deabolik", 4, bots=None, copy=False) for _ in range(2))
    (observations, infos), _, rng = spoilt.reset(seed=0), kept.reset(seed=0), np.random.default_rng(0)
    for _ in range(100):
        observations -= 1
        actions = random_actions(infos["action_mask"], rng)
        assert np.array_equal(spoilt.step(actions)[0], kept.step(actions)[0])


def test_gymnasiums_wrappers_take_a_batch_that_resets_at_the_next_step():
    batch = research.vector_env("dark-trickery", 4, options={"track": 3}, autoreset_mode="NextStep")
    wrapped, lengths = RecordEpisodeStatistics(NormalizeObservation(batch)), []
    infos = wrapped.reset(seed=0)[1]
    for _ in range(20):
        *_, ended, _, infos = wrapped.step(infos["action_mask"].argmax(axis=1))
        lengths += infos["episode"]["l"][ended].tolist() if ended.any() else []
    assert len(lengths) > 4
    assert min(lengths) > 0


@every_game
def test_bytes_in_place_are_the_same_numbers(game):
    usual, quick = (research.vector_env(game, 3, **each) for each in ({}, {"dtype": np.uint8, "copy": False}))
    (kept, kept_infos), (first, infos) = usual.reset(seed=1), quick.reset(seed=1)
    before, rng = copy.deepcopy((kept, kept_infos)), np.random.default_rng(0)
    for _ in range(10):
        actions = random_actions(infos["action_mask"], rng)
        wanted, got = usual.step(actions), quick.step(actions)
        assert got[0] is first
        assert first in quick.observation_space
        assert np.array_equal(first, wanted[0])
        assert np.array_equal(infos["action_mask"], wanted[-1]["action_mask"])
    assert data_equivalence((kept, kept_infos), before, exact=True)


def test_our_bots_play_with_no_match_and_as_well_as_ever():
    batch, rng, rewards = (
        research.vector_env("devacurse", 8, options={"life": 8}, bots="easy"),
        np.random.default_rng(0),
        [],
    )
    batch.reset(seed=0)
    while len(rewards) < 8:
        _, reward, ended, *_ = batch.step(random_actions(batch.action_masks(), rng))
        rewards += reward[ended].tolist()
    assert sum(rewards) <= 1
    assert {(each.episode.match, len(each.episode.log.events)) for each in learners_of(batch)} == {(None, 0)}


def learners_of(batch):
    return batch._pool.call_all("learners")[0]


def test_workers_change_nothing_but_the_speed():
    def last_move(turn):
        return turn.legal_moves[-1]

    set_up, rng = {"options": {"track": 4}, "bots": [last_move, "easy", "random"]}, np.random.default_rng(0)
    alone, shared = (research.vector_env("dark-trickery", 5, **set_up, workers=count) for count in (1, 2))
    assert data_equivalence(alone.reset(seed=1), shared.reset(seed=1), exact=True)
    twin = copy.deepcopy(shared)
    for _ in range(20):
        actions = random_actions(alone.action_masks(), rng)
        wanted = alone.step(actions)
        assert all(data_equivalence(each.step(actions), wanted, exact=True) for each in (shared, twin))
    assert np.array_equal(alone.state(), shared.state())
    with pytest.raises(grimdeck.MoveError, match=r"In game 0 of the batch: Action .* is masked"):
        shared.step([masked(mask) for mask in shared.action_masks()])
    worker = shared._pool._remotes[0].worker
    shared.close()
    assert not worker.alive
    twin._pool._remotes[0].worker.kill()
    with pytest.raises(WorkerDiedError):
        twin.step(alone.action_masks().argmax(axis=1))
    assert data_equivalence(twin.reset(seed=2), alone.reset(seed=2), exact=True)
    twin.close()


@pytest.mark.parametrize("cut_short", ["start", "result"])
def test_after_ctrl_c_a_reset_never_waits_for_a_lost_message(monkeypatch, cut_short):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    alone, shared = (research.vector_env("dark-trickery", 2, workers=count) for count in (1, 2))
    shared.reset(seed=1)
    worker = shared._pool._remotes[0].worker
    monkeypatch.setattr(worker, cut_short, interrupt)
    with pytest.raises(KeyboardInterrupt):
        shared.state()
    with pytest.raises(grimdeck.MoveError, match=r"Ctrl-C.*Call reset\(\)"):
        shared.step([0, 0])
    assert data_equivalence(shared.reset(seed=2), alone.reset(seed=2), exact=True)
    assert not worker.alive
    shared.close()


def test_a_program_that_is_stopped_leaves_no_semaphore_behind():
    code = "import os, grimdeck.research as r; b = r.vector_env('dark-trickery', 2, workers=2); os._exit(0)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr == ""


def first_step(batch):
    return batch.step(batch.action_masks().argmax(axis=1))


def test_a_batch_with_workers_can_be_sent_to_a_pool_but_not_made_there():
    batch = research.vector_env("dark-trickery", 3, workers=2)
    batch.reset(seed=1)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert data_equivalence(pool.apply_async(first_step, [batch]).get(120), first_step(batch), exact=True)
        with pytest.raises(grimdeck.SetupError, match="workers must be 1 here"):
            pool.apply(research.vector_env, ["dark-trickery", 2], {"workers": 2})
    batch.close()


def test_a_forked_child_cannot_move_its_parents_games(monkeypatch):
    batch = research.vector_env("dark-trickery", 2, workers=2)
    actions, before = batch.reset(seed=1)[1]["action_mask"].argmax(axis=1), batch.state()
    with monkeypatch.context() as child:
        child.setattr("os.getpid", lambda: -1)
        for use in (batch.reset, lambda: batch.step(actions), lambda: copy.copy(batch)):
            with pytest.raises(grimdeck.MoveError, match="the process that forked this one"):
                use()
        batch.close_extras()
    assert np.array_equal(batch.state(), before)
    batch.close()


def test_a_closed_batch_stays_closed():
    batch = research.vector_env("dark-trickery", 2)
    batch.close()
    with pytest.raises(grimdeck.MoveError, match="has been closed"):
        batch.reset()


@pytest.mark.parametrize("options", [5, np.zeros(2)])
def test_the_options_of_a_reset_must_be_named(options):
    with pytest.raises(grimdeck.SetupError, match="options of a reset must be an object"):
        research.vector_env("dark-trickery", 2).reset(options=options)


@pytest.mark.parametrize("workers", [1, 2])
def test_after_a_bots_error_a_batch_asks_for_a_reset(workers):
    def fragile(turn):
        return "dance" if turn.options["track"] == 5 and len(turn.events) > 12 else turn.legal_moves[0]

    batch = research.vector_env("dark-trickery", 4, bots=fragile, workers=workers)
    batch.reset(seed=0, options={"track": 5})
    with pytest.raises(grimdeck.BotError, match="fragile"):
        [batch.step(batch.action_masks().argmax(axis=1)) for _ in range(9)]
    with pytest.raises(grimdeck.MoveError, match=r"Call reset\(\)"):
        batch.step([0] * 4)
    assert batch.step(batch.reset(seed=0)[1]["action_mask"].argmax(axis=1))[0].any()
    batch.close()


@pytest.mark.parametrize(
    ("setting", "fault"),
    [
        ({"workers": 3}, "workers must be a whole number from 1 to 2"),
        ({"copy": "no"}, "True or False"),
        ({"dtype": np.zeros(2)}, "float32 or uint8"),
        ({"dtype": np.int64}, "float32 or uint8"),
        ({"autoreset_mode": AutoresetMode.DISABLED}, '"SameStep" or "NextStep"'),
    ],
)
def test_a_bad_setting_is_named(setting, fault):
    with pytest.raises(grimdeck.SetupError, match=fault):
        research.vector_env("dark-trickery", 2, **setting)


def test_a_batch_keeps_no_history_of_its_games():
    batch = research.vector_env("deabolik", 2)
    batch.reset(seed=7)
    batch.step(batch.action_masks().argmax(axis=1))
    logs = [learner.episode.log for learner in learners_of(batch)]
    assert [(log.events, log.clues) for log in logs] == [([], [])] * 2


@pytest.mark.parametrize("workers", [1, 2])
def test_a_mask_that_was_written_to_allows_no_illegal_action(workers):
    batch = research.vector_env("dark-trickery", 2, bots=None, copy=False, workers=workers)
    masks = batch.reset(seed=7)[1]["action_mask"]
    good, bad = masks.argmax(axis=1), masks.argmin(axis=1)
    masks.flags.writeable = True  # PyTorch writes to an array whether or not it may.
    masks ^= 1
    with pytest.raises(grimdeck.MoveError, match=r"In game 0 .* is masked"):
        batch.step(bad)
    assert batch.step(good)[0].any()
    batch.close()


@pytest.mark.parametrize("workers", [1, 3])
def test_one_bad_action_changes_no_game(workers):
    batch, twin = (research.vector_env("dark-trickery", 3, workers=count) for count in (workers, 1))
    masks, _ = batch.reset(seed=0)[1]["action_mask"], twin.reset(seed=0)
    good, bad = masks.argmax(axis=1), masked(masks[2])
    faults = [
        ([*good[:2], bad], f"In game 2 of the batch: Action {bad}, .* is masked"),
        (np.array([*good[:2], 87]), "In game 2 of the batch: There is no action 87"),
        (np.array([good[0], -1, good[2]]), "In game 1 of the batch: There is no action -1"),
        (good.astype(float), r"no action \d+\.0.* not a float"),
        (good[:2], r"3 actions, one a game, not the shape \(2,\)"),
    ]
    for actions, fault in faults:
        with pytest.raises(grimdeck.MoveError, match=fault):
            batch.step(actions)
    assert data_equivalence(batch.step(good), twin.step(good), exact=True)
    batch.close()


@pytest.mark.parametrize("size", [0, 10**9, "8"])
def test_a_batch_has_a_sensible_size(size):
    with pytest.raises(grimdeck.SetupError, match="num_envs must be a whole number from 1 to 65536"):
        research.vector_env("dark-trickery", size)


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("flags", [[], ["--batch"]], ids=["env", "batch"])
def test_memory_stays_flat_over_a_million_steps(game, flags, pytestconfig):
    command = [sys.executable, "-m", "bench.env_memory", game, *flags]
    lines = subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True).splitlines()
    megabytes = [float(line.split()[-2]) for line in lines]
    # A batch's games start together, so it takes a while to reach its fullest.
    assert megabytes[-1] - megabytes[1] < 5
