"""`grimdeck replay`: a record's game in words."""

from pathlib import Path

import grimdeck
from grimdeck.cli.console import stdout
from grimdeck.cli.playing.printer import Printer
from grimdeck.cli.saves import open_record
from grimdeck.match.scene import scene


def print_replay(file: Path, seat: int | None) -> None:
    record = open_record(file)
    # Loaded whole first, so that a damaged record or a wrong seat gives an error and not half a story.
    match = grimdeck.load(record)
    names = [f"Seat {each}" for each in range(match.players)]
    last = scene(match, "all" if seat is None else seat, names)

    printer = Printer(stdout(), match, names)
    printer.heading()
    printer.console.print("All cards are shown." if seat is None else f"You are seat {seat}.", end="\n\n")
    printer.log(last.events)
    printer.console.print("", printer.board.draw(last.view, names), sep="\n")
    if not last.over:
        printer.console.print("The record ends here, with the game unfinished.")
    if not any(event["text"] == last.prompt for event in last.events[-1:]):
        printer.console.print(printer.board.paint(last.prompt), style="bold")
