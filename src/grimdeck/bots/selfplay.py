"""Whole games among bots, without a match's checks, spelling or record."""

from collections.abc import Sequence
from dataclasses import dataclass

from grimdeck.bots.levels import choose
from grimdeck.engine.chance import FOR_BOTS, seeded
from grimdeck.engine.log import Log
from grimdeck.match.setup import Setup
from grimdeck.match.sight import Witnesses


@dataclass(frozen=True)
class Outcome:
    scores: list[float]
    winners: list[int]
    decisions: int


def play_game(setup: Setup, seed: int, bots: Sequence[str], bot_seed: int) -> Outcome:
    """`bots` names one for each seat."""
    if all(bot == "random" for bot in bots):
        state = setup.begin(seed, None)
        decisions = state.playout(bot_seed)
    else:
        log = Log()
        state, decisions = setup.begin(seed, log), 0
        witnesses = Witnesses(setup, state, log)
        chance = seeded(bot_seed, FOR_BOTS)
        chances = [chance.fork() for _ in bots]
        while waiting := state.waiting_on():
            # A sealed question is answered in any order, so that no seat always sees the others' counts.
            seat = waiting[chance.below(len(waiting))]
            actions = state.actions(seat)
            if len(actions) > 1:
                actions = [choose(bots[seat], witnesses.sight_of(seat), seat, chances[seat])]
            state.apply(seat, actions[0])
            decisions += 1
    return Outcome(state.scores(), state.winners(), decisions)
