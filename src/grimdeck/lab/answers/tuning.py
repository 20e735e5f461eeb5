"""`tune`: Optuna searches settings toward a target, and fresh seeds then judge what it found."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b
from itertools import product
from math import inf, isfinite, prod
from pathlib import Path
from statistics import mean
from typing import Any

import optuna
import polars as pl

from grimdeck.engine.errors import SetupError
from grimdeck.engine.reading import is_whole, require, whole
from grimdeck.engine.workshop import Row
from grimdeck.lab.answers.answer import Answer
from grimdeck.lab.crews.workers import Crew
from grimdeck.lab.pages import tuned
from grimdeck.lab.pages.page import Page
from grimdeck.lab.questions.dials import Dials, Vary, check_dials, dials_on_cards
from grimdeck.lab.questions.question import Question
from grimdeck.lab.questions.study import (
    Side,
    changes_frame,
    check_games,
    fingerprint,
    play_side,
    summary_of,
    unmeasured,
)
from grimdeck.lab.questions.targets import Target, read_target
from grimdeck.lab.runs.decks import workshop_of
from grimdeck.lab.runs.folder import (
    Place,
    as_path,
    claim,
    working_in,
    write_frame,
    write_new,
)
from grimdeck.lab.runs.results import Results
from grimdeck.lab.runs.run import MOST_GAMES, Run
from grimdeck.lab.stats.estimates import FEWEST_GAMES, clear_among, corrected
from grimdeck.lab.stats.figures import focus_of
from grimdeck.lab.wording import setting, spelt

SHEET = "tuned-cards.csv"
MOST_TRIALS = 2000

Choice = tuple[int, ...]
"""A place among each dial's values."""

_ASKS_A_TRIAL = 10
_PRICE_OF_A_CHANGE = 0.1
"""In half-intervals, so that of two set-ups that come about as near, the one with fewer changes wins."""


@dataclass(frozen=True)
class TuningPlan:
    question: Question
    dials: Dials
    target: Target
    trials: int
    confirm: int
    runs: Sequence[Run]
    """The set-up as given, and then with each value of each setting that is not on a card."""

    def settings(self, choice: Choice) -> dict[str, Any]:
        return {key: values[place] for (key, values), place in zip(self.dials.items(), choice, strict=True)}

    def given(self) -> dict[str, Any]:
        return {key: self.question.value_in(self.runs[0], key) for key in self.dials}

    def changes(self, choice: Choice) -> dict[str, Any]:
        given = self.given()
        return {
            key: value for key, value in self.settings(choice).items() if spelt(value) != spelt(given[key])
        }

    def play(self, crew: Crew, out: Place | None) -> "Tuning":
        crew.progress.expect(self.trials * self.question.games + self.confirm)
        aims = {"target": str(self.target), "trials": self.trials, "confirmation": self.confirm}
        aims["settings"] = {key: [*map(spelt, values)] for key, values in self.dials.items()}
        with working_in(out) as folder:
            claim(folder, "tune", summary_of(self.runs) | aims)
            search = _Search(self, crew, folder, lasts=out is not None)
            best = search.best()
            digest = blake2b(f"{self.question.seed}/confirm".encode(), digest_size=8).digest()
            fresh = replace(self.question, games=self.confirm, seed=int.from_bytes(digest))
            before = after = search.side("as given", fresh.plan(), "before")
            if changes := self.changes(best):
                crew.progress.expect(self.confirm)
                after = search.side("as tuned", fresh.plan_with(changes), "after")
        return Tuning(self, search.trials, best, before, after, None if out is None else as_path(out))


def plan_tuning(
    question: Question,
    vary: Vary | None,
    cards: Iterable[str],
    target: object,
    trials: int,
    confirm: int | None,
    tolerance: object = None,
) -> TuningPlan:
    start = question.plan()
    check_games(start)
    dials = dials_on_cards(question, cards)
    for key, values in check_dials(question, vary).items():
        dials[question.spelling_of(key)] = values
    require(dials, "Name what may change: a setting with --vary, or a card with --card.")
    runs = [start]
    for key, values in dials.items():
        if question.is_on_a_card(key):
            question.plan_with({key: values[0]})
            card, which, _ = question.number(key)
            for value in values:
                workshop_of(start.rules).renumbered(card, which, whole(key, value))
        else:
            runs += [question.plan_with({key: value}) for value in values]
    trials = min(whole("The number of trials", trials, 2, MOST_TRIALS), prod(map(len, dials.values())))
    confirm = whole(
        "The games that confirm", 2 * start.games if confirm is None else confirm, FEWEST_GAMES, MOST_GAMES
    )
    replace(question, games=confirm).plan()  # A field may need more games than that.
    return TuningPlan(question, dials, read_target(target, start, tolerance), trials, confirm, runs)


