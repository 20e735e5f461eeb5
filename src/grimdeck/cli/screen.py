"""Where text goes: results to standard output, all else to standard error, and none of it as markup."""

import json
from collections.abc import Iterable

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from grimdeck.engine.build import COMPILED
from grimdeck.terminal.text import WIDTH, plain


def figures_table(subject: str, *figures: str) -> Table:
    """A column of names, and one for each figure."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(subject, overflow="fold")
    for heading in figures:
        table.add_column(heading, justify="right")
    return table


def print_json(document: object) -> None:
    typer.echo(json.dumps(document, indent=2))


def stdout() -> Console:
    console = Console(markup=False, emoji=False, highlight=False)
    console.width = min(console.width, WIDTH)
    return console


def stderr() -> Console:
    return Console(stderr=True, markup=False, emoji=False, highlight=False)


def tell(message: str, style: str = "") -> None:
    """One line on standard error, never broken, so that a path or a command in it can be copied."""
    stderr().print(plain(message, style), soft_wrap=True)


def tell_each(messages: Iterable[str], style: str = "") -> None:
    """As `tell`, but quick for thousands of lines."""
    lines = "\n".join(plain(message).plain for message in messages)
    stderr().out(lines, style=style or None)


def warn_if_interpreted() -> None:
    if not COMPILED:
        tell(
            "grimdeck is running interpreted, which is many times slower. "
            "To have it compiled, install a C compiler, then reinstall grimdeck.",
            "yellow",
        )
