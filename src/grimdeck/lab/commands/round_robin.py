"""A round-robin: every pair of bots shares a table, in alternate seats, and each bot gets a rating."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from hashlib import blake2b
from itertools import combinations, combinations_with_replacement
from statistics import fmean
from typing import Any, Literal

from grimdeck.bots.registry import Bot, check_bot
from grimdeck.engine.validation import require
from grimdeck.extras import need_extra
from grimdeck.lab.executors import open_executor
from grimdeck.lab.executors.base import Executor
from grimdeck.lab.intervals import wilson
from grimdeck.lab.runs.playing import Failure
from grimdeck.lab.runs.run import Run, bots_in, each_bot, plan_run
from grimdeck.lab.runs.tally import FAILURES_KEPT, Tally, tally_run
from grimdeck.match.registry import find_game

MAX_BOTS = 50


@dataclass(frozen=True)
class Rating:
    """With its 95% interval."""

    name: str
    rating: float
    low: float
    high: float


@dataclass(frozen=True)
class Pair:
    """The first bot's share of the wins, or in a co-operative game the team's, with its 95% interval."""

    first: str
    second: str
    rate: float
    low: float
    high: float


@dataclass(frozen=True)
class RoundRobin:
    scale: Literal["elo", "win-rate"]
    """Partners have nobody to beat, so in a co-operative game a rating is a mean win rate."""
    ratings: list[Rating]
    """The best first."""
    pairs: list[Pair]
    games: int
    """In all."""
    failed: int
    failures: list[Failure]


def round_robin(
    game: str,
    *,
    bots: str | Sequence[str | Bot | type[Bot]],
    games: int = 200,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
) -> RoundRobin:
    """Every pair of `bots` plays `games` games. The result does not depend on the workers."""
    runs = plan_round_robin(game, bots, games, players, options, seed)
    with open_executor(workers, cluster, bots_in(runs)) as executor:
        return play_round_robin(runs, executor)


def plan_round_robin(
    game: str, bots: object, games: int, players: int | None, options: Mapping[str, Any] | None, seed: int
) -> list[Run]:
    need_extra("lab")
    rules = find_game(game)
    names = sorted(check_bot(bot, rules.name) for bot in each_bot(bots))
    require(2 <= len(names) <= MAX_BOTS, f"A round-robin takes 2 to {MAX_BOTS} bots, not {len(names)}.")
    require(len(set(names)) == len(names), "Name each bot once.")
    run = plan_run(game, bots=names[:2], games=games, seed=seed, players=players, options=options)
    require(games % 2 == 0, f"A pair changes seats every game, so its games must be even, not {games}.")
    pairs = combinations_with_replacement(names, 2) if rules.cooperative else combinations(names, 2)
    return [replace(run, bots=pair, seed=_seed_of(pair, run.seed)) for pair in pairs]


def play_round_robin(runs: Sequence[Run], executor: Executor) -> RoundRobin:
    executor.progress.expect(sum(run.games for run in runs))
    games, cooperative = runs[0].games, runs[0].rules.cooperative
    tallies = [tally_run(run, executor, forfeits=not cooperative) for run in runs]
    pairs = list(map(_pair, runs, tallies))
    ratings = _rated_as_partners(pairs, games) if cooperative else _rated_as_rivals(pairs, games)
    return RoundRobin(
        scale="win-rate" if cooperative else "elo",
        ratings=sorted(ratings, key=lambda each: -each.rating),
        pairs=pairs,
        games=games * len(runs),
        failed=sum(tally.failed for tally in tallies),
        failures=[failure for tally in tallies for failure in tally.failures][:FAILURES_KEPT],
    )


def _seed_of(pair: tuple[str, str], seed: int) -> int:
    """Each pair has deals of its own, as the intervals assume, and keeps them whoever else is entered."""
    return int.from_bytes(blake2b(repr((seed, pair)).encode(), digest_size=8).digest())


def _pair(run: Run, tally: Tally) -> Pair:
    won = Fraction()
    for (seating, winners), games in tally.endings.items():
        if run.rules.cooperative:
            won += games * bool(winners)
        elif winners:
            won += games * Fraction([seating[seat] for seat in winners].count(0), len(winners))
        else:
            won += Fraction(games, 2)
    rate = float(won / run.games)
    return Pair(run.bots[0], run.bots[1], rate, *wilson(rate, run.games))


def _rated_as_rivals(pairs: Sequence[Pair], games: int) -> list[Rating]:
    from grimdeck.lab.stats.ratings import elo

    wins = {(pair.first, pair.second): games * pair.rate for pair in pairs}
    wins |= {(second, first): games - won for (first, second), won in wins.items()}
    # Rounded, so that every machine's linear algebra prints the same.
    return [
        Rating(name, *(round(points, 1) + 0.0 for points in (rating, rating - reach, rating + reach)))
        for name, (rating, reach) in elo(wins).items()
    ]


def _rated_as_partners(pairs: Sequence[Pair], games: int) -> list[Rating]:
    names = list(dict.fromkeys(pair.first for pair in pairs))
    rates = {name: fmean(pair.rate for pair in pairs if name in (pair.first, pair.second)) for name in names}
    return [Rating(name, rate, *wilson(rate, games * len(names))) for name, rate in rates.items()]
