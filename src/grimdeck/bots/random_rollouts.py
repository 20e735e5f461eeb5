"""The heuristic of a game that has none of its own: play random games to the end, and compare the scores."""

from math import exp, sqrt
from typing import Final, final

from mypy_extensions import i64

from grimdeck.engine.chance import FOR_BOTS, Chance, seeded
from grimdeck.engine.heuristic import Heuristic
from grimdeck.engine.state import State

_PLAYOUTS_PER_CHOICE: Final = 16
_DECISIONS_PER_SEARCH: Final = 12_000
_MIN_SIMULATIONS: Final = 40
_MAX_SIMULATIONS: Final = 400
_SHARPNESS: Final = 2.0


@final
class RandomRollouts(Heuristic):
    def choose(self, world: State, seat: i64, chance: Chance) -> i64:
        """The best in a few playouts. They are all of this one world, which is only a guess."""
        actions = chance.shuffled(world.actions(seat))[:_PLAYOUTS_PER_CHOICE]
        totals = [0.0] * len(actions)
        for _ in range(_PLAYOUTS_PER_CHOICE // len(actions)):
            rollout_chance = chance.fork()
            for place, action in enumerate(actions):
                ending = world.clone()
                ending.apply(seat, action)
                ending.play_at_random(rollout_chance.clone())
                totals[place] += self.evaluate(ending, seat)
        return actions[totals.index(max(totals))]

    def rollout_action(self, world: State, seat: i64, chance: Chance) -> i64:
        return world.random_action(seat, chance)

    def simulations(self, world: State) -> i64:
        length = world.clone().play_at_random(seeded(0, FOR_BOTS))
        affordable = _DECISIONS_PER_SEARCH // max(length, i64(1))
        return min(max(affordable, i64(_MIN_SIMULATIONS)), i64(_MAX_SIMULATIONS))

    def evaluate(self, world: State, seat: i64) -> float:
        """A share of the win by nearness to the top score, since whole wins are too rare to steer by."""
        scores, winners = world.scores(), world.winners()
        best, mean = max(scores), sum(scores) / len(scores)
        if best == min(scores) or not winners or scores[winners[0]] != best:
            return 1.0 if seat in winners else 0.0
        spread = sqrt(sum([(score - mean) * (score - mean) for score in scores]) / len(scores))
        shares = [exp(_SHARPNESS * (score - best) / spread) for score in scores]
        return shares[seat] / sum(shares)
