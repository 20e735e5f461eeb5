"""The legal actions of one question, gathered without making an object for each."""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from grimdeck.engine.bits import lowest, size, without_lowest
from grimdeck.engine.chance import Chance

_USUAL_SIZE: Final = 32
# Python keeps an object ready only for the numbers up to 256, and making one costs more than finding a move.
_READY: Final[list[object]] = list(range(4096))


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Menu:
    """It keeps its room when it is cleared, so that one menu serves a whole playout."""

    def __init__(self) -> None:
        self.count: i64 = 0
        self._room = vec[i64]([0] * _USUAL_SIZE)

    def clear(self) -> None:
        self.count = 0

    def add(self, action: i64) -> None:
        count = self.count
        if count < len(self._room):
            self._room[count] = action
        else:
            self._room = append(self._room, action)
        self.count = count + 1

    def add_each(self, action: i64, shift: i64, members: i64) -> None:
        """The action once for each member of a packed set, which goes `shift` bits up in it."""
        count = self.count
        self.count += size(members)
        while len(self._room) < self.count:
            self._room = append(self._room, 0)
        room = self._room
        while members:
            room[count] = action | lowest(members) << shift
            count, members = count + 1, without_lowest(members)

    def pick(self, chance: Chance) -> i64:
        if not self.count:
            raise IndexError("A seat is asked, but has no legal action.")
        return self._room[chance.below(self.count)]

    def listed(self) -> list[int]:
        actions: list[Any] = [_as_object(action) for action in self._room[: self.count]]
        return actions

    def hand_back(self) -> None:
        """Leave it for the next `borrow_menu`."""
        self.clear()
        _SHELF.spare = self


@final
class _Shelf:
    def __init__(self) -> None:
        self.spare: Menu | None = None


_SHELF: Final = _Shelf()


def borrow_menu() -> Menu:
    """An empty menu. Making its room anew costs more than filling it."""
    # The interpreter's lock keeps this swap whole, since it has no call or jump. A free-threaded Python
    # would need a shelf for each thread.
    menu, _SHELF.spare = _SHELF.spare, None
    return Menu() if menu is None else menu


def _as_object(action: i64) -> Any:
    if action < len(_READY):
        return _READY[action]
    return action
