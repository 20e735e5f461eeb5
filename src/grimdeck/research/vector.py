"""Many games as one Gymnasium vector environment, stepped by one compiled call in each process."""

from collections.abc import Mapping
from copy import deepcopy
from functools import partial
from itertools import chain
from multiprocessing import current_process
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import DTypeLike, NDArray

from grimdeck.engine.chance import SEED_BITS, check_seed
from grimdeck.engine.errors import MoveError, SetupError, quoted
from grimdeck.engine.validation import check_int, require
from grimdeck.research.scenario import Scenario, scenario_of
from grimdeck.research.seating import Bots, Seating, check_seating
from grimdeck.research.shard import in_game
from grimdeck.research.shard_pool import ShardPool
from grimdeck.research.spaces import state_space_of

MAX_GAMES = 65_536
MAX_WORKERS = 256
_MODES = (AutoresetMode.SAME_STEP, AutoresetMode.NEXT_STEP)
_UNFINISHED = "The last call did not finish, as after Ctrl-C or a bot's error. Call reset()."


def vector_env(
    game: str,
    num_envs: int,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    bots: Bots = "random",
    seat: int | None = None,
    *,
    position: Mapping[str, Any] | None = None,
    field: Any = None,
    autoreset_mode: AutoresetMode | str = AutoresetMode.SAME_STEP,
    dtype: DTypeLike = np.float32,
    copy: bool = True,
    workers: int = 1,
) -> "BatchEnv":
    """`num_envs` of `gym_env`'s games side by side, shared among `workers` processes, this one included.

    With `copy=False`, every step writes its observations and masks into the same two arrays.
    """
    scenario = scenario_of(game, players, options, position, field)
    seating = check_seating(scenario, bots, seat, recorded=False)
    games = check_int("num_envs", num_envs, 1, MAX_GAMES)
    workers = check_int("workers", workers, 1, min(games, MAX_WORKERS))
    require(
        workers == 1 or not current_process().daemon,
        "A daemon process, such as a Pool's worker, cannot start processes, so workers must be 1 here.",
    )
    require(isinstance(copy, bool), f"copy must be True or False, not {quoted(copy)}.")
    return BatchEnv(scenario, seating, games, _check_mode(autoreset_mode), _check_dtype(dtype), copy, workers)


def _check_mode(given: object) -> AutoresetMode:
    for mode in _MODES:
        if isinstance(given, AutoresetMode | str) and given in (mode, mode.value):
            return mode
    raise SetupError(f'autoreset_mode must be "SameStep" or "NextStep", not {quoted(given)}.')


def _check_dtype(given: object) -> np.dtype[Any]:
    for dtype in (np.float32, np.uint8):
        if isinstance(given, type | np.dtype | str) and given in (dtype, dtype.__name__):
            return np.dtype(dtype)
    raise SetupError(f"dtype must be float32 or uint8, not {quoted(given)}.")


def _unpickled(settings: tuple[Any, ...], workers: int) -> "BatchEnv":
    """A Pool's worker cannot start processes, so it plays every game itself, with the same results."""
    scenario, seating, num_envs, mode, dtype, copy = settings
    return BatchEnv(
        scenario, seating, num_envs, mode, dtype, copy, 1 if current_process().daemon else workers
    )


