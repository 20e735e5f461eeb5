"""The report on a folder of people's games."""

from collections import Counter
from collections.abc import Mapping, Sequence

import grimdeck
from grimdeck.engine.words import counted
from grimdeck.lab.pages.page import Finding, Page, Panel, Section, Table
from grimdeck.lab.pages.playtest import tiles
from grimdeck.lab.pages.winning import Estimates
from grimdeck.lab.runs.tables import Tables

_MOST_LISTED = 200
_FEW_GAMES = 30
_WHO_PLAYED = (
    "A record does not say who played, so skill and bots are not compared. Games "
    "among the same people are not independent, so read the intervals as the narrowest likely."
)


def page(
    tables: Tables,
    found: Estimates,
    parts: Sequence[Section],
    odd: Panel,
    set_ups: Counter[str],
    left_out: Mapping[str, str],
) -> Page:
    """`left_out` gives each file that is not counted, with the reason."""
    games, panels, opening = counted(tables.count, "game"), [odd], []
    if left_out:
        table = Table(("File", "Why"), list(left_out.items())[:_MOST_LISTED], texts=2)
        sentence = f"{counted(len(left_out), 'file')} could not be counted. The end of the report says why."
        panels.append(Panel("Files left out", table=table, wide=True))
        opening.append(Finding("Files left out", sentence))
    if len(set_ups) > 1:
        sentence = f"These games had {len(set_ups)} different set-ups, and are counted together."
        opening.append(Finding("Mixed set-ups", sentence))
    if tables.count < _FEW_GAMES:
        opening.append(Finding("Few games", f"With {games}, only a very large effect can show."))
    facts = [(counted(times, "game"), set_up) for set_up, times in set_ups.most_common(_MOST_LISTED)]
    facts += [("Players", _WHO_PLAYED), ("Version", f"grimdeck {grimdeck.__version__}")]
    sections, subtitle = [*parts, Section("Games to look at", panels)], f"{games}, from their records"
    return Page(
        tables.game.title, "Playtest report", subtitle, sections, facts, opening, tiles(tables, found)
    )
