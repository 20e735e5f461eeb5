"""The games of a run that are most worth a look."""

from typing import NamedTuple

import polars as pl

from grimdeck.lab.runs.tables import Tables

_RARE = 0.05


class OddGame(NamedTuple):
    why: str
    index: int  # type: ignore[assignment]
    detail: str


def find_odd_games(tables: Tables) -> list[OddGame]:
    unit, winners = tables.game.measures.lead_unit, pl.col("winners")
    extremes = [
        ("Longest", "decisions", True, "{:,} moves"),
        ("Shortest", "decisions", False, "{:,} moves"),
        ("Widest margin", "margin", True, f"{{:.0f}} {unit}"),
        ("Closest", "margin", False, f"{{:.0f}} {unit}"),
        ("Greatest comeback", "deficit", True, f"from {{:.0f}} {unit} behind"),
        ("Most changes of lead", "lead_changes", True, "{}"),
    ]
    sound, odd = tables.frames["games"].filter(pl.col("error").is_null()), []
    for why, column, most, detail in extremes:
        values = sound.select("game", column).drop_nulls()
        top = (
            values.top_k(1, by=[column, "game"], reverse=[not most, True]).collect(engine="streaming").rows()
        )
        odd += [OddGame(why, index, detail.format(value)) for index, value in top if value or not most]
    rarities = {"A shared win": winners.str.contains(",")}
    if tables.game.cooperative:
        rarities = {"A rare win": winners != "", "A rare loss": winners == ""}
    for why, holds in rarities.items():
        first, count = (
            sound.filter(holds).select(pl.col("game").min(), pl.len()).collect(engine="streaming").row(0)
        )
        if 0 < count <= _RARE * tables.count:
            odd.append(OddGame(why, first, f"the first of {count:,}" if count > 1 else "the only one"))
    return odd
