"""A game as numbers, for machine learning: a fixed list of actions, and an observation vector."""

from typing import Final, Generic, TypeVar, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8

from grimdeck.engine.bits import lowest, without_lowest
from grimdeck.engine.memory import Memory
from grimdeck.engine.state import State

S = TypeVar("S", bound=State)

HIGHEST: Final = 255


@final
class Field:
    """A named part of the observation: `lines` lines of `width` cells, each from 0 to `high`."""

    def __init__(self, name: str, meaning: str, start: i64, lines: i64, width: i64, high: i64) -> None:
        self.name = name
        self.meaning = meaning
        self.start = start
        self.lines = lines
        self.width = width
        self.high = high


@final
class Cells:
    """Observations side by side, all 0 at first. Writing goes to the one that begins at `start`.

    A value is clipped to its field's range. A place outside the field, such as -1 for none, writes nothing.
    """

    def __init__(self, size: i64) -> None:
        self.values = vec[u8]([0] * size)
        self.start: i64 = 0

    def put(self, field: Field, value: i64, place: i64 = 0, line: i64 = 0) -> None:
        if value > 0 and 0 <= place < field.width:
            self.values[self._at(field, place, line)] = u8(min(value, field.high))

    def add(self, field: Field, place: i64, line: i64 = 0) -> None:
        """Count one more at a place."""
        if 0 <= place < field.width:
            self.put(field, i64(self.values[self._at(field, place, line)]) + 1, place, line)

    def add_each(self, field: Field, members: i64, line: i64 = 0) -> None:
        """Count one more at each member of a packed set."""
        while members:
            self.add(field, lowest(members), line)
            members = without_lowest(members)

    def _at(self, field: Field, place: i64, line: i64) -> i64:
        return self.start + field.start + line * field.width + place


@mypyc_attr(allow_interpreted_subclasses=True)
class Encoding(Generic[S]):
    """The encoding of one set-up. A subclass declares its fields, and fills them in `observe`.

    `actions` lists every action that can ever be legal, and a learner knows each by its place there.
    Trained policies depend on both, so any change to either raises `version`. An encoding that never
    reads its `Memory` may say that it `remembers` nothing, and its games then need no log.
    """

    def __init__(self, actions: list[int], version: int = 1, remembers: bool = True) -> None:
        self.actions = actions
        self.numbers = {action: number for number, action in enumerate(actions)}
        self.version = version
        self.remembers = remembers
        self.fields: list[Field] = []
        self.size: i64 = 0

    def field(self, name: str, meaning: str, width: i64 = 1, lines: i64 = 1, high: i64 = 1) -> Field:
        """Add a field after those so far."""
        field = Field(name, meaning, self.size, lines, width, min(high, i64(HIGHEST)))
        self.fields.append(field)
        self.size += lines * width
        return field

    def observe(self, state: S, seat: i64, memory: Memory, cells: Cells, /) -> None:
        """Write what the seat knows. The state holds every secret, so read only what its view would show."""
        raise NotImplementedError
