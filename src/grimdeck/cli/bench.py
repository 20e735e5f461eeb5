"""`grimdeck bench`: the engine's speed, as a table or as JSON."""

import json
from dataclasses import asdict

import typer
from rich import box
from rich.table import Table

from grimdeck.cli.screen import stderr, stdout, tell, warn_if_interpreted
from grimdeck.engine.build import COMPILED
from grimdeck.lab.bench import Speed, bench, workloads
from grimdeck.lab.workload import Workload


def report_speed(seconds: float, as_json: bool) -> None:
    warn_if_interpreted()
    # No spinner: its thread would take turns with the loops that are being timed.
    if stderr().is_terminal:
        tell(f"Measuring, for {seconds:g} s a figure...")
    (games, yardstick), work = bench(seconds), workloads(seconds)
    if as_json:
        typer.echo(json.dumps(_document(games, yardstick, work), indent=2))
    else:
        stdout().print(_table(games, yardstick), "", _work_table(work), sep="\n")
    if yardstick is None:
        tell('To compare with OpenSpiel, install the extra "research". In a clone: pip install ".[research]"')


def _document(games: list[Speed], yardstick: Speed | None, work: dict[str, Workload]) -> dict[str, object]:
    return {
        "compiled": COMPILED,
        "games": [
            {
                **asdict(speed),
                **asdict(work[speed.game]),
                "ratios": speed.times_as_fast_as(yardstick) if yardstick else None,
            }
            for speed in games
        ],
        "open_spiel": asdict(yardstick) if yardstick else None,
    }


def _table(games: list[Speed], yardstick: Speed | None) -> Table:
    table = Table("Uniform play", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in ("Players", "Inside\ndecisions/s", "From Python\ndecisions/s", "Clone\nns"):
        table.add_column(heading, justify="right")
    if yardstick:
        table.add_row(f"OpenSpiel {yardstick.game}", *_figures(yardstick))
    for speed in games:
        table.add_row(speed.game, *_figures(speed))
        if yardstick:
            ratios = speed.times_as_fast_as(yardstick).values()
            table.add_row("  times as fast", "", *(f"{ratio:.2f}x" for ratio in ratios), style="bold")
    return table


def _work_table(work: dict[str, Workload]) -> Table:
    table = Table("Beyond decisions", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in ("Whole\ngames/s", "Sampled\nworlds/s", "Search\nsimulations/s", "State\nbytes"):
        table.add_column(heading, justify="right")
    for game, load in work.items():
        rates = (float(f"{rate:.3g}") for rate in (load.games, load.worlds, load.simulations))
        table.add_row(game, *(f"{figure:,.0f}" for figure in (*rates, load.state_bytes)))
    return table


def _figures(speed: Speed) -> list[str]:
    return [
        str(speed.players),
        f"{round(speed.inside, -3):,.0f}",
        f"{round(speed.from_python, -3):,.0f}",
        f"{speed.clone_seconds * 1e9:,.0f}",
    ]
