"""Every command and flag. Each command imports its own machinery, so that none pays for another's."""

from typing import Annotated

import typer

import grimdeck
from grimdeck.cli.screen import warn_if_interpreted
from grimdeck.engine.build import COMPILED

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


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
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where tables are kept.", show_default="SQLite in your data folder"),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
) -> None:
    """Open the web table."""
    from grimdeck.server import run

    warn_if_interpreted()
    run.serve(host, port, database or None, not no_browser)
