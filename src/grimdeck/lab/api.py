"""The lab from Python. Each call checks all its input, plays, and gives an answer that holds polars frames.

All take a game's name, and these:

- `players`, `options`: as for `grimdeck.start`.
- `bots`: a name for every seat, or a list that moves round the table.
- `deck`, `field`: a deck that meets each of a field of decks, or a field whose decks all meet each other.
- `games`, `seed`: the same seed gives the same games, whoever plays them.
- `out`: a folder for Parquet files and the report. The same call goes on with a stopped one.
- `workers`, `cluster`: how many processes, or the address of a Ray cluster.
"""

import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from grimdeck.lab.answers.answer import Answer
from grimdeck.lab.answers.comparison import Comparison, plan_comparison
from grimdeck.lab.answers.league import round_robin as round_robin
from grimdeck.lab.answers.records import Records, read_records
from grimdeck.lab.answers.simulation import Simulation, open_simulation, plan_simulation
from grimdeck.lab.answers.sweeping import Sweep, plan_sweep
from grimdeck.lab.answers.tuning import Tuning, plan_tuning
from grimdeck.lab.crews import open_crew
from grimdeck.lab.questions.dials import Vary
from grimdeck.lab.questions.question import Question
from grimdeck.lab.questions.study import Plan
from grimdeck.lab.runs.decks import Deck
from grimdeck.lab.runs.folder import Place, as_path, blaming
from grimdeck.lab.runs.run import caveat_on
from grimdeck.lab.stats.figures import WIN

A = TypeVar("A", bound=Answer)
Bots = str | Callable[..., str] | Sequence[str | Callable[..., str]]
Decks = str | Sequence[Deck] | Mapping[str, Deck]


def simulate(
    game: str,
    *,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    bots: Bots = "easy",
    deck: Deck | None = None,
    field: Decks | None = None,
    games: int = 1000,
    seed: int = 0,
    skill: Bots | None = None,
    out: Place | None = None,
    workers: int | None = None,
    cluster: str | None = None,
) -> Simulation:
    """Plays one set-up. `skill` names the bots that show how much skill matters, and may be empty."""
    question = Question(game, bots, games, seed, players, options or {}, deck, field)
    return _answer(plan_simulation(question.plan(), skill), out, workers, cluster)


def compare(
    game: str,
    *,
    a: Mapping[str, Any] | None = None,
    b: Mapping[str, Any] | None = None,
    measure: str = WIN,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    bots: Bots = "easy",
    deck: Deck | None = None,
    field: Decks | None = None,
    games: int = 1000,
    seed: int = 0,
    out: Place | None = None,
    workers: int | None = None,
    cluster: str | None = None,
) -> Comparison:
    """Plays the set-up with the settings `a`, and with `b`, on the same seeds."""
    question = Question(game, bots, games, seed, players, options or {}, deck, field)
    return _answer(plan_comparison(question, a or {}, b or {}, measure), out, workers, cluster)


def sweep(
    game: str,
    *,
    vary: Vary | None = None,
    leave_out: str | Sequence[str] | None = None,
    measure: str = WIN,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    bots: Bots = "easy",
    deck: Deck | None = None,
    field: Decks | None = None,
    games: int = 300,
    seed: int = 0,
    out: Place | None = None,
    workers: int | None = None,
    cluster: str | None = None,
) -> Sweep:
    """Plays `games` with each value of one or two settings, or with each of some things left out."""
    question = Question(game, bots, games, seed, players, options or {}, deck, field)
    return _answer(plan_sweep(question, vary, leave_out, measure), out, workers, cluster)


def tune(
    game: str,
    *,
    target: str,
    vary: Vary | None = None,
    cards: Iterable[str] = (),
    trials: int = 20,
    confirm: int | None = None,
    tolerance: float | str | None = None,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    bots: Bots = "easy",
    deck: Deck | None = None,
    field: Decks | None = None,
    games: int = 300,
    seed: int = 0,
    out: Place | None = None,
    workers: int | None = None,
    cluster: str | None = None,
) -> Tuning:
    """Searches settings, and the numbers on `cards`, then plays `confirm` fresh games, or twice `games`.

    The result is confirmed if its interval lies within `tolerance` of the target, which is "5%" by default.
    """
    question = Question(game, bots, games, seed, players, options or {}, deck, field)
    return _answer(
        plan_tuning(question, vary, cards, target, trials, confirm, tolerance), out, workers, cluster
    )


def report(
    folder: Place, *, game: str | None = None, players: int | None = None, out: Place | None = None
) -> Records:
    """Measures the finished games in a folder of records. `game` and `players` choose among them."""
    found = read_records(as_path(folder), game, players, out)
    found._publish()
    return found


def open_run(folder: Place, *, trust_bots: bool = False) -> Simulation:
    """A finished run, from its folder. `trust_bots` lets a record import the bots that it names."""
    with blaming(as_path(folder)):
        return open_simulation(as_path(folder), trust_bots)


def _answer(plan: Plan[A], out: Place | None, workers: int | None, cluster: str | None) -> A:
    if caveat := caveat_on(plan.runs):
        warnings.warn(caveat, UserWarning, stacklevel=3)
    with open_crew(workers, cluster, [bot for run in plan.runs for bot in run.bots]) as crew:
        answer = plan.play(crew, out)
    answer._publish()
    if failed := sum(results.tables.failed() for results in answer._runs().values()):
        warnings.warn(f"{failed:,} of the games failed. See the column error.", RuntimeWarning, stacklevel=3)
    return answer
