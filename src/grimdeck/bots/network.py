"""A small neural network that rates a position or a move from sparse binary features, like NNUE.

Each feature adds a row of weights to sixteen hidden units. Weights are integers, so a seed repeats a bot's
move on any machine, and four are packed in a word, so a feature costs four additions.
"""

from importlib.resources import files
from math import sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

UNITS: Final = 16
ONE: Final = 200  # The whole number that stands for a weight of 1.

_LANE_BITS: Final = 15
_LANE: Final = (1 << _LANE_BITS) - 1
# A unit is kept half a lane above its value, so that one below zero borrows nothing from the next.
# So its inputs must sum to within that half, either way. Stored networks reach 14,164 of 16,384 at worst.
_ZERO: Final = 1 << (_LANE_BITS - 1)
_FOUR_ZEROS: Final = _ZERO | _ZERO << _LANE_BITS | _ZERO << 2 * _LANE_BITS | _ZERO << 3 * _LANE_BITS


@final
class Network:
    """Rows of `UNITS` weights. The first weighs the units, and each other one belongs to a feature."""

    def __init__(self, weights: vec[i64]) -> None:
        self.weights = weights
        self.words = vec[i64]([0] * (len(weights) // 4))
        for row in range(len(weights) // UNITS):
            self.pack(row)

    def pack(self, row: i64) -> None:
        """Pack a row's weights into the words that an accumulator adds."""
        for word in range(4 * row, 4 * row + 4):
            packed: i64 = 0
            for lane in range(i64(4)):
                packed += self.weights[4 * word + lane] * (i64(1) << (_LANE_BITS * lane))
            self.words[word] = packed

    def accumulator(self) -> "Accumulator":
        return Accumulator(self, None)

    def text(self) -> str:
        numbers = [str(weight) for weight in self.weights]
        return "".join(" ".join(numbers[row : row + UNITS]) + "\n" for row in range(0, len(numbers), UNITS))


def load_network(package: str, name: str) -> Network:
    text = files(package).joinpath(f"{name}.txt").read_text("ascii")
    return Network(vec[i64]([int(number) for number in text.split()]))


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Accumulator:
    """The features so far. They own their rows by their order, so a caller adds the same ones each time."""

    def __init__(self, network: Network, active_rows: list[int] | None) -> None:
        self.network = network
        self.active_rows = active_rows
        self.prior = 0.0  # A heuristic's rating, which the features correct.
        self.row: i64 = 1
        self.a: i64 = _FOUR_ZEROS
        self.b: i64 = _FOUR_ZEROS
        self.c: i64 = _FOUR_ZEROS
        self.d: i64 = _FOUR_ZEROS

    def branch(self) -> "Accumulator":
        """A copy, so that what several moves have in common is added once."""
        active_rows = self.active_rows
        twin = Accumulator(self.network, None if active_rows is None else active_rows.copy())
        twin.row, twin.a, twin.b, twin.c, twin.d = self.row, self.a, self.b, self.c, self.d
        return twin

    def one_hot(self, kind: i64, kinds: i64) -> None:
        """One of so many kinds, counted from 0. A larger one counts as the last."""
        self._add_row(self.row + min(kind, kinds - 1))
        self.row += kinds

    def thermometer(self, amount: i64, most: i64) -> None:
        """An amount up to `most`, as a feature for each step, so that near amounts learn together."""
        for step in range(min(amount, most)):
            self._add_row(self.row + step)
        self.row += most

    def _add_row(self, row: i64) -> None:
        words = self.network.words
        self.a += words[4 * row]
        self.b += words[4 * row + 1]
        self.c += words[4 * row + 2]
        self.d += words[4 * row + 3]
        if self.active_rows is not None:
            self.active_rows.append(row)

    def unit(self, number: i64) -> i64:
        """A hidden unit's activation, after the ReLU."""
        word = (self.a if number < 4 else self.b) if number < 8 else (self.c if number < 12 else self.d)
        return max(i64(0), ((word >> (_LANE_BITS * (number & 3))) & _LANE) - _ZERO)

    def rating(self) -> float:
        weights = self.network.weights
        rating: i64 = 0
        for number in range(i64(UNITS)):
            rating += self.unit(number) * weights[number]
        return self.prior + float(rating) / float(ONE * ONE)


def win_chance(margin: float) -> float:
    """An S-curve from `sqrt`, which rounds alike on every machine, as `exp` does not."""
    return 0.5 + 0.5 * margin / sqrt(1.0 + margin * margin)
