"""The lab's commands and their flags."""

from pathlib import Path
from typing import Annotated

import typer

from grimdeck.cli.flags import BOTS, Bots, Cluster, Game, Json, Options, Players, Seed, Workers

lab = typer.Typer()

SETTINGS = "KEY is players, bots, deck, field, an option, or a card's number such as 'Wick Imp.power'."

Deck = Annotated[
    str | None,
    typer.Option(metavar="LIST", help="A deck list or a starter, which meets each deck of the field."),
]
Field = Annotated[
    str | None,
    typer.Option(
        metavar="A,B,...", help="Decks, or the word starters. With no --deck, they all meet each other."
    ),
]
Games = Annotated[int, typer.Option(metavar="N", help="How many games to play with each set-up.")]
Out = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", help="A folder for the report and Parquet files. The same command resumes in it."
    ),
]
Measure = Annotated[
    str, typer.Option(metavar="NAME", help="What to ask about, such as win, rounds, margin or comeback.")
]
Vary = Annotated[
    list[str] | None,
    typer.Option(metavar="KEY=VALUES", help=f"Such as track=8..14 or elder. Repeatable. {SETTINGS}"),
]


@lab.command()
def simulate(
    game: Game,
    players: Players = None,
    bots: Bots = "easy",
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 1000,
    seed: Seed = 0,
    options: Options = None,
    deck: Deck = None,
    field: Field = None,
    out: Out = None,
    skill: Annotated[
        str | None,
        typer.Option(
            metavar="A,B,...",
            help="The bots with which the report shows how much skill matters, or none.",
            show_default="random, easy and --bots",
        ),
    ] = None,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: Json = False,
) -> None:
    """Let bots play many games: print their win rates, and with --out write a report."""
    from grimdeck.cli.lab.running import Execution, config_from_flags
    from grimdeck.cli.lab.simulate import report_run

    run = config_from_flags(game, bots, games, seed, players, options, deck, field).plan()
    report_run(run, skill, Execution(out, workers, cluster), as_json)


@lab.command()
def compare(
    game: Game,
    a: Annotated[
        list[str] | None,
        typer.Option("--a", metavar="KEY=VALUE", help=f"A setting of side A. Repeatable. {SETTINGS}"),
    ] = None,
    b: Annotated[
        list[str] | None, typer.Option("--b", metavar="KEY=VALUE", help="The same for side B.")
    ] = None,
    measure: Measure = "win",
    players: Players = None,
    bots: Bots = "easy",
    games: Games = 1000,
    seed: Seed = 0,
    options: Options = None,
    deck: Deck = None,
    field: Field = None,
    out: Out = None,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: Json = False,
) -> None:
    """Play two set-ups on the same seeds, and give the difference with its interval."""
    _need_the_lab()
    from grimdeck.cli.lab.experiments import report_comparison
    from grimdeck.cli.lab.running import Execution, config_from_flags

    config = config_from_flags(game, bots, games, seed, players, options, deck, field)
    report_comparison(config, a or [], b or [], measure, Execution(out, workers, cluster), as_json)


@lab.command()
def sweep(
    game: Game,
    vary: Vary = None,
    leave_out: Annotated[
        str | None,
        typer.Option(metavar="WHAT", help="Leave out each in turn: cards, devils, or a list of names."),
    ] = None,
    measure: Measure = "win",
    players: Players = None,
    bots: Bots = "easy",
    games: Games = 300,
    seed: Seed = 0,
    options: Options = None,
    deck: Deck = None,
    field: Field = None,
    out: Out = None,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: Json = False,
) -> None:
    """Vary one or two settings, or leave out each card in turn, and plot the effect."""
    _need_the_lab()
    from grimdeck.cli.lab.experiments import report_sweep
    from grimdeck.cli.lab.running import Execution, config_from_flags

    config = config_from_flags(game, bots, games, seed, players, options, deck, field)
    report_sweep(config, vary, leave_out, measure, Execution(out, workers, cluster), as_json)


@lab.command()
def tune(
    game: Game,
    target: Annotated[
        str, typer.Option(metavar="AIM", help="Such as win=50%, rounds=9, or level for level decks.")
    ],
    vary: Vary = None,
    cards: Annotated[
        list[str] | None,
        typer.Option("--card", metavar="NAME", help="A card whose numbers may each move by two. Repeatable."),
    ] = None,
    trials: Annotated[int, typer.Option(metavar="N", help="The most set-ups to try.")] = 20,
    confirm: Annotated[
        int | None,
        typer.Option(metavar="N", help="Fresh games that judge the best.", show_default="twice --games"),
    ] = None,
    tolerance: Annotated[
        str | None,
        typer.Option(
            metavar="SIZE",
            help="How near the target the interval must lie, to be confirmed.",
            show_default="5%",
        ),
    ] = None,
    players: Players = None,
    bots: Bots = "easy",
    games: Games = 300,
    seed: Seed = 0,
    options: Options = None,
    deck: Deck = None,
    field: Field = None,
    out: Out = None,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: Json = False,
) -> None:
    """Search options or cards' numbers toward a target, and confirm the result on fresh seeds."""
    _need_the_lab()
    from grimdeck.cli.lab.experiments import report_tuning
    from grimdeck.cli.lab.running import Execution, config_from_flags

    config = config_from_flags(game, bots, games, seed, players, options, deck, field)
    report_tuning(
        config,
        vary,
        cards or [],
        target,
        trials,
        confirm,
        tolerance,
        Execution(out, workers, cluster),
        as_json,
    )


@lab.command()
def round_robin(
    game: Game,
    bots: Annotated[
        str, typer.Option(metavar="A,B,...", help=f"Two or more of: {BOTS}.")
    ] = "random,easy,normal",
    players: Players = None,
    games: Annotated[int, typer.Option(metavar="N", help="How many games each pair plays.")] = 200,
    seed: Seed = 0,
    options: Options = None,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: Json = False,
) -> None:
    """Let every pair of bots play, and rate them."""
    from grimdeck.cli.lab.round_robin import report_round_robin
    from grimdeck.lab.commands.round_robin import plan_round_robin
    from grimdeck.match.registry import find_game

    runs = plan_round_robin(game, bots, games, players, find_game(game).read_options(options or []), seed)
    report_round_robin(runs, seed, workers, cluster, as_json)


@lab.command()
def report(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder of records, or a run's folder.")],
    game: Annotated[str | None, typer.Option("--game", metavar="GAME", help="Count only this game.")] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="Count only tables of this size.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where the report goes.", show_default="DIR/report")
    ] = None,
    as_json: Json = False,
) -> None:
    """Make the playtest report from records of people's games."""
    _need_the_lab()
    from grimdeck.cli.lab.experiments import report_folder

    report_folder(folder, game, players, out, as_json)


@lab.command()
def record(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A run's folder.")],
    number: Annotated[int, typer.Argument(metavar="N", help="The game's number, from 0.")],
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new file for it.", show_default="standard output")
    ] = None,
    trust_bots: Annotated[
        bool, typer.Option("--trust-bots", help="Import a module:name bot that the folder names.")
    ] = False,
) -> None:
    """Give any game of a run as a record."""
    _need_the_lab()
    from grimdeck.cli.lab.experiments import give_record

    give_record(folder, number, save, trust_bots)


def _need_the_lab() -> None:
    from grimdeck.extras import need_extra

    need_extra("lab")
