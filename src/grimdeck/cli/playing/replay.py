"""`grimdeck replay`: a record's game in words."""

from pathlib import Path

import grimdeck
from grimdeck.cli.playing.pages import Pages
from grimdeck.cli.saves import open_record
from grimdeck.cli.screen import stdout
from grimdeck.match.scene import scene


def tell_record(file: Path, seat: int | None) -> None:
    record = open_record(file)
    # Loaded whole first, so that a damaged record or a wrong seat gives an error and not half a story.
    match = grimdeck.load(record)
    names = [f"Seat {each}" for each in range(match.players)]
    last = scene(match, "all" if seat is None else seat, names)

    pages = Pages(stdout(), match, names)
    pages.heading()
    pages.console.print("All cards are shown." if seat is None else f"You are seat {seat}.", end="\n\n")
    pages.log(last.events)
    pages.console.print("", pages.board.draw(last.view, names), sep="\n")
    if not last.over:
        pages.console.print("The record ends here, with the game unfinished.")
    if not any(event["text"] == last.prompt for event in last.events[-1:]):
        pages.console.print(pages.board.paint(last.prompt), style="bold")
