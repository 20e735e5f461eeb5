"""`compare`: two set-ups on paired seeds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import polars as pl

from grimdeck.lab.answers.answer import Answer
from grimdeck.lab.answers.simulation import Simulation
from grimdeck.lab.crews.workers import Crew
from grimdeck.lab.pages import contrast
from grimdeck.lab.pages.page import Page
from grimdeck.lab.questions.question import Question
from grimdeck.lab.questions.study import Side, changes_frame, check_games, play_sides, unmeasured
from grimdeck.lab.runs.folder import Place, as_path, write_frame
from grimdeck.lab.runs.results import Results
from grimdeck.lab.runs.run import Run
from grimdeck.lab.stats.estimates import FALSE_ALARMS, Difference, corrected
from grimdeck.lab.stats.figures import check_figure
from grimdeck.lab.wording import setting

_SMALLEST_OF_INTEREST = 0.25
"""A difference smaller than this share of its error says nothing of its true size."""


@dataclass(frozen=True)
class ComparisonPlan:
    labels: tuple[str, str]
    runs: Sequence[Run]
    measure: str

    def play(self, crew: Crew, out: Place | None) -> "Comparison":
        runs = dict(zip("ab", zip(self.labels, self.runs, strict=True), strict=True))
        return Comparison(
            play_sides("compare", runs, crew, out), self.measure, None if out is None else as_path(out)
        )


def plan_comparison(
    question: Question, a: Mapping[str, Any], b: Mapping[str, Any], measure: object
) -> ComparisonPlan:
    runs = [question.plan_with(a), question.plan_with(b)]
    check_games(runs[0])
    labels = (_label(question, runs[0], a, b), _label(question, runs[1], b, a))
    return ComparisonPlan(labels, runs, check_figure(measure, runs))


def _label(question: Question, run: Run, own: Mapping[str, Any], other: Mapping[str, Any]) -> str:
    """What only the other side changes is named here by the value that it keeps."""
    kept = {key: question.value_in(run, key) for key in other if key not in own}
    return ", ".join(setting(key, value) for key, value in {**own, **kept}.items()) or "the set-up as given"


class Comparison(Answer):
    """Each difference is B's figure less A's."""

    def __init__(self, sides: Sequence[Side], measure: str, folder: Path | None) -> None:
        self.folder = folder
        self.a, self.b = (Simulation(side.results) for side in sides)
        self._sides = sides
        changes = sides[1].less(sides[0])
        if measure not in changes:
            raise unmeasured(measure, sides)
        self._main = changes.pop(measure)
        self._others = list(changes.values())
        self.difference, self.low, self.high = self._main.value, self._main.low, self._main.high
        self.clear = self._main.p < FALSE_ALARMS
        """Whether the interval leaves out zero."""

    @property
    def games_needed(self) -> int | None:
        """If it cannot tell, how many games would show a difference of this size four times in five."""
        if self.clear or self._main.alike:
            return None
        return self._main.games_to_see(self._size_sought(), self._sides[0].results.run.games)

    @cached_property
    def figures(self) -> pl.DataFrame:
        """A row a measure. The first was asked about, and the rest are corrected for their number."""
        p_values = [self._main.p, *corrected([each.p for each in self._others])]
        return changes_frame([self._main, *self._others], p_values, [p < FALSE_ALARMS for p in p_values])

    def _size_sought(self) -> float:
        main: Difference = self._main
        return abs(main.value) if abs(main.value) >= _SMALLEST_OF_INTEREST * main.error else main.error or 1

    def _runs(self) -> Mapping[str, Results]:
        return {f"{name} ({side.label})": side.results for name, side in zip("AB", self._sides, strict=True)}

    def _compose(self, beside_its_files: bool) -> Page:
        need = (self.games_needed, self._size_sought()) if self.games_needed else None
        others = list(zip(self._others, self.figures["clear"][1:], strict=True))
        return contrast.page(self._sides, self._main, self.clear, need, others)

    def _write_files(self, folder: Path) -> None:
        write_frame(folder / "figures.parquet", self.figures)
