"""`compare`: two set-ups on paired seeds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import polars as pl

from grimdeck.lab.commands.analysis import Analysis
from grimdeck.lab.commands.simulate import Simulation
from grimdeck.lab.executors.base import Executor
from grimdeck.lab.formatting import setting
from grimdeck.lab.reports import comparison
from grimdeck.lab.reports.model import Report
from grimdeck.lab.runs.results import Results
from grimdeck.lab.runs.run import Run
from grimdeck.lab.stats.estimates import judged
from grimdeck.lab.stats.figures import check_figure
from grimdeck.lab.variations.config import RunConfig
from grimdeck.lab.variations.experiment import Arm, changes_frame, check_games, play_arms, unmeasured

_SMALLEST_OF_INTEREST = 0.25
"""A difference smaller than this share of its error says nothing of its true size."""


@dataclass(frozen=True)
class ComparisonPlan:
    labels: tuple[str, str]
    runs: Sequence[Run]
    measure: str

    def play(self, executor: Executor, out: Path | None) -> "Comparison":
        runs = dict(zip("ab", zip(self.labels, self.runs, strict=True), strict=True))
        return Comparison(play_arms("compare", runs, executor, out), self.measure, out)


def plan_comparison(
    config: RunConfig, a: Mapping[str, Any], b: Mapping[str, Any], measure: object
) -> ComparisonPlan:
    runs = [config.plan_with(a), config.plan_with(b)]
    check_games(runs[0])
    labels = (_label(config, runs[0], a, b), _label(config, runs[1], b, a))
    return ComparisonPlan(labels, runs, check_figure(measure, runs))


def _label(config: RunConfig, run: Run, own: Mapping[str, Any], other: Mapping[str, Any]) -> str:
    """What only the other arm changes is named here by the value that it keeps."""
    kept = {key: config.value_in(run, key) for key in other if key not in own}
    return ", ".join(setting(key, value) for key, value in {**own, **kept}.items()) or "the set-up as given"


class Comparison(Analysis):
    """Each difference is B's figure less A's."""

    def __init__(self, arms: Sequence[Arm], measure: str, folder: Path | None) -> None:
        self.folder = folder
        self.a, self.b = (Simulation(arm.results) for arm in arms)
        self._arms = arms
        changes = arms[1].less(arms[0])
        if measure not in changes:
            raise unmeasured(measure, arms)
        (self._main,) = judged([changes.pop(measure)])
        self._others = judged(changes.values())
        self.difference, self.low, self.high = self._main.value, self._main.low, self._main.high
        self.clear = self._main.clear
        """Whether the interval leaves out zero."""

    @property
    def games_needed(self) -> int | None:
        """If it cannot tell, how many games would show a difference of this size four times in five."""
        if self.clear or self._main.alike:
            return None
        return self._main.games_to_see(self._size_sought(), self._arms[0].results.run.games)

    @cached_property
    def figures(self) -> pl.DataFrame:
        """A row a measure. The first was asked about, and the rest are corrected for their number."""
        return changes_frame([self._main, *self._others])

    def _size_sought(self) -> float:
        main = self._main
        return abs(main.value) if abs(main.value) >= _SMALLEST_OF_INTEREST * main.error else main.error or 1

    def _runs(self) -> Mapping[str, Results]:
        return {f"{name} ({arm.label})": arm.results for name, arm in zip("AB", self._arms, strict=True)}

    def _build_report(self, beside_its_files: bool) -> Report:
        need = (self.games_needed, self._size_sought()) if self.games_needed else None
        return comparison.build_report(self._arms, self._main, need, self._others)
