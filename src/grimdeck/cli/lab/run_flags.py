"""The flags that `simulate`, `compare`, `sweep` and `tune` share."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from grimdeck.cli.flags import Bots, Cluster, Game, Json, Options, Players, Seed, Workers
from grimdeck.match.registry import find_game

if TYPE_CHECKING:
    from grimdeck.lab.variations.config import RunConfig

Deck = Annotated[
    str | None,
    typer.Option(metavar="LIST", help="A deck list or starter to test against each deck of --field."),
]
Field = Annotated[
    str | None,
    typer.Option(
        metavar="A,B,...",
        help="The rival decks, or starters, all-starters or auto. With no --deck, they play each other.",
    ),
]
Out = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="A folder for the report and data. Repeat the command to resume a run."),
]


@dataclass(frozen=True)
class RunFlags:
    game: Game
    players: Players = None
    bots: Bots = "easy"
    seed: Seed = 0
    options: Options = None
    deck: Deck = None
    field: Field = None
    out: Out = None
    workers: Workers = None
    cluster: Cluster = None
    as_json: Json = False

    def config(self, games: int) -> "RunConfig":
        from grimdeck.lab.variations.config import RunConfig

        options = find_game(self.game).read_options(self.options or [])
        return RunConfig(self.game, self.bots, games, self.seed, self.players, options, self.deck, self.field)


def with_run_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Typer reads flags from a signature. This shows it the fields of the first parameter, a `RunFlags`."""
    _, *own = signature(command).parameters.values()
    shared = signature(RunFlags).parameters

    @wraps(command)
    def run(**given: Any) -> None:
        command(RunFlags(**{name: given.pop(name) for name in shared}), **given)

    parameters = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in (*own, *shared.values())]
    run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    return run
