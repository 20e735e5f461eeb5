"""The legal actions of one question, collected in a reusable buffer to avoid allocation."""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from grimdeck.engine.bits import lowest, size, without_lowest
from grimdeck.engine.chance import Chance

_INITIAL_SIZE: Final = 32
# Python caches int objects only up to 256, and allocating one costs more than finding a move.
_BOXED: Final[list[object]] = list(range(4096))


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Menu:
    """It keeps its buffer when it is cleared, so that one menu serves a whole playout."""

    def __init__(self) -> None:
        self.count: i64 = 0
        self._buffer = vec[i64]([0] * _INITIAL_SIZE)

    def clear(self) -> None:
        self.count = 0

    def add(self, action: i64) -> None:
        count = self.count
        if count < len(self._buffer):
            self._buffer[count] = action
        else:
            self._buffer = append(self._buffer, action)
        self.count = count + 1

    def add_each(self, action: i64, shift: i64, members: i64) -> None:
        """The action once for each member of a packed set, which is added to it `shift` bits up."""
        count = self.count
        self.count += size(members)
        while len(self._buffer) < self.count:
            self._buffer = append(self._buffer, 0)
        room = self._buffer
        while members:
            room[count] = action + (lowest(members) << shift)
            count, members = count + 1, without_lowest(members)

    def at(self, place: i64) -> i64:
        return self._buffer[place]

    def pick(self, chance: Chance) -> i64:
        if not self.count:
            raise IndexError("A seat is asked, but has no legal action.")
        return self._buffer[chance.below(self.count)]

    def listed(self) -> list[int]:
        actions: list[Any] = [_boxed(action) for action in self._buffer[: self.count]]
        return actions

    def release(self) -> None:
        """Leave it for the next `borrow_menu`."""
        self.clear()
        _POOL.spare = self


@final
class _MenuPool:
    def __init__(self) -> None:
        self.spare: Menu | None = None


_POOL: Final = _MenuPool()


def borrow_menu() -> Menu:
    """An empty menu. Allocating its buffer costs more than filling it."""
    # The interpreter's lock keeps this swap whole, since it has no call or jump. A free-threaded Python
    # would need a pool for each thread.
    menu, _POOL.spare = _POOL.spare, None
    return Menu() if menu is None else menu


def _boxed(action: i64) -> Any:
    if action < len(_BOXED):
        return _BOXED[action]
    return action
