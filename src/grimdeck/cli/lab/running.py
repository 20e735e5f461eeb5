"""What the lab's commands share: reading their flags, running a plan, and printing its findings."""

import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from grimdeck.cli.console import print_message, stdout
from grimdeck.cli.failures import exit_if_failed
from grimdeck.cli.progress import executor_with_progress
from grimdeck.lab.runs.folder import optional_path
from grimdeck.lab.runs.run import Run, unused_cards_warning
from grimdeck.lab.runs.tally import Tally
from grimdeck.lab.variations.config import RunConfig
from grimdeck.match.registry import find_game
from grimdeck.terminal.text import plain

if TYPE_CHECKING:
    from grimdeck.lab.commands.analysis import Analysis
    from grimdeck.lab.variations.experiment import CommandPlan

A = TypeVar("A", bound="Analysis")

_STYLES = {"clear": "bold yellow", "fault": "bold red"}


class Execution(NamedTuple):
    """The flags that say where games are played and kept. They do not change the result."""

    out: Path | None
    workers: int | None
    cluster: str | None


def config_from_flags(
    game: str,
    bots: str,
    games: int,
    seed: int,
    players: int | None,
    options: list[str] | None,
    deck: str | None,
    field: str | None,
) -> RunConfig:
    return RunConfig(
        game, bots, games, seed, players, find_game(game).read_options(options or []), deck, field
    )


def warn_about(runs: Sequence[Run]) -> None:
    if caveat := unused_cards_warning(runs):
        print_message(caveat, "yellow")


def run_plan(plan: "CommandPlan[A]", execution: Execution) -> A:
    warn_about(plan.runs)
    with executor_with_progress(
        execution.workers, execution.cluster, [bot for run in plan.runs for bot in run.bots], execution.out
    ) as executor:
        return plan.play(executor, optional_path(execution.out))


def print_findings(found: "Analysis", heading: bool = True) -> None:
    console, report = stdout(), found._report
    if heading:
        console.print(plain(f"{report.game}: {report.subtitle}", "bold"))
    for finding in report.findings():
        console.print()
        console.print(plain(finding.topic, _STYLES.get(finding.emphasis, "bold")))
        sentence = textwrap.fill(
            plain(finding.sentence).plain, console.width, initial_indent="  ", subsequent_indent="  "
        )
        console.print(sentence)


def finish(found: "Analysis", report: Path | None) -> None:
    print_message(
        f"The report is {report}" if report else "With --out DIR, there would be a report with charts.", "dim"
    )
    total = Tally()
    for results in found._runs().values():
        if results.tables.failed():
            total.add(results.tally())
    exit_if_failed(total.failed, total.failures, found.folder)
