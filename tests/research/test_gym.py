import pickle
import random

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import grimdeck
from grimdeck import research
from tests.research.tables import every_game, masked, pick

pytestmark = pytest.mark.filterwarnings("ignore:.*not having a spec")


def played(env, seed):
    rng, (_, info), over = random.Random(seed), env.reset(seed=seed), False
    while not over:
        assert np.array_equal(env.action_masks(), info["action_mask"])
        _, reward, over, _, info = env.step(pick(info["action_mask"], rng))
        assert over or reward == 0
    return reward, info


@every_game
@pytest.mark.parametrize("bots", ["random", "easy", None])
def test_gymnasium_accepts_it(game, bots):
    check_env(research.gym_env(game, bots=bots, render_mode="ansi"))


def test_gymnasium_accepts_a_game_from_outside(oh_hell):
    check_env(research.gym_env("oh-hell"))


def test_the_learner_is_rewarded_for_its_own_seat():
    env, seats = research.gym_env("devacurse", bots="random"), set()
    for seed in range(8):
        reward, info = played(env, seed)
        assert reward == info["score"] == grimdeck.load(env.match.record()).scores()[info["seat"]]
        seats.add(info["seat"])
    assert seats == {0, 1}
    with pytest.raises(grimdeck.MoveError, match="after the end of the game"):
        env.step(0)


def test_our_bots_play_their_own_game():
    env = research.gym_env("devacurse", bots="easy")
    assert [played(env, seed)[0] for seed in range(4)] == [0] * 4


def test_bots_go_round_from_the_learners_left():
    seats = {"left": set(), "right": set()}

    def noting(name):
        return lambda turn: seats[name].add(turn.seat) or turn.legal_moves[0]

    played(research.gym_env("dark-trickery", 3, bots=[noting("left"), noting("right")], seat=1), 0)
    assert seats == {"left": {2}, "right": {0}}


def test_a_masked_action_is_refused_unless_it_was_drawn_blind():
    env = research.gym_env("deabolik", bots="random")
    mask = env.reset(seed=0)[1]["action_mask"]
    before = env.match.record()
    for action in (masked(mask), env.action_space.sample(mask=1 - mask)):
        with pytest.raises(grimdeck.MoveError, match=f"Action {action}, .* is masked"):
            env.step(action)
    assert env.match.record() == before
    mask, blind = env.action_masks(), env.action_space.sample()
    assert mask[env.step(blind)[4].get("action", blind)]
    while not env.step(env.action_space.sample())[2]:
        pass
    assert grimdeck.load(env.match.record()).over


def test_it_can_be_sent_to_another_process():
    env = research.gym_env("devacurse", options={"life": 5}, bots="random")
    assert played(env, 1)[0] == played(twin := pickle.loads(pickle.dumps(env)), 1)[0]
    assert twin.match.record() == env.match.record()


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"bots": "eesy"}, "Did you mean easy"),
        ({"bots": ["easy", "easy"]}, "a list of 3 for the other seats, not 2"),
        ({"seat": 4}, "seat must be a whole number from 0 to 3"),
        ({"bots": None, "seat": 0}, "plays every seat"),
    ],
)
def test_bad_company_is_refused(given, fault):
    with pytest.raises(grimdeck.SetupError, match=fault):
        research.gym_env("dark-trickery", **given)


def test_a_bot_that_fails_is_reported_with_the_record():
    env = research.gym_env("devacurse", bots=lambda turn: "dance", seat=0)
    env.reset(seed=0)
    with pytest.raises(grimdeck.BotError, match="Unknown move 'dance'") as failure:
        env.step(env.codec.parse("keep"))
    assert failure.value.record["moves"] == [[0, "keep"]]
    with pytest.raises(grimdeck.MoveError, match="after a bot failed"):
        env.step(env.codec.parse("keep"))
