"""Reports a game that could not go on: why it failed, and where its record is saved."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import typer

from grimdeck.cli.saves import SaveError, save_in_data_folder
from grimdeck.cli.screen import tell
from grimdeck.engine.errors import BotError
from grimdeck.engine.log import Json
from grimdeck.engine.words import counted

if TYPE_CHECKING:
    from grimdeck.lab.runs.playing import Failure

_MAX_SHOWN = 3


def tell_of_bot(error: BotError, saved: Path | None = None) -> None:
    tell(str(error), "red")
    if error.record is not None:
        path = _save_and_report(error.record, saved)
        record = f"json.load(open({str(path)!r}))" if path else "record"
        again = f"grimdeck.suggest(grimdeck.load({record}), {error.seat}, {error.bot!r}, seed={error.seed})"
        tell(f"To ask the bot again, with a traceback:  {again}")


def leave_if_failed(failed: int, failures: Sequence["Failure"], out: Path | None) -> None:
    """Called once the results are out."""
    rest = "The column error of games.parquet has them all." if out else "With --out, all would be kept."
    if failed:
        leave_for(failed, failures, f"a game that nobody won. {rest * (failed > _MAX_SHOWN)}".strip())


def leave_for(failed: int, failures: Sequence["Failure"], counted_as: str) -> NoReturn:
    """A fault of the user's own bot is bad input."""
    tell(f"{counted(failed, 'game')} failed, each counted as {counted_as}", "red")
    for failure in failures[:_MAX_SHOWN]:
        tell(f"Game {failure.index}:")
        if blame := failure._bot_error():
            tell_of_bot(blame, failure.path)
        else:
            tell(failure.error, "red")
            _save_and_report(failure.record, failure.path)
    raise typer.Exit(2 if all(failure._bot_error() for failure in failures) else 1)


def _save_and_report(record: Json, saved: Path | None) -> Path | None:
    try:
        path = saved or save_in_data_folder(record["game"], record)
    except SaveError:
        tell(f"The game up to there is {json.dumps(record)}")
        return None
    tell(f"The game up to there is in {path}")
    return path
