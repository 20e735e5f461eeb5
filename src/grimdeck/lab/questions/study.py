"""Several set-ups on the same seeds, as `compare` and `sweep` play them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import Protocol, TypeVar

import polars as pl

from grimdeck.engine.errors import SetupError
from grimdeck.engine.reading import require
from grimdeck.lab.crews.workers import Crew
from grimdeck.lab.runs.folder import Place, claim, working_in
from grimdeck.lab.runs.results import Results, play
from grimdeck.lab.runs.run import Run
from grimdeck.lab.stats.estimates import FEWEST_GAMES, Difference, Estimate, differences, estimate
from grimdeck.lab.stats.figures import Figure, Focus, figures_of, focus_of

MOST_SET_UPS = 400


A_co = TypeVar("A_co", covariant=True)


class Plan(Protocol[A_co]):
    """A question that has been checked."""

    @property
    def runs(self) -> Sequence[Run]: ...

    def play(self, crew: Crew, out: Place | None) -> A_co: ...


@dataclass(frozen=True)
class Side:
    """One set-up's games."""

    label: str
    results: Results
    focus: Focus

    @cached_property
    def figures(self) -> dict[str, Figure]:
        return figures_of(self.results.tables, self.focus, self.results.run.field.tested)

    @cached_property
    def found(self) -> dict[str, Estimate]:
        return estimate(self.results.tables, self.figures.values())

    def less(self, first: "Side") -> dict[str, Difference]:
        return differences(first.results.tables, first.figures, self.results.tables, self.figures)


def check_games(run: Run) -> None:
    require(
        run.games >= FEWEST_GAMES,
        f"Set-ups are compared over at least {FEWEST_GAMES} games, not {run.games}.",
    )


def fingerprint(run: Run) -> str:
    return blake2b(json.dumps(run.stored(), sort_keys=True).encode(), digest_size=8).hexdigest()


def summary_of(runs: Sequence[Run]) -> dict[str, object]:
    """For a folder's header. Each run's own folder has it in full."""
    first = runs[0]
    return {
        "game": first.game,
        "games": first.games,
        "seed": str(first.seed),
        "set-ups": [*map(fingerprint, runs)],
    }


def play_sides(kind: str, runs: Mapping[str, tuple[str, Run]], crew: Crew, out: Place | None) -> list[Side]:
    """`runs` gives each one's folder, then its label and itself."""
    plain = [run for _, run in runs.values()]
    crew.progress.expect(sum(run.games for run in plain))
    with working_in(out) as folder:
        claim(folder, kind, summary_of(plain))
        return [
            play_side(label, run, focus_of(plain), crew, folder / name, out is not None)
            for name, (label, run) in runs.items()
        ]


def play_side(label: str, run: Run, focus: Focus, crew: Crew, folder: Path, lasts: bool) -> Side:
    results = play(run, crew, folder)
    return Side(label, results if lasts else results.in_memory(), focus)


def unmeasured(measure: str, sides: Sequence[Side]) -> SetupError:
    known = [name for name in sides[0].found if name.partition("=")[0] == measure.partition("=")[0]]
    others = f" Of its kind, these games have {', '.join(known)}." if known else ""
    return SetupError(f"The measure {measure} applies to none of the games of some set-up.{others}")


def changes_frame(
    changes: Sequence[Difference], p_values: Sequence[float], clear: Sequence[bool]
) -> pl.DataFrame:
    rows = [
        (
            each.figure.name,
            each.figure.label,
            each.first.value,
            each.second.value,
            each.value,
            each.low,
            each.high,
            p,
            is_clear,
        )
        for each, p, is_clear in zip(changes, p_values, clear, strict=True)
    ]
    numbers = dict.fromkeys(("a", "b", "difference", "low", "high", "p"), pl.Float64)
    return pl.DataFrame(
        rows, {"measure": pl.String, "label": pl.String, **numbers, "clear": pl.Boolean}, orient="row"
    )
