"""Bots play a run's games."""

from collections.abc import Callable
from contextlib import closing
from functools import partial

from grimdeck.bots.selfplay import play_game
from grimdeck.engine.errors import BotError
from grimdeck.lab.run import Run
from grimdeck.lab.tally import Tally
from grimdeck.lab.workers import share_out
from grimdeck.match.setup import check_setup


def simulate(run: Run, workers: int | None = None, on_progress: Callable[[int], None] | None = None) -> Tally:
    """The result does not depend on `workers`. `on_progress` is told how many games have ended."""
    tally = Tally()
    with closing(share_out(partial(play_games, run), run.games, workers)) as parts:
        for part in parts:
            tally.add(part)
            if on_progress:
                on_progress(tally.games)
    return tally


def play_games(run: Run, indices: range) -> Tally:
    setup, tally = check_setup(run.game, run.players, run.options), Tally()
    for index in indices:
        seating = run.seating(index)
        seed, bot_seed = run.seeds(index)
        bots = [run.bots[place] for place in seating]
        try:
            outcome = play_game(setup, seed, bots, bot_seed)
        except BotError:
            raise
        except Exception as error:
            # The input was checked, so this is a fault in the game or a bot, and must not pass for bad input.
            raise RuntimeError(f"Game {index} failed: seed {seed}, bot seed {bot_seed}.") from error
        tally.count(seating, outcome.winners, outcome.decisions)
    return tally
