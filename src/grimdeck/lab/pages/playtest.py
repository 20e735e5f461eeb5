"""The sections that the reports on a run and on people's games share."""

from collections.abc import Callable, Mapping, Sequence

import polars as pl

from grimdeck.engine.words import counted, listed
from grimdeck.lab.pages import course, winning
from grimdeck.lab.pages.cards import card_panels
from grimdeck.lab.pages.page import Dots, Finding, Link, Panel, Section, Table, dot_of
from grimdeck.lab.pages.winning import Estimates
from grimdeck.lab.runs.tables import Tables
from grimdeck.lab.stats.figures import WIN
from grimdeck.lab.stats.odd_games import OddGame
from grimdeck.lab.wording import amount, lowered

_MOST_FAILURES = 20


def sections(
    tables: Tables,
    found: Estimates,
    cards: pl.DataFrame,
    titles: Mapping[str, str],
    tested: str | None = None,
    seats_keep_decks: bool = False,
    skill: Panel | None = None,
) -> list[Section]:
    game = tables.game
    if game.cooperative:
        chart = Dots([dot_of("The table", found[WIN])], "Win rate", "rate")
        note = "The table wins or loses together, so every bot, seat and place in the order has this rate."
        who: list[Panel | None] = [
            Panel("Win rate", f"The table wins {found[WIN]} of its games.", chart, note=note, leads=True)
        ]
    else:
        who = [
            winning.by_level("Bots", winning.family(found, "bot")),
            *winning.by_deck(found, tables, tested),
        ]
        who += winning.by_place(found, seats_keep_decks)
    who += [*winning.by_measures(found, game.measures.of_game, game.measures.of_seat), skill]
    going = [part(tables, found) for part in (course.length, course.margins, course.leads, course.choices)]
    return [
        Section("Who wins", who),
        Section("Cards", card_panels(cards, game.measures.card_verbs, titles)),
        Section("How games go", going),
        Section(f"{game.title}'s own measures", course.own_measures(tables, found)),
    ]


def tiles(tables: Tables, found: Estimates) -> list[tuple[str, str]]:
    varies = "rounds" in found and found["rounds"].low != found["rounds"].high
    shown = [(WIN, ""), ("rounds" if varies else "decisions", ""), ("comeback", "comebacks")]
    return [("games", f"{tables.count:,}")] + [
        (label or lowered(found[name].figure.label), amount(found[name].value, found[name].figure.unit))
        for name, label in shown
        if name in found
    ]


def odd_games(odd: Sequence[OddGame], name: Callable[[int], str | Link], note: str) -> Panel:
    rows = [(each.why, name(each.index), each.detail) for each in odd]
    return Panel("Odd games", table=Table(("Why", "Game", "Detail"), rows, texts=3), note=note, wide=True)


def failed_games(tables: Tables, name: Callable[[int], str | Link]) -> Panel | None:
    first = tables.failures().head(_MOST_FAILURES).collect().rows()
    if not first:
        return None
    failed = tables.failed()
    sentence = (
        f"{failed:,} of {counted(tables.count, 'game')} failed, and each counts as a game that nobody won. "
    )
    sentence += f"The first was game {first[0][0]}: {first[0][1]}"
    table = Table(("Game", "Error"), [(name(index), error) for index, error in first], texts=2)
    note = "The column error of games.parquet has them all. A record holds the game up to its fault."
    return Panel("Failed games", sentence, table=table, note=note, mood="fault", leads=True, wide=True)


def faults_in(runs: Mapping[str, Tables]) -> list[Finding]:
    """For a report that rests on several runs."""
    counts = [f"{failed:,} with {name}" for name, tables in runs.items() if (failed := tables.failed())]
    sentence = f"Some games failed, and each counts as one that nobody won: {listed(counts)}."
    return [Finding("Failed games", sentence, "fault")] if counts else []
