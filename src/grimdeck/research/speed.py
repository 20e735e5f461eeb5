"""Random play through each environment, beside PettingZoo's own Texas hold'em, for the bench to time."""

from collections.abc import Callable
from random import Random
from typing import Any

import numpy as np
from pettingzoo.classic.rlcard_envs import texas_holdem

from grimdeck.research.aec import env
from grimdeck.research.vector import vector_env

BATCH = 256
STEPS = 500

Measure = Callable[[], int]
"""Takes some steps, each with its observation and mask, and says how many."""


def yardstick() -> Measure:
    return _aec_loop(texas_holdem.env())


def stepping(game: str) -> Measure:
    return _aec_loop(env(game))


def stepping_a_batch(game: str, bots: str | None = None) -> Measure:
    """With no bots a step is one move, as in the others. Bots' moves are timed, but not counted."""
    batch, rng = vector_env(game, BATCH, bots=bots), np.random.default_rng(0)
    masks = batch.reset(seed=0)[1]["action_mask"]
    # Each game takes its legal action of highest priority. Drawing new ones would cost as much as the step.
    priorities = rng.integers(1, 128, (2 * BATCH, masks.shape[1]), np.int8)

    def measure() -> int:
        nonlocal masks
        actions = (masks * priorities[rng.integers(BATCH) :][:BATCH]).argmax(axis=1)
        masks = batch.step(actions)[-1]["action_mask"]
        return BATCH

    return measure


def _aec_loop(aec_env: Any) -> Measure:
    """PettingZoo's usual loop. The steps that retire the agents count too, which favours short games."""
    uniform = Random(0).random
    aec_env.reset(seed=0)

    def measure() -> int:
        for _ in range(STEPS):
            if not aec_env.agents:
                aec_env.reset()
            seen, _, ended, cut_short, _ = aec_env.last()
            legal = seen["action_mask"].nonzero()[0]
            aec_env.step(None if ended or cut_short else int(legal[int(uniform() * len(legal))]))
        return STEPS

    return measure
