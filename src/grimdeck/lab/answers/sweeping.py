"""`sweep`: one or two settings through their values, or each card left out in turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import prod
from pathlib import Path

import polars as pl

from grimdeck.engine.reading import is_whole, require
from grimdeck.lab.answers.answer import Answer
from grimdeck.lab.answers.simulation import Simulation
from grimdeck.lab.crews.workers import Crew
from grimdeck.lab.pages import sweep
from grimdeck.lab.pages.page import Page
from grimdeck.lab.questions.dials import Vary, check_dials
from grimdeck.lab.questions.omissions import omissions
from grimdeck.lab.questions.question import Question
from grimdeck.lab.questions.study import (
    MOST_SET_UPS,
    Side,
    changes_frame,
    check_games,
    play_sides,
    unmeasured,
)
from grimdeck.lab.runs.folder import Place, as_path, write_frame
from grimdeck.lab.runs.results import Results
from grimdeck.lab.runs.run import Run
from grimdeck.lab.stats.estimates import FALSE_ALARMS, as_frame, corrected
from grimdeck.lab.stats.figures import check_figure
from grimdeck.lab.wording import setting, spelt

WITHOUT = "without"
NOTHING = "nothing"


@dataclass(frozen=True)
class SweepPlan:
    points: Sequence[Mapping[str, int | str]]
    """For each run, what sets it apart."""
    runs: Sequence[Run]
    measure: str
    leaves_out: bool

    def play(self, crew: Crew, out: Place | None) -> "Sweep":
        labels = (", ".join(setting(*each) for each in point.items()) for point in self.points)
        runs = {f"runs/{place}": each for place, each in enumerate(zip(labels, self.runs, strict=True))}
        return Sweep(self, play_sides("sweep", runs, crew, out), None if out is None else as_path(out))


def plan_sweep(
    question: Question, vary: Vary | None, leave_out: str | Sequence[str] | None, measure: object
) -> SweepPlan:
    require(
        bool(vary) != bool(leave_out),
        "A sweep either varies settings (--vary) or leaves things out (--leave-out).",
    )
    points: list[dict[str, int | str]]
    if leave_out:
        whole = question.plan()
        lacking = omissions(question, whole, leave_out)
        points = [{WITHOUT: title} for title in (NOTHING, *lacking)]
        runs = [whole, *(each.plan() for each in lacking.values())]
    else:
        dials = check_dials(question, vary)
        require(len(dials) <= 2, f"A sweep varies one or two settings, not {len(dials)}. For more, use tune.")
        size = prod(map(len, dials.values()))
        require(size <= MOST_SET_UPS, f"A sweep may have at most {MOST_SET_UPS} set-ups, not {size:,}.")
        settings = [dict(zip(dials, values, strict=True)) for values in product(*dials.values())]
        runs = [question.plan_with(each) for each in settings]
        whole_numbers = {key for key, values in dials.items() if all(map(is_whole, values))}
        points = [
            {key: int(at) if key in whole_numbers else spelt(at) for key, at in each.items()}
            for each in settings
        ]
    check_games(runs[0])
    return SweepPlan(points, runs, check_figure(measure, runs), bool(leave_out))


class Sweep(Answer):
    """Each difference is from the first set-up, which is the whole game if things are left out."""

    def __init__(self, plan: SweepPlan, sides: Sequence[Side], folder: Path | None) -> None:
        self.folder = folder
        self.runs = [Simulation(side.results) for side in sides]
        self._plan = plan
        self._sides = sides
        if plan.measure not in sides[0].found:
            raise unmeasured(plan.measure, sides)
        changes = [
            (place, each)
            for place, side in enumerate(sides)
            if place
            for each in side.less(sides[0]).values()
        ]
        self._changes: list[sweep.Change] = []
        # The measure that was asked about is not made to pay for the number of the others.
        for asked in (True, False):
            some = [(place, each) for place, each in changes if (each.figure.name == plan.measure) == asked]
            p_values = corrected([each.p for _, each in some])
            self._changes += [
                sweep.Change(*each, p, p < FALSE_ALARMS) for each, p in zip(some, p_values, strict=True)
            ]

    @cached_property
    def figures(self) -> pl.DataFrame:
        """A row for each measure of each set-up."""
        each = self._changes
        changes = changes_frame(
            [c.difference for c in each], [c.p for c in each], [c.clear for c in each]
        ).select(
            pl.Series("run", [c.place for c in each], pl.Int64),
            "measure",
            "difference",
            "p",
            "clear",
            difference_low="low",
            difference_high="high",
        )
        values = pl.concat(
            as_frame(side.found.values()).with_columns(run=pl.lit(place, pl.Int64))
            for place, side in enumerate(self._sides)
        )
        points = pl.DataFrame([{"run": place, **point} for place, point in enumerate(self._plan.points)])
        return points.join(values, "run", maintain_order="right").join(
            changes, ["run", "measure"], "left", maintain_order="left"
        )

    def _runs(self) -> Mapping[str, Results]:
        return {side.label: side.results for side in self._sides}

    def _compose(self, beside_its_files: bool) -> Page:
        plan = self._plan
        return sweep.page(self._sides, plan.points, plan.measure, self._changes, plan.leaves_out)

    def _write_files(self, folder: Path) -> None:
        write_frame(folder / "figures.parquet", self.figures)
