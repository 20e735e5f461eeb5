"""A question for the lab, from flags to its answer on the screen."""

import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from grimdeck.cli.failures import leave_if_failed
from grimdeck.cli.progress import crew_at_work
from grimdeck.cli.screen import stdout, tell
from grimdeck.lab.questions.question import Question
from grimdeck.lab.runs.run import Run, caveat_on
from grimdeck.lab.runs.tally import Tally
from grimdeck.match.registry import find_game
from grimdeck.terminal.text import plain

if TYPE_CHECKING:
    from grimdeck.lab.answers.answer import Answer
    from grimdeck.lab.questions.study import Plan

A = TypeVar("A", bound="Answer")

_STYLES = {"clear": "bold yellow", "fault": "bold red"}


class Venue(NamedTuple):
    out: Path | None
    workers: int | None
    cluster: str | None


def ask(
    game: str,
    bots: str,
    games: int,
    seed: int,
    players: int | None,
    options: list[str] | None,
    deck: str | None,
    field: str | None,
) -> Question:
    return Question(
        game, bots, games, seed, players, find_game(game).read_options(options or []), deck, field
    )


def warn_about(runs: Sequence[Run]) -> None:
    if caveat := caveat_on(runs):
        tell(caveat, "yellow")


def answer(plan: "Plan[A]", venue: Venue) -> A:
    warn_about(plan.runs)
    with crew_at_work(
        venue.workers, venue.cluster, [bot for run in plan.runs for bot in run.bots], venue.out
    ) as crew:
        return plan.play(crew, venue.out)


def print_findings(found: "Answer", heading: bool = True) -> None:
    console, page = stdout(), found._page
    if heading:
        console.print(plain(f"{page.game}: {page.subtitle}", "bold"))
    for finding in page.findings():
        console.print()
        console.print(plain(finding.topic, _STYLES.get(finding.mood, "bold")))
        sentence = textwrap.fill(
            plain(finding.sentence).plain, console.width, initial_indent="  ", subsequent_indent="  "
        )
        console.print(sentence)


def finish(found: "Answer", report: Path | None) -> None:
    tell(
        f"The report is {report}" if report else "With --out DIR, there would be a report with charts.", "dim"
    )
    total = Tally()
    for results in found._runs().values():
        if results.tables.failed():
            total.add(results.tally())
    leave_if_failed(total.failed, total.failures, found.folder)
