"""`grimdeck round-robin`: the ratings and each pair's result, as tables or as JSON."""

from collections.abc import Sequence
from dataclasses import asdict

from rich.table import Table

from grimdeck.cli.console import figures_table, print_json, stdout
from grimdeck.cli.failures import exit_with_failures
from grimdeck.cli.progress import executor_with_progress
from grimdeck.lab.commands.round_robin import RoundRobin, play_round_robin
from grimdeck.lab.runs.run import Run, bots_in
from grimdeck.terminal.text import plain

_SCALES = {
    "elo": "Ratings are on Elo's scale, about a mean of 0: a lead of 100 wins 64% of a pair's games.",
    "win-rate": "The table wins or loses together, so a rating is the team's mean win rate with each bot as "
    "partner, itself included.",
}


def report_round_robin(
    runs: Sequence[Run], seed: int, workers: int | None, cluster: str | None, as_json: bool
) -> None:
    with executor_with_progress(workers, cluster, bots_in(runs), None) as executor:
        result = play_round_robin(runs, executor)
    run = runs[0]
    if as_json:
        heading = {"game": run.game, "players": run.players, "options": run.options, "seed": str(seed)}
        figures = {key: value for key, value in asdict(result).items() if key != "failures"}
        print_json(heading | figures)
    else:
        heading_line = f"{run.rules.title}: {run.players} players, {run.games:,} games a pair, seed {seed}"
        stdout().print(plain(heading_line, "bold"))
        stdout().print("", _ratings(result), "", _pairs(result), "", _SCALES[result.scale], sep="\n")
    if result.failed:
        exit_with_failures(result.failed, result.failures, "a loss for any bot that was at fault.")


def _ratings(result: RoundRobin) -> Table:
    form = "+.0f" if result.scale == "elo" else ".1%"
    table = figures_table("Bot", "Rating", "95% interval")
    for each in result.ratings:
        table.add_row(plain(each.name), f"{each.rating:{form}}", f"{each.low:{form}} to {each.high:{form}}")
    return table


def _pairs(result: RoundRobin) -> Table:
    rivals = result.scale == "elo"
    table = figures_table("Pair", "The first wins" if rivals else "They win", "95% interval")
    for pair in result.pairs:
        names = plain(f"{pair.first} {'against' if rivals else 'with'} {pair.second}")
        table.add_row(names, f"{pair.rate:.1%}", f"{pair.low:.1%} to {pair.high:.1%}")
    return table
