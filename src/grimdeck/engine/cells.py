"""The fields of an observation, and the cells that an encoding writes them into."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64, u64

from grimdeck.engine import packed_bytes
from grimdeck.engine.bits import ROW_SIZE, SET_SIZE, bit


@final
class Field:
    """A named part of the observation: `lines` lines of `width` cells, each from 0 to `high`."""

    def __init__(self, name: str, meaning: str, start: i64, lines: i64, width: i64, high: i64) -> None:
        self.start = start
        self.width = width
        self.high = high
        # The parts of a packed set, and of a packed row, that lie inside a line.
        self.set_mask = bit(min(width, i64(SET_SIZE))) - 1 if high > 0 else i64(0)
        self.row_mask = bit(8 * min(width, i64(ROW_SIZE))) - 1
        self.lines = lines
        self.name = name
        self.meaning = meaning


@final
class Cells:
    """Observations side by side, all 0 at first. Writing goes to the one that begins at `start`.

    A value is clipped to its field's range. A place outside the field, such as -1 for none, writes nothing,
    and nor does a 0. The methods that fill a line at once expect the cells that they set to be 0.
    """

    def __init__(self, size: i64, words: vec[u64] | None = None) -> None:
        self.words: Final = packed_bytes.zeros(size) if words is None else words
        self.start: i64 = 0
        self.size = size

    def copy(self) -> "Cells":
        # Unlike a slice, `extend` copies at the full speed of memory.
        return Cells(self.size, extend(vec[u64](), self.words))

    def at(self, index: i64) -> i64:
        return packed_bytes.load(self.words, self.start + index)

    def put(self, field: Field, value: i64, place: i64 = 0, line: i64 = 0) -> None:
        if value > 0:  # By itself this is inlined, which spares most calls.
            self._put(field, value, place, line)

    def add(self, field: Field, place: i64, line: i64 = 0) -> None:
        """Count one more at a place."""
        if 0 <= place < field.width:
            packed_bytes.increment(self.words, self._start_of(field, line) + place, field.high)

    def add_all(self, field: Field, items: vec[i64], places: vec[i64], line: i64) -> None:
        """Count one more for each item, at the place that `places` gives it."""
        first = self._start_of(field, line)
        for item in items:
            packed_bytes.increment(self.words, first + places[item], field.high)

    def put_set(self, field: Field, members: i64, line: i64 = 0) -> None:
        """Fill a line with a 1 for each member of a packed set."""
        first, members = self._start_of(field, line), members & field.set_mask
        if field.width <= 8:
            packed_bytes.merge(self.words, first, packed_bytes.of_bits(members))
        elif members:
            packed_bytes.merge_set(self.words, first, members, field.width)

    def put_row(self, field: Field, row: i64, line: i64 = 0) -> None:
        """Fill the start of a line with a packed row."""
        eight = packed_bytes.clipped(u64(row & field.row_mask), field.high)
        packed_bytes.merge(self.words, self._start_of(field, line), eight)

    def put_words(self, field: Field, words: vec[u64], first: i64, line: i64) -> None:
        """Fill a line with the packed bytes from a word on. The rest of their last word must be 0."""
        start, count = self._start_of(field, line), packed_bytes.words_for(field.width)
        packed_bytes.merge_words(self.words, start, words, first, count, field.high)

    def clear(self, first: Field, last: Field) -> None:
        """Empty two fields, and all those between them."""
        packed_bytes.clear(self.words, self._start_of(first, 0), self._start_of(last, last.lines))

    def clear_line(self, field: Field, line: i64) -> None:
        packed_bytes.clear(self.words, self._start_of(field, line), self._start_of(field, line + 1))

    def _put(self, field: Field, value: i64, place: i64, line: i64) -> None:
        if 0 <= place < field.width:
            packed_bytes.store(self.words, self._start_of(field, line) + place, min(value, field.high))

    def _start_of(self, field: Field, line: i64) -> i64:
        return self.start + field.start + line * field.width
