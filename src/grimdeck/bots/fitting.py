"""Fitting a network, one example at a time, by AdaGrad."""

from math import floor, sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.bots.network import ONE, UNITS, Accumulator, Network, win_chance
from grimdeck.engine.chance import Chance

_MAX_ROWS: Final = 2000
_INITIAL_FEATURE_WEIGHT: Final = 0.1
_INITIAL_UNIT_WEIGHT: Final = 0.5
_LAMBDA: Final = 0.4  # Of TD(lambda).


@final
class NetworkFitter:
    """A new network, with its weights before rounding. `scale` is the size of a usual error."""

    def __init__(self, rate: float, scale: float, chance: Chance) -> None:
        units = [_INITIAL_UNIT_WEIGHT if unit % 2 else -_INITIAL_UNIT_WEIGHT for unit in range(UNITS)]
        features = [_INITIAL_FEATURE_WEIGHT * (chance.fraction() - 0.5) for _ in range(_MAX_ROWS * UNITS)]
        self.weights = vec[float](units + features)
        self.squares = vec[float]([scale * scale] * len(self.weights))
        self.network = Network(vec[i64]([_quantise(weight) for weight in self.weights]))
        self.rate = rate
        self.rows: i64 = 0

    def accumulator(self) -> Accumulator:
        """One that remembers its active rows, so that it can be fitted."""
        return Accumulator(self.network, [])

    def fit_win_chances(self, positions: list[Accumulator], result: float) -> float:
        """Move each position's chance of winning toward the later ones. Returns the mean squared error."""
        later, error = result, 0.0
        for position in reversed(positions):
            predicted = win_chance(position.rating())
            self.fit(position, later - predicted)
            later, error = (
                predicted + _LAMBDA * (later - predicted),
                error + (result - predicted) * (result - predicted),
            )
        return error / float(len(positions))

    def fit(self, accumulator: Accumulator, error: float) -> None:
        """Raise a rating that was too low by `error`."""
        assert accumulator.active_rows is not None
        rows, self.rows = vec[i64](accumulator.active_rows), max(self.rows, accumulator.row)
        for unit in range(i64(UNITS)):
            if accumulator.unit(unit):
                gradient = error * self.weights[unit]
                for row in rows:
                    self._step(row * UNITS + unit, gradient)
                self._step(unit, error * float(accumulator.unit(unit)) / ONE)
        for row in rows:
            self.network.pack(row)

    def _step(self, place: i64, gradient: float) -> None:
        self.squares[place] += gradient * gradient
        self.weights[place] += self.rate * gradient / sqrt(self.squares[place])
        self.network.weights[place] = _quantise(self.weights[place])

    def fitted_network(self) -> Network:
        return Network(self.network.weights[: self.rows * UNITS])


def _quantise(weight: float) -> i64:
    return floor(weight * ONE + 0.5)
