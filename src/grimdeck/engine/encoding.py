"""A game as numbers, for machine learning: a fixed list of actions, and an observation vector."""

from typing import Any, Final, Generic, TypeVar

from mypy_extensions import i64, mypyc_attr

from grimdeck.engine.action_index import ActionIndex
from grimdeck.engine.cells import Cells, Field
from grimdeck.engine.log import Log
from grimdeck.engine.memory import Memory
from grimdeck.engine.packed_bytes import HIGHEST
from grimdeck.engine.state import State

S = TypeVar("S", bound=State)

_NO_MEMORY: Final = Memory()


@mypyc_attr(allow_interpreted_subclasses=True)
class Encoding(Generic[S]):
    """The encoding of one set-up. A subclass declares its fields, and fills them in `observe`.

    `actions` lists every action that can ever be legal, and a learner knows each by its place there.
    Trained policies depend on both, so any change to either raises `version`. An encoding that never
    reads its `Memory` may say that it `remembers` nothing, and its games then need no log.
    """

    def __init__(self, actions: list[int] | ActionIndex, version: int = 1, remembers: bool = True) -> None:
        self.action_index: Final = actions if isinstance(actions, ActionIndex) else ActionIndex(actions)
        self.actions = self.action_index.actions
        self.version = version
        self.remembers = remembers
        self.fields: list[Field] = []
        self.size: i64 = 0
        self.has_minor_actions = False
        """Whether some actions change so little that a batch should update its cells, not write them anew."""

    def field(self, name: str, meaning: str, width: i64 = 1, lines: i64 = 1, high: i64 = 1) -> Field:
        """Add a field after those so far."""
        field = Field(name, meaning, self.size, lines, width, min(high, i64(HIGHEST)))
        self.fields.append(field)
        self.size += lines * width
        return field

    def observe(self, state: S, seat: i64, memory: Memory, cells: Cells, /) -> None:
        """Write what the seat knows. The state holds every secret, so read only what its view would show."""
        raise NotImplementedError

    def observe_into(self, state: S, seat: i64, log: Log | None, cells: Cells, /) -> None:
        """`observe`, with what the seat remembers by a log."""
        self.observe(state, seat, self.memory_of(state, seat, log), cells)

    def memory_of(self, state: S, seat: i64, log: Log | None, /) -> Memory:
        return log.memory_of(seat, state.players) if self.remembers and log is not None else _NO_MEMORY

    def is_minor(self, state: S, action: i64, /) -> bool:
        """Whether a legal action, which is yet to be taken, will change only what `update_cells` rewrites."""
        return False

    def update_cells(self, state: S, seat: i64, log: Log | None, cells: Cells, /) -> None:
        """`observe_into` the cells of an earlier observation, if there were only minor actions since."""
        raise NotImplementedError

    def number_of(self, action: i64, /) -> i64:
        """An action's place in `actions`, or -1."""
        return self.action_index.number_of(action)

    def action_of(self, number: i64, /) -> i64:
        """The action at a place in `actions`, or -1 if it names a card that this table lacks."""
        return self.action_index.action_of(number)

    def for_table(self, rules: Any, /) -> "Encoding[S]":
        """The encoding of a whole card pool, as it applies to a table that has only some of the cards."""
        return self
