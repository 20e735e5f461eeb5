import random
import subprocess
import sys

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv

import grimdeck
from grimdeck import research
from tests.research.tables import every_game, masked, pick

SHORT = {"dark-trickery": {"track": 4}, "deabolik": {"offers": 0}, "devacurse": {"life": 2}}


@every_game
@pytest.mark.parametrize("bots", ["random", "easy", None])
def test_a_batch_is_gymnasiums_own_vector_of_single_games(game, bots):
    set_up, rng, finished = {"options": SHORT[game], "bots": bots}, random.Random(0), 0
    ours = research.vector_env(game, 3, **set_up)
    theirs = SyncVectorEnv(
        [lambda: research.gym_env(game, **set_up)] * 3, autoreset_mode=AutoresetMode.SAME_STEP
    )
    assert data_equivalence(ours.reset(seed=7), theirs.reset(seed=7), exact=True)
    while finished < 3:
        actions = np.array([pick(mask, rng) for mask in ours.action_masks()])
        (*got, infos), (*wanted, their_infos) = ours.step(actions), theirs.step(actions)
        assert all(map(np.array_equal, got, wanted))
        assert got[0] in ours.observation_space
        final, their_final = infos.pop("final_info", {}), their_infos.pop("final_info", {})
        assert all(np.array_equal(final[key], their_final[key]) for key in final)
        assert data_equivalence(infos, their_infos, exact=True)
        finished += got[2].sum()


def test_a_batch_keeps_no_history_of_its_games():
    batch = research.vector_env("deabolik", 2)
    batch.reset(seed=7)
    batch.step(batch.action_masks().argmax(axis=1))
    logs = [learner.episode.log for learner in batch._batch.learners]
    assert [(log.events, log.clues) for log in logs] == [([], [])] * 2


def test_one_bad_action_changes_no_game():
    batch, twin = (research.vector_env("dark-trickery", 3) for _ in range(2))
    masks, _ = batch.reset(seed=0)[1]["action_mask"], twin.reset(seed=0)
    good, bad = masks.argmax(axis=1), masked(masks[2])
    faults = [
        ([*good[:2], bad], f"In game 2 of the batch: Action {bad}, .* is masked"),
        (np.array([*good[:2], 87]), "In game 2 of the batch: There is no action 87"),
        (np.array([good[0], -1, good[2]]), "In game 1 of the batch: There is no action -1"),
        (good.astype(float), r"no action \d+\.0"),
        (good[:2], r"3 actions, one a game, not the shape \(2,\)"),
    ]
    for actions, fault in faults:
        with pytest.raises(grimdeck.MoveError, match=fault):
            batch.step(actions)
    assert data_equivalence(batch.step(good), twin.step(good), exact=True)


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
