"""The default encoding, by feature hashing: each fact of the seat's view and memory is hashed to a cell."""

from collections.abc import Callable
from typing import Any, Final, final
from zlib import crc32

from mypy_extensions import i64

from grimdeck.engine.audience import only
from grimdeck.engine.cells import Cells
from grimdeck.engine.encoding import Encoding
from grimdeck.engine.log import Json
from grimdeck.engine.memory import Memory
from grimdeck.engine.packed_bytes import HIGHEST
from grimdeck.engine.state import State

ACTION_LIMIT: Final = 1 << 16
_CELLS: Final = 1024


@final
class HashedView(Encoding[State]):
    """Its actions are the numbers below `ACTION_LIMIT` that the sample state can spell."""

    def __init__(self, view_of: Callable[[Any, int], Json], sample: State) -> None:
        super().__init__([action for action in range(ACTION_LIMIT) if sample.spelling_of(action) is not None])
        self.view_of = view_of
        self.view = self.field("view", "How many facts of the seat's view hash here.", _CELLS, high=HIGHEST)
        self.holds = self.field(
            "holds", "By zone and kind of card: how many it surely holds.", _CELLS, high=HIGHEST
        )
        self.may_hold = self.field("may_hold", "By zone and kind of card: whether it may hold one.", _CELLS)

    def observe(self, state: State, seat: i64, memory: Memory, cells: Cells, /) -> None:
        self._add_facts("", self.view_of(state, only(seat)), cells)
        for zone in range(memory.zones):
            for kind in range(memory.kinds):
                place = (zone * memory.kinds + kind) % _CELLS
                if least := memory.least(zone, kind):
                    cells.put(self.holds, least, place)
                if memory.most(zone, kind) > 0:
                    cells.put(self.may_hold, 1, place)

    def _add_facts(self, path: str, value: object, cells: Cells) -> None:
        if isinstance(value, dict):
            for key, part in value.items():
                self._add_facts(f"{path}/{key}", part, cells)
        elif isinstance(value, (list, tuple)):
            for place, part in enumerate(value):
                self._add_facts(f"{path}/{place}", part, cells)
                # A card in a hand is the same fact wherever it lies.
                if isinstance(part, str):
                    self._add_facts(path, part, cells)
        elif value is not None:
            cells.add(self.view, crc32(f"{path}={value!r}".encode()) % _CELLS)