class _Search:
    """All trials play the same seeds. The sampler is seeded, so a stopped search retraces its trials."""

    def __init__(self, plan: TuningPlan, crew: Crew, folder: Path, lasts: bool) -> None:
        self._plan, self._crew, self._folder, self._lasts = plan, crew, folder, lasts
        self.trials: dict[Choice, Side] = {}
        self._losses: dict[Choice, float] = {}

    def side(self, label: str, run: Run, name: str) -> Side:
        return play_side(label, run, focus_of(self._plan.runs), self._crew, self._folder / name, self._lasts)

    def best(self) -> Choice:
        plan = self._plan
        sizes = [len(values) for values in plan.dials.values()]
        if prod(sizes) <= plan.trials:
            for choice in product(*map(range, sizes)):
                self._loss(choice)
        else:
            self._ask_optuna()
        self._crew.progress.expect((len(self.trials) - plan.trials) * plan.question.games)
        best = min(self._losses, key=self._losses.__getitem__)
        if not isfinite(self._losses[best]):
            require(self.trials, "None of the settings that were tried can be played together.")
            raise unmeasured(plan.target.measure, list(self.trials.values()))
        return best

    def _ask_optuna(self) -> None:
        plan, chatter = self._plan, optuna.logging.get_verbosity()
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        try:
            sampler = optuna.samplers.TPESampler(
                seed=plan.question.seed % 2**32, n_startup_trials=max(3, plan.trials // 4)
            )
            study = optuna.create_study(sampler=sampler)
            spellings = {key: [*map(spelt, values)] for key, values in plan.dials.items()}
            study.enqueue_trial(
                {
                    key: spellings[key].index(spelt(at))
                    for key, at in plan.given().items()
                    if spelt(at) in spellings[key]
                }
            )
            for _ in range(_ASKS_A_TRIAL * plan.trials):
                if len(self.trials) < plan.trials:
                    trial = study.ask()
                    study.tell(
                        trial, self._loss(tuple(_suggest(trial, *dial) for dial in plan.dials.items()))
                    )
        finally:
            optuna.logging.set_verbosity(chatter)

    def _loss(self, choice: Choice) -> float:
        if choice not in self._losses:
            self._losses[choice] = self._try(choice)
        return self._losses[choice]

    def _try(self, choice: Choice) -> float:
        plan, settings = self._plan, self._plan.settings(choice)
        try:
            run = plan.question.plan_with(settings)
        except SetupError:
            return inf  # Each value was checked alone, so these rule each other out.
        label = ", ".join(setting(*each) for each in settings.items())
        self.trials[choice] = side = self.side(label, run, f"trials/{fingerprint(run)}")
        reaches = [
            (each.high - each.low) / 2 for each, _ in plan.target.aims(side.found) if isfinite(each.low)
        ]
        price = _PRICE_OF_A_CHANGE * mean(reaches) * len(plan.changes(choice)) if reaches else 0
        return plan.target.miss(side.found) + price


def _suggest(trial: optuna.Trial, key: str, values: Sequence[object]) -> int:
    if all(map(is_whole, values)):
        return trial.suggest_int(key, 0, len(values) - 1)
    return trial.suggest_categorical(key, range(len(values)))


class Tuning(Answer):
    def __init__(
        self,
        plan: TuningPlan,
        trials: Mapping[Choice, Side],
        best: Choice,
        before: Side,
        after: Side,
        folder: Path | None,
    ) -> None:
        self.folder = folder
        self.best = plan.settings(best)
        """The value that was chosen for each setting."""
        self.tolerance = plan.target.tolerance
        self.confirmed = plan.target.met(after.found)
        """Whether, on fresh seeds, every interval lies within the tolerance of the target."""
        on_cards = {key: value for key, value in self.best.items() if plan.question.is_on_a_card(key)}
        self.sheet: list[Row] | None = plan.question.changed(self.best).sheet() if on_cards else None
        """The rows of the changed card sheet, if cards were tuned."""
        self._plan, self._trials, self._best = plan, trials, best
        self._before, self._after = before, after
        self._changes = list(after.less(before).values())

    @property
    def trials(self) -> pl.DataFrame:
        """A row a trial, with its settings and how far it missed. The search's luck flatters the best."""
        plan = self._plan
        numeric = {key for key, values in plan.dials.items() if all(map(is_whole, values))}
        return pl.DataFrame(
            {
                "trial": number,
                **{
                    key: int(at) if key in numeric else spelt(at) for key, at in plan.settings(choice).items()
                },
                "miss": plan.target.miss(side.found),
                "best": choice == self._best,
            }
            for number, (choice, side) in enumerate(self._trials.items(), 1)
        )

    @property
    def figures(self) -> pl.DataFrame:
        """A row a measure, on fresh seeds: `a` as given, and `b` as tuned."""
        p_values = [each.p for each in self._changes]
        return changes_frame(self._changes, corrected(p_values), clear_among(p_values))

    def write_sheet(self, path: Place) -> Path:
        """Writes the changed card sheet as a new CSV file."""
        return write_new(path, self._sheet_file)

    def _sheet_file(self) -> bytes:
        require(self.sheet, "No card was tuned, so there is no sheet to write.")
        return workshop_of(self._plan.question.rules).write_sheet(self.sheet or [])

    def _runs(self) -> Mapping[str, Results]:
        return {side.label: side.results for side in (*self._trials.values(), self._before, self._after)}

    def _compose(self, beside_its_files: bool) -> Page:
        plan, given = self._plan, self._plan.given()
        edits = [(key, spelt(given[key]), spelt(value)) for key, value in plan.changes(self._best).items()]
        changes = list(zip(self._changes, self.figures["clear"], strict=True))
        sheet = SHEET if beside_its_files and self.sheet else None
        return tuned.page(
            plan.target, list(self._trials.values()), self._before, self._after, edits, changes, sheet
        )

    def _write_files(self, folder: Path) -> None:
        write_frame(folder / "trials.parquet", self.trials)
        write_frame(folder / "figures.parquet", self.figures)
        # The same command writes the same sheet, so one that is there may hold its owner's later edits.
        if self.sheet and not (folder / SHEET).exists():
            self.write_sheet(folder / SHEET)
