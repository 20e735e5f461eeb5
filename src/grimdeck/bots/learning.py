"""Fitting a network, one example at a time, by AdaGrad."""

from math import floor, sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.bots.network import ONE, UNITS, Accumulator, Network, chance_at
from grimdeck.engine.chance import Chance

_MOST_ROWS: Final = 2000
_FIRST_FACT: Final = 0.1
_FIRST_UNIT: Final = 0.5
_HINDSIGHT: Final = 0.4  # The lambda of TD(lambda).


@final
class Learner:
    """A new network, with its weights before rounding. `scale` is the size of a usual error."""

    def __init__(self, rate: float, scale: float, chance: Chance) -> None:
        units = [_FIRST_UNIT if unit % 2 else -_FIRST_UNIT for unit in range(UNITS)]
        facts = [_FIRST_FACT * (chance.fraction() - 0.5) for _ in range(_MOST_ROWS * UNITS)]
        self.weights = vec[float](units + facts)
        self.squares = vec[float]([scale * scale] * len(self.weights))
        self.network = Network(vec[i64]([_whole(weight) for weight in self.weights]))
        self.rate = rate
        self.rows: i64 = 0

    def reckon(self) -> Accumulator:
        """One that keeps its facts, so that it can be taught."""
        return Accumulator(self.network, [])

    def teach_chances(self, moments: list[Accumulator], result: float) -> float:
        """Move each moment's chance of winning toward those that followed. Gives their mean squared error."""
        later, error = result, 0.0
        for moment in reversed(moments):
            told = chance_at(moment.rating())
            self.teach(moment, later - told)
            later, error = told + _HINDSIGHT * (later - told), error + (result - told) * (result - told)
        return error / float(len(moments))

    def teach(self, accumulator: Accumulator, error: float) -> None:
        """Raise a rating that was too low by `error`."""
        assert accumulator.noted is not None
        rows, self.rows = vec[i64](accumulator.noted), max(self.rows, accumulator.row)
        for unit in range(i64(UNITS)):
            if accumulator.unit(unit):
                blame = error * self.weights[unit]
                for row in rows:
                    self._nudge(row * UNITS + unit, blame)
                self._nudge(unit, error * float(accumulator.unit(unit)) / ONE)
        for row in rows:
            self.network.pack(row)

    def _nudge(self, place: i64, slope: float) -> None:
        self.squares[place] += slope * slope
        self.weights[place] += self.rate * slope / sqrt(self.squares[place])
        self.network.weights[place] = _whole(self.weights[place])

    def learned(self) -> Network:
        return Network(self.network.weights[: self.rows * UNITS])


def _whole(weight: float) -> i64:
    return floor(weight * ONE + 0.5)
