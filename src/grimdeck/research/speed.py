"""Random play through each environment, beside PettingZoo's own Texas hold'em, for the bench to time."""

import time
from collections.abc import Callable
from random import Random
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from pettingzoo.classic.rlcard_envs import texas_holdem

from grimdeck.research.aec import env
from grimdeck.research.vector import vector_env

T = TypeVar("T")

BATCH = 256
STEPS = 500
IN_PLACE: dict[str, Any] = {"dtype": np.uint8, "copy": False}

Measure = Callable[[], int]
"""Takes some steps, each with its observation and mask, and says how many."""


def yardstick() -> Measure:
    return _aec_loop(texas_holdem.env())


def stepping(game: str) -> Measure:
    return _aec_loop(env(game))


class Stopwatch:
    """A clock that can leave some work out."""

    def __init__(self, clock: Callable[[], float] = time.thread_time) -> None:
        self._clock = clock
        self._left_out = 0.0

    def __call__(self) -> float:
        return self._clock() - self._left_out

    def leave_out(self, work: Callable[[], T]) -> T:
        began = self._clock()
        result = work()
        self._left_out += self._clock() - began
        return result


def stepping_a_batch(game: str, stopwatch: Stopwatch, games: int = BATCH, **settings: Any) -> Measure:
    """With no bots a step is one move, as in the others. Bots' moves are timed, but not counted."""
    batch, rng = vector_env(game, games, **settings), np.random.default_rng(0)
    masks = batch.reset(seed=0)[1]["action_mask"]

    def measure() -> int:
        nonlocal masks
        actions = stopwatch.leave_out(lambda: random_actions(masks, rng))
        masks = batch.step(actions)[-1]["action_mask"]
        return games

    return measure


def random_actions(masks: NDArray[np.int8], rng: np.random.Generator) -> NDArray[np.int64]:
    """A uniform pick from each row."""
    games, actions = np.divmod(np.flatnonzero(masks.view(np.bool_)), masks.shape[1])
    counts = np.bincount(games)
    return np.asarray(actions[counts.cumsum() - counts + rng.integers(counts)], np.int64)


def _aec_loop(aec_env: Any) -> Measure:
    """PettingZoo's usual loop. The steps that retire the agents count too, which favours short games."""
    uniform = Random(0).random
    aec_env.reset(seed=0)

    def measure() -> int:
        for _ in range(STEPS):
            if not aec_env.agents:
                aec_env.reset()
            seen, _, ended, cut_short, _ = aec_env.last()
            legal = seen["action_mask"].view(np.bool_).nonzero()[0]
            aec_env.step(None if ended or cut_short else int(legal[int(uniform() * len(legal))]))
        return STEPS

    return measure
