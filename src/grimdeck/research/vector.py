"""Many games as one Gymnasium vector environment, all stepped by one compiled call."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from grimdeck.engine.chance import SEED_BITS, check_seed
from grimdeck.engine.encoding import Cells
from grimdeck.engine.errors import MoveError
from grimdeck.engine.validation import check_int, require
from grimdeck.research.codec import Codec, Observation, as_bytes, as_mask, as_observation
from grimdeck.research.seating import Bots, Seating, check_seating
from grimdeck.research.stepping.batch import Batch, FinishedGame

MAX_GAMES = 65_536


def vector_env(
    game: str,
    num_envs: int,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    bots: Bots = "random",
    seat: int | None = None,
) -> "BatchEnv":
    """`num_envs` of `gym_env`'s games side by side. One that ends is dealt anew in the same step."""
    seating = check_seating(Codec(game, players, options), bots, seat)
    return BatchEnv(seating, check_int("num_envs", num_envs, 1, MAX_GAMES))


class BatchEnv(VectorEnv[Observation, Any, NDArray[Any]]):
    def __init__(self, seating: Seating, num_envs: int) -> None:
        self.codec = seating.codec
        self.num_envs = num_envs
        self.metadata = {"autoreset_mode": AutoresetMode.SAME_STEP}
        self.single_action_space = spaces.Discrete(len(self.codec.moves))
        self.single_observation_space = spaces.Box(0, self.codec.high, dtype=np.float32)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self._seating = seating
        self._batch: Batch | None = None

    def reset(
        self, *, seed: int | list[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Game N is seeded with `seed + N`, as in Gymnasium's own vector environments, or from a list."""
        require(
            "reset_mask" not in (options or {}), "Games start anew by themselves, so there is no reset_mask."
        )
        if seed is None and self._batch is not None:
            learners = self._batch.learners
            for learner in learners:
                learner.next_game()
        else:
            learners = [self._seating.learner(each, recorded=False) for each in self._seeds(seed)]
        self._batch = Batch(learners)
        return self._report(self._batch)

    def step(
        self, actions: Any
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Raises `MoveError`, and changes no game, if any action is masked or out of range."""
        batch, numbers = self._require_batch(), self._check_numbers(actions)
        if (place := batch.step(numbers)) >= 0:
            learner = batch.learners[place]
            try:
                self.codec._refuse(learner.episode, learner.seat, numbers[place])
            except MoveError as error:
                raise MoveError(f"In game {place} of the batch: {error}") from None
        observations, infos = self._report(batch)
        rewards, ended = np.zeros(self.num_envs, np.float32), np.zeros(self.num_envs, np.bool_)
        if finished := batch.finished:
            ended[[game.place for game in finished]] = True
            rewards[ended] = [game.rewards[game.seat] for game in finished]
            infos |= self._final_infos(finished, ended)
        return observations, rewards, ended, np.zeros(self.num_envs, np.bool_), infos

    def action_masks(self) -> NDArray[np.bool_]:
        return as_mask(self._require_batch().masks).reshape(self.num_envs, -1).view(np.bool_)

    def _report(self, batch: Batch) -> tuple[Observation, dict[str, Any]]:
        # Beside each key, Gymnasium wants one that says which games have it.
        infos = {
            "action_mask": as_mask(batch.masks).reshape(self.num_envs, -1),
            "_action_mask": np.ones(self.num_envs, np.bool_),
            "seat": as_bytes(batch.seats).astype(np.int64),
            "_seat": np.ones(self.num_envs, np.bool_),
        }
        return as_observation(batch.observations).reshape(self.num_envs, -1), infos

    def _final_infos(self, finished: list[FinishedGame], ended: NDArray[np.bool_]) -> dict[str, Any]:
        cells = Cells(len(finished) * self.codec.size)
        for game in finished:
            game.episode.observe(game.seat, cells)
            cells.start += self.codec.size
        observations = np.empty(self.num_envs, object)
        observations[ended] = np.fromiter(as_observation(cells).reshape(len(finished), -1), object)
        rewards = np.zeros((self.num_envs, self.codec.players), np.float32)
        rewards[ended] = [game.rewards for game in finished]
        scores = np.zeros(self.num_envs, np.float32)
        scores[ended] = [game.episode.state.scores()[game.seat] for game in finished]
        final = {"rewards": rewards, "_rewards": ended.copy(), "score": scores, "_score": ended.copy()}
        return {
            "final_obs": observations,
            "_final_obs": ended.copy(),
            "final_info": final,
            "_final_info": ended.copy(),
        }

    def _seeds(self, given: object) -> list[int]:
        if isinstance(given, list | tuple):
            require(len(given) == self.num_envs, f"Give one seed, or {self.num_envs}, not {len(given)}.")
            return [check_seed(seed) for seed in given]
        first = check_seed(given)
        return [(first + place) % 2**SEED_BITS for place in range(self.num_envs)]

    def _check_numbers(self, actions: object) -> list[int]:
        array = np.asarray(actions, object if isinstance(actions, list | tuple) else None)
        if array.shape != (self.num_envs,):
            raise MoveError(f"A step takes {self.num_envs} actions, one a game, not the shape {array.shape}.")
        numbers = array.tolist()
        return numbers if array.dtype.kind in "iu" else [self.codec._check_number(each) for each in numbers]

    def _require_batch(self) -> Batch:
        if self._batch is None:
            raise MoveError("No games have been dealt. Call reset() first.")
        return self._batch
