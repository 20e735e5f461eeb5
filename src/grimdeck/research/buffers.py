"""The arrays that a batch's step reads and writes. Workers share them through one memory-mapped file."""

from math import prod
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from grimdeck.research.codec import Codec

_ALIGNMENT = 64


class Buffers:
    """Each has a row for each game."""

    def __init__(self, codec: Codec, games: int, dtype: DTypeLike, path: Path | None = None) -> None:
        """The file at `path` is made if it is not there."""
        shapes: list[tuple[tuple[int, ...], DTypeLike]] = [
            ((games,), np.int64),
            ((games,), np.int64),
            ((games,), np.bool_),
            ((games,), np.float32),
            ((games,), np.float32),
            ((games, codec.players), np.float32),
            ((games, codec._action_count), np.int8),
            ((games, codec.size), dtype),
            ((games, codec.size), np.uint8),
        ]
        sizes = [prod(shape) * np.dtype(kind).itemsize for shape, kind in shapes]
        starts = np.cumsum([0, *(size + -size % _ALIGNMENT for size in sizes)]).tolist()
        memory = np.zeros(starts[-1], np.uint8) if path is None else _mapped(path, starts[-1])
        arrays: list[NDArray[Any]] = [
            memory[start : start + size].view(kind).reshape(shape)
            for (shape, kind), start, size in zip(shapes, starts, sizes, strict=False)
        ]
        self.actions, self.seats, self.ended, self.rewards, self.scores, self.all_rewards = arrays[:6]
        self.masks, self.observations, self.last_observations = arrays[6:]

    def rows(self, games: range) -> "Buffers":
        """A view of some games' rows."""
        part = object.__new__(Buffers)
        vars(part).update({name: array[games.start : games.stop] for name, array in vars(self).items()})
        return part


def _mapped(path: Path, size: int) -> NDArray[np.uint8]:
    return np.asarray(np.memmap(path, np.uint8, "r+" if path.exists() else "w+", shape=size))
