"""`grimdeck compare`, `sweep`, `tune`, `report` and `record`."""

import json
import math
from collections.abc import Sequence
from pathlib import Path

import polars as pl
import typer
from rich import box
from rich.table import Table

from grimdeck.cli.lab.asking import Venue, answer, finish, print_findings
from grimdeck.cli.saves import save_as_new
from grimdeck.cli.screen import print_json, stdout, tell
from grimdeck.engine.errors import SetupError
from grimdeck.engine.log import Json
from grimdeck.engine.reading import require
from grimdeck.lab.answers.answer import Answer
from grimdeck.lab.answers.comparison import plan_comparison
from grimdeck.lab.answers.records import read_records
from grimdeck.lab.answers.simulation import open_simulation
from grimdeck.lab.answers.sweeping import plan_sweep
from grimdeck.lab.questions.question import Question
from grimdeck.lab.runs.folder import HEADER, as_path, blaming, read_header
from grimdeck.lab.wording import spelt
from grimdeck.terminal.text import plain

_MOST_FILES_TOLD = 10


def report_comparison(
    question: Question, a: Sequence[str], b: Sequence[str], measure: str, venue: Venue, as_json: bool
) -> None:
    found = answer(
        plan_comparison(question, question.read_settings(a), question.read_settings(b), measure), venue
    )
    main, *others = _rows(found.figures)
    _show(
        found,
        {"games": question.games, **main, "games_needed": found.games_needed, "others": others},
        as_json,
    )


def report_sweep(
    question: Question,
    vary: list[str] | None,
    leave_out: str | None,
    measure: str,
    venue: Venue,
    as_json: bool,
) -> None:
    found = answer(plan_sweep(question, vary, leave_out, measure), venue)
    asked = found.figures.filter(measure=measure).drop("measure", "label")
    _show(
        found,
        {"games": question.games, "measure": measure, "set_ups": _rows(asked)},
        as_json,
        with_table=True,
    )


def report_tuning(
    question: Question,
    vary: list[str] | None,
    cards: Sequence[str],
    target: str,
    trials: int,
    confirm: int | None,
    tolerance: str | None,
    venue: Venue,
    as_json: bool,
) -> None:
    from grimdeck.lab.answers.tuning import SHEET, plan_tuning

    plan = plan_tuning(question, vary, cards, target, trials, confirm, tolerance)
    if venue.out is None and any(map(question.is_on_a_card, plan.dials)):
        raise SetupError(f"Tuning cards writes a new sheet, {SHEET}. Name a folder for it with --out DIR.")
    found = answer(plan, venue)
    best = {key: value if isinstance(value, int) else spelt(value) for key, value in found.best.items()}
    document = {
        "target": str(plan.target),
        "tolerance": found.tolerance,
        "best": best,
        "confirmed": found.confirmed,
    }
    _show(found, document | {"trials": _rows(found.trials), "figures": _rows(found.figures)}, as_json)


def report_folder(
    given: Path, game: str | None, players: int | None, out: Path | None, as_json: bool
) -> None:
    folder = as_path(given)
    with blaming(folder):
        if (folder / HEADER).exists():
            kind = read_header(folder)["kind"]
            require(kind == "simulate", f"{folder} holds a {kind}. Its own command makes its report anew.")
            require(
                (game, players, out) == (None,) * 3,
                f"{folder} holds a run, so it takes no --game, --players or --out.",
            )
            run = open_simulation(folder)
            return _show(run, {"games": run._tables.count, "figures": _rows(run.figures)}, as_json)
        usual = folder / "-".join(str(part) for part in ("report", game, players) if part)
        records = read_records(folder, game, players, out or usual)
    for file, why in list(records.left_out.items())[:_MOST_FILES_TOLD]:
        tell(f"Left out {file}: {why}", "yellow")
    document = {
        "games": records._tables.count,
        "left_out": records.left_out,
        "figures": _rows(records.figures),
    }
    return _show(records, document, as_json)


def give_record(folder: Path, number: int, save: Path | None, trust_bots: bool) -> None:
    with blaming(folder):
        record = open_simulation(as_path(folder), trust_bots).record(number)
    if save is None:
        typer.echo(json.dumps(record))
    else:
        save_as_new(save, record)
        tell(f"Game {number} is in {save}")


def _show(found: Answer, document: Json, as_json: bool, with_table: bool = False) -> None:
    report = found._publish()
    if as_json:
        print_json(document | {"findings": found.findings})
    else:
        print_findings(found)
        if with_table:
            _print_first_table(found)
    finish(found, report)


def _print_first_table(found: Answer) -> None:
    rows = next(panel.table for panel in found._page.sections[0].panels if panel and panel.table)
    table = Table(*rows.heads, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=0)
    for row in rows.rows:
        table.add_row(*(plain(str(cell)) for cell in row))
    stdout().print("", table, sep="\n")


def _rows(frame: pl.DataFrame) -> list[Json]:
    """Rounded, since the last digits of a sum depend on its order. JSON has no infinity."""

    def tidy(value: object) -> object:
        return (round(value, 9) if math.isfinite(value) else None) if isinstance(value, float) else value

    return [{key: tidy(value) for key, value in row.items()} for row in frame.iter_rows(named=True)]
