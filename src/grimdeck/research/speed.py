"""Uniform play through each environment, beside PettingZoo's own Texas hold'em, for the bench to time."""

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
    return _taking_turns(texas_holdem.env())


def stepping(game: str) -> Measure:
    return _taking_turns(env(game))


def stepping_a_batch(game: str) -> Measure:
    """Only the learner's moves count, though `random` moves in the other seats within the same time."""
    batch, luck = vector_env(game, BATCH), np.random.default_rng(0)
    batch.reset(seed=0)
    masks = batch.action_masks()

    def measure() -> int:
        nonlocal masks
        games, actions = np.divmod(np.flatnonzero(masks), masks.shape[1])
        counts = np.bincount(games)
        masks = batch.step(actions[counts.cumsum() - 1 - luck.integers(counts)])[-1]["action_mask"].view(
            np.bool_
        )
        return BATCH

    return measure


def _taking_turns(turns: Any) -> Measure:
    """PettingZoo's usual loop. The steps that retire the agents count too, which favours short games."""
    uniform = Random(0).random
    turns.reset(seed=0)

    def measure() -> int:
        for _ in range(STEPS):
            if not turns.agents:
                turns.reset()
            seen, _, ended, cut_short, _ = turns.last()
            legal = seen["action_mask"].nonzero()[0]
            turns.step(None if ended or cut_short else int(legal[int(uniform() * len(legal))]))
        return STEPS

    return measure
