"""Every command but the lab's. Each command imports its own machinery, so that none pays for another's."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer

import grimdeck
from grimdeck.cli.flags import BOTS, GAMES, Bots, Game, Json, Options, Players, Workers
from grimdeck.cli.lab.commands import lab
from grimdeck.cli.screen import warn_if_interpreted
from grimdeck.engine.build import COMPILED
from grimdeck.engine.errors import GrimdeckError, SetupError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
cards = typer.Typer(help="Card sheets.")
deck = typer.Typer(help="Deck lists.")
app.add_typer(lab)
app.add_typer(cards, name="cards")
app.add_typer(deck, name="deck")

LONGEST_MEASURE = 600
MOST_DAYS = 36_500

Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="Where tables are kept: sqlite:///FILE or postgresql://...",
        show_default="$GRIMDECK_DATABASE, or SQLite in your data folder",
    ),
]


def _days(meaning: str) -> Any:
    return typer.Option(metavar="DAYS", min=1, max=MOST_DAYS, help=meaning)


def _chosen(database: str | None) -> str | None:
    return database or os.environ.get("GRIMDECK_DATABASE") or None


@app.callback(invoke_without_command=True)
def root(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help="Print the version, and whether it is compiled.")
    ] = False,
) -> None:
    """Tabletop card games. With no command, opens the web table."""
    if version:
        typer.echo(f"grimdeck {grimdeck.__version__} ({'compiled' if COMPILED else 'interpreted'})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


@app.command()
def serve(
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 picks a free port.")] = 8666,
    database: Database = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address in invitation links, as behind a proxy.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    bots: Annotated[
        str, typer.Option(metavar="MODULE:NAME,...", help="Bots to offer, beside ours and those installed.")
    ] = "",
) -> None:
    """Open the web table."""
    from grimdeck.server import run

    warn_if_interpreted()
    invited = [name.strip() for name in bots.split(",") if name.strip()]
    run.serve(host, port, _chosen(database), not no_browser, public_url, invited)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file for the copy.")],
    database: Database = None,
) -> None:
    """Copy a SQLite database, which a server may be using."""
    from grimdeck.cli.database import back_up_database

    back_up_database(_chosen(database), file)


@app.command()
def prune(
    database: Database = None,
    finished: Annotated[int, _days("Finished tables that have been idle for this long.")] = 90,
    abandoned: Annotated[int, _days("Unfinished tables that have been idle for this long.")] = 180,
    profiles: Annotated[int, _days("Profiles that have been unseen for this long.")] = 365,
    collections: Annotated[
        bool, typer.Option("--collections", help="Also such profiles that hold decks, sheets or results.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Remove them, for good.")] = False,
) -> None:
    """Count the old tables, sheets and profiles in a database. With --yes, remove them."""
    from grimdeck.cli.database import prune_database
    from grimdeck.server.pruning import Retention

    prune_database(_chosen(database), Retention(finished, abandoned, profiles, not collections), yes)


@app.command()
def play(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help=f"One of: {GAMES}.")] = None,
    players: Players = None,
    bots: Annotated[
        str, typer.Option(metavar="NAME", help=f"The bot in every other seat: {BOTS}.")
    ] = "normal",
    seed: Annotated[int | None, typer.Option(metavar="S", help="Fixes the deal and the bots' play.")] = None,
    options: Options = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new file for the record, written after every move.")
    ] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")] = None,
) -> None:
    """Play with bots in the terminal. You are seat 0."""
    from grimdeck.cli.playing.play import play_new, play_on

    if resume is None:
        if game is None:
            raise SetupError(f"Name the game to play ({GAMES}), or a saved one with --resume FILE.")
        play_new(game, players, seed, options or [], bots, save)
    elif players is not None or seed is not None or options:
        raise SetupError("A saved game has its own players, seed and options: leave them out with --resume.")
    else:
        play_on(resume, game, bots, save)


@app.command()
def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record, finished or not.")],
    seat: Annotated[
        int | None, typer.Option(metavar="N", help="Tell only what this seat saw.", show_default="all cards")
    ] = None,
) -> None:
    """Tell a record's game in words."""
    from grimdeck.cli.playing.replay import tell_record

    tell_record(file, seat)


@app.command()
def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record, finished or not.")],
    seat: Annotated[int, typer.Option(metavar="N", help="The seat whose play is judged.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print every verdict as JSON.")] = False,
) -> None:
    """Chart a seat's chances through a game, and find the decisions that cost most."""
    from grimdeck.cli.playing.review import review_record

    review_record(file, seat, as_json)


@app.command()
def export(
    game: Game,
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the arrays.")],
    players: Players = None,
    bots: Bots = "easy",
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 1000,
    seed: Annotated[int, typer.Option(metavar="S", help="The first game's seed.")] = 0,
    options: Options = None,
    workers: Workers = None,
) -> None:
    """Write bots' games as observations, masks, actions and results, to learn from."""
    from grimdeck.cli.export import export_self_play

    export_self_play(game, players, options or [], bots, games, seed, out, workers)


@app.command()
def bench(
    seconds: Annotated[float, typer.Option(metavar="S", help="The time to spend on each figure.")] = 1.0,
    as_json: Json = False,
) -> None:
    """Measure the engine's speed beside OpenSpiel's, and the environments' beside PettingZoo's."""
    from grimdeck.cli.bench import report_speed

    if not 0 < seconds <= LONGEST_MEASURE:
        raise GrimdeckError(f"--seconds must be above 0 and at most {LONGEST_MEASURE}, not {seconds:g}.")
    report_speed(seconds, as_json)


@cards.command("check")
def check_cards(
    sheet: Annotated[Path, typer.Argument(metavar="SHEET", help="A CSV, TSV, xlsx or ods file.")],
    as_json: Json = False,
) -> None:
    """Print a sheet's cards, or all of its faults."""
    from grimdeck.cli.checks import report_sheet

    report_sheet(sheet, as_json)


@deck.command("check")
def check_deck(
    deck_list: Annotated[Path, typer.Argument(metavar="LIST", help="A text file with a card a line.")],
    sheet: Annotated[
        Path | None,
        typer.Option(
            "--cards", metavar="SHEET", help="A sheet that adds to our cards, or only:SHEET to use it alone."
        ),
    ] = None,
    as_json: Json = False,
) -> None:
    """Print a deck list's cards, or all of its faults."""
    from grimdeck.cli.checks import report_deck

    report_deck(deck_list, sheet, as_json)
