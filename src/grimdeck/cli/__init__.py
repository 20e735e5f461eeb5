"""The `grimdeck` command: runs one of its commands, and turns what goes wrong into an exit status."""

import io
import sys
from collections.abc import Sequence

import typer

from grimdeck.cli.commands import app
from grimdeck.cli.console import print_message, print_messages
from grimdeck.cli.failures import report_bot_error
from grimdeck.cli.stdout_guard import OutputFailure, guarded_output
from grimdeck.engine.errors import BotError, Faults, GrimdeckError

FAILED = 1
BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            # A stray byte, or a terminal that lacks a character, must not end a game.
            stream.reconfigure(errors="replace")
    try:
        with guarded_output():
            status = app(arguments, prog_name="grimdeck", standalone_mode=False)
    except OutputFailure as failure:
        if not failure.reader_left:
            print_message(str(failure), "red")
        return FAILED
    except Faults as error:
        print_messages(error.lines(), "red")
        return BAD_INPUT
    except BotError as error:
        report_bot_error(error)
        return BAD_INPUT
    except GrimdeckError as error:
        print_message(str(error), "red")
        return BAD_INPUT
    except typer.TyperException as error:
        print_message(_with_help_hint(error), "red")
        return BAD_INPUT
    return status if isinstance(status, int) else 0


def _with_help_hint(error: typer.TyperException) -> str:
    context = getattr(error, "ctx", None)
    command = context.command_path if context else "grimdeck"
    message = error.format_message()
    stop = "" if message.endswith((".", "?", ")")) else "."
    return f"{message}{stop} See: {command} --help"
