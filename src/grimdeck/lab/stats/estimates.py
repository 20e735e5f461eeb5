"""Figures with their uncertainty. A game is one sample, and the tables are read a batch at a time."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import special

from grimdeck.lab.formatting import amount, points, shift
from grimdeck.lab.intervals import wilson
from grimdeck.lab.runs.tables import Tables
from grimdeck.lab.stats.figures import FigureSpec, per_game

SIGNIFICANCE_LEVEL = 0.05
POWER = 0.8
MIN_GAMES = 10
"""With fewer, no difference is called clear, and a mean has no interval."""

# As if two more games had gone one way each, so that a rate which never moved still has an interval.
_UNSEEN_FLIPS = 2
_NO_INTERVAL = "too few games for an interval"


@dataclass(frozen=True)
class Estimate:
    figure: FigureSpec
    value: float
    low: float
    high: float
    games: int
    even: float | None = None

    def __str__(self) -> str:
        return f"{amount(self.value, self.figure.unit)} ({self.interval()})"

    def interval(self) -> str:
        unit = self.figure.unit
        return (
            f"{amount(self.low, unit)} to {amount(self.high, unit)}" if self.low > -math.inf else _NO_INTERVAL
        )

    def surprise(self, expected: float) -> float:
        """The p-value of a rate, if it is truly the `expected` one."""
        return binomial_p(self.value, self.games, expected)


@dataclass(frozen=True)
class Difference:
    """The second set-up's figure, less the first's."""

    first: Estimate
    second: Estimate
    error: float
    """The standard error."""
    alike: bool
    """Whether it had the same value in every pair of games."""

    @property
    def figure(self) -> FigureSpec:
        return self.first.figure

    @property
    def value(self) -> float:
        return self.second.value - self.first.value

    @property
    def games(self) -> int:
        return min(self.first.games, self.second.games)

    @property
    def low(self) -> float:
        return max(self.value - self._reach, -self._most)

    @property
    def high(self) -> float:
        return min(self.value + self._reach, self._most)

    @property
    def _reach(self) -> float:
        return _reach(self.error, self.games)

    @property
    def _most(self) -> float:
        return 1.0 if self.figure.unit == "rate" else math.inf

    @property
    def p(self) -> float:
        if self.alike or self.games < MIN_GAMES or not self.value:
            return 1.0
        return float(2 * special.stdtr(self.games - 1, -abs(self.value) / self.error)) if self.error else 0.0

    def __str__(self) -> str:
        return f"{shift(self.value, self.figure.unit)}{points(self.figure.unit)} ({self.interval()})"

    def interval(self) -> str:
        unit = self.figure.unit
        return (
            f"{shift(self.low, unit)} to {shift(self.high, unit)}" if self.low > -math.inf else _NO_INTERVAL
        )

    def games_to_see(self, size: float, played: int, comparisons: int = 1) -> int:
        """How many games would show a true difference of this size four times in five, to two digits."""
        z = special.ndtri(1 - SIGNIFICANCE_LEVEL / comparisons / 2) + special.ndtri(POWER)
        games = max(played * (z * self.error / size) ** 2, MIN_GAMES)
        step = 10 ** (int(math.log10(games)) - 1)
        return int(math.ceil(games / step) * step)


def estimate(tables: Tables, figures: Iterable[FigureSpec]) -> dict[str, Estimate]:
    """A figure that applies to no game is left out."""
    wanted = list(figures)
    if not wanted:
        return {}
    batches = [(_moments(batch), _extremes(batch)) for batch in per_game(tables, wanted, evens=True)]
    sums = np.sum([moments for moments, _ in batches], axis=0)
    spans = _spans([extremes for _, extremes in batches])
    evens, found = iter(sums.T[len(wanted) :]), {}
    for figure, moments, span in zip(wanted, sums.T, spans, strict=False):
        even = None if figure.even is None else next(evens)
        if moments[0]:
            found[figure.name] = _estimate(figure, moments, span, None if even is None else even[1] / even[0])
    return found


def differences(
    first: Tables,
    its_figures: Mapping[str, FigureSpec],
    second: Tables,
    their_figures: Mapping[str, FigureSpec],
) -> dict[str, Difference]:
    """Game by game, so that the luck which a pair of games shares cancels out.

    A figure may apply to only one game of a pair, as a Devil's win rate does. So the variance is that of
    what each pair adds to the one mean, less what it adds to the other.
    """
    names = [name for name in its_figures if name in their_figures]
    ours, theirs = [its_figures[name] for name in names], [their_figures[name] for name in names]
    sums, extremes = np.zeros((11, len(names))), []
    for a, b in zip(per_game(first, ours), per_game(second, theirs), strict=True):
        x, y = a.to_numpy(), b.to_numpy()
        both, same = ~np.isnan(x + y), np.isclose(x, y, equal_nan=True)
        shared = [np.where(both, each, 0).sum(axis=0) for each in (1, x, y, x * y)]
        sums += np.vstack([_moments(a), _moments(b), *shared, (~same).sum(axis=0)])
        extremes.append((_extremes(a), _extremes(b)))
    found = {}
    for name, column, *spans in zip(names, sums.T, *map(_spans, zip(*extremes, strict=True)), strict=True):
        if column[0] and column[3]:
            found[name] = _difference(
                _estimate(its_figures[name], column[:3], spans[0]),
                _estimate(their_figures[name], column[3:6], spans[1]),
                column,
            )
    return found


def _difference(a: Estimate, b: Estimate, sums: NDArray[np.float64]) -> Difference:
    pairs, sum_a, sum_b, sum_ab, unlike = sums[6:]
    together = sum_ab - b.value * sum_a - a.value * sum_b + pairs * a.value * b.value
    variance = _squares(sums[:3]) / a.games**2 + _squares(sums[3:6]) / b.games**2
    variance += (_UNSEEN_FLIPS * (a.figure.unit == "rate") - 2 * together) / (a.games * b.games)
    games = min(a.games, b.games)
    return Difference(a, b, math.sqrt(max(variance, 0) * games / max(games - 1, 1)), not unlike)


def _moments(batch: pl.DataFrame) -> NDArray[np.float64]:
    """For each column, its count, its sum, and the sum of its squares."""
    parts = (batch.count(), batch.sum(), batch.select(pl.all().pow(2).sum()))
    return np.array([part.row(0) for part in parts], dtype=np.float64)


def _extremes(batch: pl.DataFrame) -> NDArray[np.float64]:
    """For each column, its least and its greatest value, which are NaN if it has none."""
    return np.array([batch.min().row(0), batch.max().row(0)], dtype=np.float64)


def _spans(extremes: Sequence[NDArray[np.float64]]) -> list[tuple[float, float]]:
    """The same over all batches."""
    ends = np.vstack(extremes)
    return list(zip(np.fmin.reduce(ends).tolist(), np.fmax.reduce(ends).tolist(), strict=True))


def _squares(moments: NDArray[np.float64]) -> float:
    count, total, squares = moments
    return max(float(squares - total * total / count), 0.0)


def _estimate(
    figure: FigureSpec, moments: NDArray[np.float64], span: tuple[float, float], even: float | None = None
) -> Estimate:
    games, value = int(moments[0]), float(moments[1] / moments[0])
    even = None if even is None else float(even)
    if figure.unit == "rate":
        return Estimate(figure, value, *wilson(min(value, 1), games), games, even)
    reach = _reach(math.sqrt(_squares(moments) / games / max(games - 1, 1)), games)
    low, high = value - reach, value + reach
    if math.isfinite(reach):
        # Student's interval knows no limits, and would give a rare count a mean below zero.
        low, high = min(max(low, span[0]), value), max(min(high, span[1]), value)
    return Estimate(figure, value, low, high, games, even)


def _reach(error: float, games: int) -> float:
    return (
        float(special.stdtrit(games - 1, 1 - SIGNIFICANCE_LEVEL / 2)) * error
        if games >= MIN_GAMES
        else math.inf
    )


def binomial_p(rate: float, games: int, expected: float) -> float:
    """Two-sided and exact. Parts of a win vary less than whole ones, so they only make it cautious."""
    wins, losses = rate * games, max(1 - rate, 0) * games
    as_many = special.betainc(wins, losses + 1, expected) if wins else 1.0
    as_few = special.betainc(losses, wins + 1, 1 - expected) if losses else 1.0
    return float(min(1.0, 2 * as_many, 2 * as_few))


def corrected(p_values: Sequence[float]) -> list[float]:
    """Holm's method: of many comparisons, the chance that any one raises a false alarm stays at 5%."""
    adjusted, worst = [1.0] * len(p_values), 0.0
    for rank, place in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        adjusted[place] = worst = min(1.0, max(worst, (len(p_values) - rank) * p_values[place]))
    return adjusted


def clear_among(p_values: Sequence[float]) -> list[bool]:
    return [p < SIGNIFICANCE_LEVEL for p in corrected(p_values)]


def as_frame(estimates: Iterable[Estimate]) -> pl.DataFrame:
    rows = [(e.figure.name, e.figure.label, e.value, e.low, e.high, e.games) for e in estimates]
    numbers = dict.fromkeys(("value", "low", "high"), pl.Float64)
    return pl.DataFrame(
        rows, {"measure": pl.String, "label": pl.String, **numbers, "games": pl.Int64}, orient="row"
    )
