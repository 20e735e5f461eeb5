"""Whole games among bots, without a match's checks."""

from collections.abc import Sequence
from dataclasses import dataclass

from grimdeck.bots.asking import ask_outsider
from grimdeck.bots.levels import BOT_NAMES, choose
from grimdeck.engine.chance import FOR_BOTS, seeded
from grimdeck.engine.log import Log
from grimdeck.match.match import Match
from grimdeck.match.setup import Setup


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
        match = Match(setup, state, log, {"seed": str(seed), "position": None})
        chance = seeded(bot_seed, FOR_BOTS)
        chances = [chance.fork() for _ in bots]
        while waiting := state.waiting_on():
            # A sealed question is answered in any order, so that no seat always sees the others' counts.
            seat = waiting[chance.below(len(waiting))]
            actions = state.actions(seat)
            if bots[seat] not in BOT_NAMES:
                actions = [ask_outsider(bots[seat], match, seat, bot_seed)]
            elif len(actions) > 1:
                actions = [choose(bots[seat], match._witnesses.sight_of(seat), seat, chances[seat])]
            match._apply(seat, actions[0])
            decisions += 1
    return Outcome(state.scores(), state.winners(), decisions)
