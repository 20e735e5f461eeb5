"""How each deck's games go, beside those of its rivals."""

from typing import NamedTuple

import polars as pl

from grimdeck.engine.measures import Measure
from grimdeck.lab.runs.tables import Tables
from grimdeck.lab.stats.estimates import MIN_GAMES, Estimate, estimate
from grimdeck.lab.stats.figures import FigureSpec

_SELDOM = 0.4
"""A card is seldom used if its share of use is below this part of a typical card's."""


class CardUsage(NamedTuple):
    card: str
    gained: int
    """In how many games."""
    used: int


class Contrast(NamedTuple):
    measure: Measure
    own: Estimate
    rivals: Estimate


def card_usage(tables: Tables, deck: str | None = None) -> list[CardUsage]:
    """Of the cards that can be played, in one deck or in all. A game counts once for each seat."""
    gained, used = (pl.col(verb) for verb in tables.game.measures.card_verbs)
    parts = []
    for cards, seats in tables.batches("cards", "seats"):
        among = seats if deck is None else seats.filter(deck=deck)
        rows = cards.join(among, ("game", "seat"), how="semi").filter(used.is_not_null())
        parts.append(rows.group_by("card").agg(gained=(gained > 0).sum(), used=(used > 0).sum()))
    return [CardUsage(*row) for row in pl.concat(parts).group_by("card").sum().sort("card").rows()]


def seldom_used(usage: list[CardUsage], typical_of: list[CardUsage]) -> list[CardUsage]:
    """The least used first."""
    shares = sorted(each.used / each.gained for each in typical_of if each.gained >= MIN_GAMES)
    if not shares:
        return []
    bar = _SELDOM * shares[len(shares) // 2]
    seldom = [each for each in usage if each.gained >= MIN_GAMES and each.used / each.gained < bar]
    return sorted(seldom, key=lambda each: each.used / each.gained)


def contrasts(tables: Tables, deck: str) -> list[Contrast]:
    """The counts in which the deck clearly differs from its rivals, in the order of the game's measures."""
    columns = tables.columns("seats")
    counts = [each for each in tables.game.measures.of_seat if each.kind == "count" and each.name in columns]
    figures = [
        FigureSpec(f"{who}:{each.name}", "", "number", "seats", pl.when(pl.col(who) == deck).then(each.name))
        for each in counts
        for who in ("deck", "rival")
    ]
    found = estimate(tables, figures)
    pairs = [
        Contrast(each, found[f"deck:{each.name}"], found[f"rival:{each.name}"])
        for each in counts
        if f"deck:{each.name}" in found
    ]
    return [each for each in pairs if each.own.high < each.rivals.low or each.own.low > each.rivals.high]


def lengths_by_result(tables: Tables, deck: str) -> tuple[float, float] | None:
    """The mean rounds of the deck's losses and of its wins, if it has enough of each."""
    seats = tables.frames["seats"].filter(deck=deck).select("game", "win")
    games = seats.join(tables.frames["games"].select("game", "rounds").drop_nulls(), "game")
    means = games.group_by("win").agg(pl.col("rounds").mean(), pl.len()).collect(engine="streaming")
    by_result = {win: rounds for win, rounds, count in means.rows() if count >= MIN_GAMES}
    return (by_result[0], by_result[1]) if by_result.keys() >= {0, 1} else None
