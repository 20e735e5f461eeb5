"""What a run's games add up to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from statistics import mean

from grimdeck.lab.intervals import wilson
from grimdeck.lab.run import Run
from grimdeck.match.catalogue import find_game


@dataclass(frozen=True)
class Standing:
    """How often a seat of this bot wins, with a 95% interval."""

    name: str
    win_rate: float
    low: float
    high: float


@dataclass
class Tally:
    """Whole counts only: they add up the same in any order, and stay small however long the run."""

    decisions: int = 0
    endings: Counter[tuple[tuple[int, ...], tuple[int, ...]]] = field(default_factory=Counter)
    """How many games had each seating and each set of winning seats."""

    @property
    def games(self) -> int:
        return self.endings.total()

    def count(self, seating: Sequence[int], winners: Sequence[int], decisions: int) -> None:
        self.endings[tuple(seating), tuple(winners)] += 1
        self.decisions += decisions

    def add(self, other: "Tally") -> None:
        self.endings.update(other.endings)
        self.decisions += other.decisions

    def standings(self, run: Run) -> list[Standing]:
        """A game is one sample: a bot that holds several seats gets the mean of them."""
        cooperative = find_game(run.game).cooperative
        wins = [Fraction()] * len(run.bots)
        for (seating, winners), games in self.endings.items():
            sharers = 1 if cooperative else len(winners)
            for seat in winners:
                place = seating[seat]
                wins[place] += Fraction(games, sharers * seating.count(place))
        rates = [float(won / self.games) for won in wins]
        return [
            Standing(name, rate, *wilson(rate, self.games))
            for name, rate in zip(run.bots, rates, strict=True)
        ]

    def standings_by_name(self, run: Run) -> list[Standing]:
        """A bot that is named several times has one standing, the mean of them."""
        rates: dict[str, list[float]] = {}
        for standing in self.standings(run):
            rates.setdefault(standing.name, []).append(standing.win_rate)
        return [Standing(name, mean(each), *wilson(mean(each), self.games)) for name, each in rates.items()]
