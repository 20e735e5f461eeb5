"""An executor's progress bar in a terminal, and what is printed when it stops."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import typer
from rich import progress as rich

from grimdeck.cli.console import print_message, stderr, warn_if_interpreted
from grimdeck.engine.words import counted
from grimdeck.lab.executors import open_executor
from grimdeck.lab.executors.base import Executor, Progress
from grimdeck.workers.process import WorkerError


class ProgressBar(Progress):
    def __init__(self) -> None:
        console = stderr()
        self.display = rich.Progress(
            "Playing",
            rich.BarColumn(),
            rich.MofNCompleteColumn(),
            rich.TimeRemainingColumn(),
            console=console,
            transient=True,
            refresh_per_second=4,
            disable=not console.is_terminal,
        )
        self._task = self.display.add_task("", total=None)
        self.expected = self.played = self.skipped = 0

    def expect(self, games: int) -> None:
        self.expected += games
        self.advance(0)

    def advance(self, games: int) -> None:
        self.played += games
        self.display.update(self._task, completed=self.played, total=self.expected - self.skipped)

    def skip(self, games: int) -> None:
        self.skipped += games
        self.advance(0)


@contextmanager
def executor_with_progress(
    workers: int | None, cluster: str | None, bots: Iterable[str], out: Path | None, kept: str = ""
) -> Iterator[Executor]:
    """`kept` says what is left after a stop, if that is not a run to go on with."""
    warn_if_interpreted()
    began, bar = time.perf_counter(), ProgressBar()
    kept = kept or (
        f"They are kept in {out}, and the same command goes on from there."
        if out
        else "With --out, they would be kept."
    )
    try:
        with open_executor(workers, cluster, bots, bar) as executor, bar.display:
            yield executor
    except (KeyboardInterrupt, WorkerError) as stop:
        done = f"Stopped after {bar.played + bar.skipped:,} of {counted(bar.expected, 'game')}."
        if isinstance(stop, KeyboardInterrupt):
            print_message(f"{done} {kept}")
            raise
        print_message(f"{stop} {done} {kept}", "red")
        raise typer.Exit(1) from None
    before = f", and found {bar.skipped:,} played already" if bar.skipped else ""
    print_message(
        f"Played {counted(bar.played, 'game')} in {time.perf_counter() - began:.1f} s{before}.", "dim"
    )
