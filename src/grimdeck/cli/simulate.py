"""`grimdeck simulate`: a run's progress, and its result as a table or as JSON."""

import json
from dataclasses import asdict

import typer
from rich import box
from rich.table import Table

from grimdeck.cli.boards import board_for
from grimdeck.cli.failures import leave_if_failed
from grimdeck.cli.progress import crew_at_work
from grimdeck.cli.screen import plain, stdout
from grimdeck.lab.run import Run
from grimdeck.lab.tally import Tally, tally_run
from grimdeck.match.catalogue import find_game


def report_run(run: Run, workers: int | None, as_json: bool) -> None:
    with crew_at_work(workers, None, run.bots, None) as crew:
        crew.progress.expect(run.games)
        tally = tally_run(run, crew)
    if as_json:
        typer.echo(json.dumps(_document(run, tally), indent=2))
    else:
        _print_table(run, tally)
    leave_if_failed(tally.failed, tally.failures, None)


def _document(run: Run, tally: Tally) -> dict[str, object]:
    return {
        "game": run.game,
        "players": run.players,
        "options": run.options,
        "seed": str(run.seed),
        "games": tally.games,
        "decisions": tally.decisions,
        "bots": [asdict(standing) for standing in tally.standings(run)],
        **({"failed": tally.failed} if tally.failed else {}),
    }


def _print_table(run: Run, tally: Tally) -> None:
    game = find_game(run.game)
    table = Table("Bot", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column("Win rate", justify="right")
    table.add_column("95% interval", justify="right")
    for standing in tally.standings_by_name(run):
        times = run.bots.count(standing.name)
        name = standing.name if times == 1 else f"{standing.name} (each of {times})"
        table.add_row(name, f"{standing.win_rate:.1%}", f"{standing.low:.1%} to {standing.high:.1%}")

    console = stdout()
    console.print(f"{game.title}: {run.players} players, {_games(run.games)}, seed {run.seed}", style="bold")
    console.print(plain(board_for(run.game).spell_options(run.options)))
    console.print("", table, "", sep="\n")
    console.print(f"{tally.decisions:,} decisions, {tally.decisions / tally.games:.1f} a game.")
    if not game.cooperative:
        console.print(f"A rate is for one seat. Among equals it would be {1 / run.players:.1%}.")
    elif len(run.bots) > 1:
        console.print("The table wins or loses together, so every bot has the team's rate.")


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"
