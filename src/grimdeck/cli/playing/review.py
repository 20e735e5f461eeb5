"""`grimdeck review`: a seat's chances through a game, and its costliest decisions."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from statistics import fmean

from rich.progress import track
from rich.table import Table

import grimdeck
from grimdeck.bots.coaching.review import Verdict, costliest, decisions, review
from grimdeck.cli.console import print_json, stderr, stdout, warn_if_interpreted
from grimdeck.cli.playing.printer import Printer
from grimdeck.cli.saves import open_record

BAR_WIDTH = 40


def review_record(file: Path, seat: int, as_json: bool) -> None:
    record = open_record(file)
    numbers, console = decisions(record, seat), stderr()
    warn_if_interpreted()
    judged = review(record, seat, numbers)
    hidden = not console.is_terminal
    verdicts = list(track(judged, "Reviewing", len(numbers), console=console, transient=True, disable=hidden))
    if as_json:
        print_json({"seat": seat, "verdicts": [asdict(verdict) for verdict in verdicts]})
        return
    match = grimdeck.load(record)
    printer = Printer(stdout(), match, [f"Seat {each}" for each in range(match.players)])
    printer.heading()
    if not verdicts:
        printer.console.print(f"Seat {seat} had no real choice to make.")
        return
    printer.console.print(
        f"Seat {seat}'s chance of winning, as it could have been estimated then:", end="\n\n"
    )
    printer.console.print(_chart(verdicts))
    if match.over:
        printer.console.print(f"Seat {seat} {'won' if seat in match.winners() else 'lost'}.")
    _print_slips(printer, verdicts)


def _chart(verdicts: Sequence[Verdict]) -> Table:
    chart = Table.grid(padding=(0, 2))
    chart.add_column()
    chart.add_column(justify="right")
    for stage, those in groupby(verdicts, key=lambda verdict: verdict.stage):
        chance = fmean(verdict.chance for verdict in those)
        chart.add_row(stage, f"{chance:.0%}", "#" * round(BAR_WIDTH * chance))
    return chart


def _print_slips(printer: Printer, verdicts: Sequence[Verdict]) -> None:
    worst = costliest(verdicts)
    if not worst:
        printer.console.print(f"\nNone of its {len(verdicts)} decisions was clearly worse than another.")
    for verdict in worst:
        assert verdict.slip is not None
        heading = (
            f"\n{verdict.stage}, move {verdict.moves_before + 1}, cost {100 * verdict.slip.cost:.0f} points:"
        )
        printer.console.print(heading, style="bold")
        for caption, advice in (("Played", verdict.slip.played), ("Better", verdict.slip.better)):
            printer.console.print(caption, style="dim")
            printer.advice([advice])