class BatchEnv(VectorEnv[NDArray[Any], Any, NDArray[Any]]):
    def __init__(
        self,
        scenario: Scenario,
        seating: Seating,
        num_envs: int,
        mode: AutoresetMode,
        dtype: np.dtype[Any],
        copy: bool,
        workers: int,
    ) -> None:
        self._settings = scenario, seating, num_envs, mode, dtype, copy
        self.codec = codec = scenario.codec
        self.num_envs = num_envs
        self.metadata = {"autoreset_mode": mode}
        self.single_action_space = spaces.Discrete(codec._action_count)
        self.single_observation_space = spaces.Box(0, codec.high.astype(dtype), dtype=dtype.type)
        self.single_state_space = state_space_of(codec)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self._scenario, self._copy, self._next_step = scenario, copy, mode is AutoresetMode.NEXT_STEP
        self._dtype = dtype
        written = np.uint8 if copy else dtype  # A copy converts them as it goes.
        self._new_pool = partial(ShardPool, codec, seating, self._next_step, num_envs, written, workers)
        self._start_pool()
        self._everyone, self._nobody = np.ones(num_envs, np.bool_), np.zeros(num_envs, np.bool_)
        self._cannot_step: str | None = "No games have been dealt. Call reset() first."

    def __reduce__(self) -> tuple[Any, ...]:
        has_games = not (self.closed or self._cannot_step or self._pool.interrupted)
        learners = list(chain(*self._pool.call_all("learners"))) if has_games else None
        return _unpickled, (self._settings, len(self._pool.shares)), learners

    def __copy__(self) -> "BatchEnv":
        return deepcopy(self)

    def __setstate__(self, learners: list[object]) -> None:
        self._play("resume", learners)

    def reset(
        self, *, seed: int | list[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Game N is seeded with `seed + N`, or from a list. `options` hold until the next reset."""
        self._require_open()
        require(
            not isinstance(options, Mapping) or "reset_mask" not in options,
            "Games start anew by themselves, so there is no reset_mask.",
        )
        scenario, seeds = self._scenario.changed_by(options), self._seeds(seed)
        if self._pool.interrupted and len(self._pool.shares) > 1:
            self._pool.close()
            self._start_pool()
        self._play("reset", seeds, scenario)
        return self._report()

    def step(
        self, actions: Any
    ) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Raises `MoveError`, and changes no game, if any action is masked or out of range."""
        self._require_games()
        self._buffers.actions[:] = self._as_numbers(actions)
        self._pool.check_actions()
        self._cannot_step = _UNFINISHED
        self._pool.step()
        self._cannot_step = None
        (observations, infos), buffers = self._report(), self._buffers
        ended = buffers.ended
        infos["rewards"], infos["_rewards"] = buffers.all_rewards.copy(), ended.copy()
        if over := ended.nonzero()[0].tolist():
            score = {"score": buffers.scores.copy(), "_score": ended.copy()}
            infos |= score if self._next_step else self._final_infos(over, score)
        return observations, buffers.rewards.copy(), ended.copy(), self._nobody.copy(), infos

    def action_masks(self) -> NDArray[np.bool_]:
        self._require_games()
        return (self._masks.copy() if self._copy else self._masks).view(np.bool_)

    def state(self) -> NDArray[np.float32]:
        """For each game, every seat's observation in seat order, for a centralised critic."""
        self._require_games()
        return np.concatenate(self._pool.call_all("states"), dtype=np.float32)

    def close_extras(self, **kwargs: Any) -> None:
        self._pool.close()

    def _start_pool(self) -> None:
        self._pool = self._new_pool()
        self._buffers = self._pool.buffers
        self._masks = self._buffers.masks.view()
        self._masks.flags.writeable = False  # A step clears only the cells that the last one set.

    def _play(self, method: str, *arguments: Any) -> None:
        self._cannot_step = _UNFINISHED
        self._pool.call_all(method, *arguments)
        self._cannot_step = None

    def _report(self) -> tuple[NDArray[Any], dict[str, Any]]:
        observations = self._buffers.observations
        # Beside each key, Gymnasium wants one that says which games have it.
        infos = {
            "action_mask": self._masks.copy() if self._copy else self._masks,
            "_action_mask": self._everyone.copy(),
            "seat": self._buffers.seats.copy(),
            "_seat": self._everyone.copy(),
        }
        return observations.astype(self._dtype) if self._copy else observations, infos

    def _final_infos(self, over: list[int], score: dict[str, Any]) -> dict[str, Any]:
        observations, ended = np.empty(self.num_envs, object), self._buffers.ended
        for game in over:
            observations[game] = self._buffers.last_observations[game].astype(self._dtype)
        final = {"rewards": self._buffers.all_rewards.copy(), "_rewards": ended.copy(), **score}
        return {
            "final_obs": observations,
            "_final_obs": ended.copy(),
            "final_info": final,
            "_final_info": ended.copy(),
        }

    def _seeds(self, given: object) -> list[int | None]:
        if given is None:
            return [None] * self.num_envs
        if isinstance(given, list | tuple):
            require(len(given) == self.num_envs, f"Give one seed, or {self.num_envs}, not {len(given)}.")
            return [check_seed(seed) for seed in given]
        first = check_seed(given)
        return [(first + place) % 2**SEED_BITS for place in range(self.num_envs)]

    def _as_numbers(self, actions: Any) -> Any:
        array = np.asarray(actions, object if isinstance(actions, (list, tuple)) else None)
        if array.shape != (self.num_envs,):
            raise MoveError(f"A step takes {self.num_envs} actions, one a game, not the shape {array.shape}.")
        if array.dtype.kind == "i":
            return array
        return [self._check_number(place, action) for place, action in enumerate(array.tolist())]

    def _check_number(self, place: int, action: object) -> int:
        try:
            return 0 if self._next_step and self._buffers.ended[place] else self.codec._check_number(action)
        except MoveError as error:
            raise in_game(place, error) from None

    def _require_games(self) -> None:
        self._require_open()
        if self._cannot_step or self._pool.interrupted:
            raise MoveError(self._cannot_step or _UNFINISHED)

    def _require_open(self) -> None:
        if self.closed:
            raise MoveError("This batch has been closed.")
        self._pool.check_process()
