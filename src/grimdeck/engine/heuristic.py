"""The game-specific knowledge that the search needs."""

from mypy_extensions import i64, mypyc_attr

from grimdeck.engine.chance import Chance
from grimdeck.engine.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Heuristic:
    """A game's policy and evaluation. The defaults fit any game: play at random to the end, and count wins.

    Each method is given a sampled world, never the true state. Even so, the ones that pick actions read
    only what the seat could know, so that the seats in a simulation do not act on each other's secrets.
    """

    def choose(self, world: State, seat: i64, chance: Chance) -> i64:
        """The action that `easy` takes."""
        return world.random_action(seat, chance)

    def rollout_action(self, world: State, seat: i64, chance: Chance) -> i64:
        """The action that every seat takes in a simulation: `choose`, less whatever is too slow there."""
        return self.choose(world, seat, chance)

    def candidates(self, world: State, seat: i64, chance: Chance) -> list[int]:
        """The actions that are worth a search."""
        return world.actions(seat)

    def plans(self, world: State, seat: i64) -> list[list[int]]:
        """What a search weighs beside the candidates: runs of the seat's own moves, such as an offer."""
        return []

    def simulations(self, world: State) -> i64:
        """How many simulations `normal` can afford here, for about 10 ms a move."""
        return 200

    def benefit_of_doubt(self) -> float:
        """The `evaluate` by which a candidate must beat `choose`, so that mere noise seldom overrules it."""
        return 0.0

    def far_enough(self, start: State, world: State) -> bool:
        """Whether a simulation from `start` may stop here, and leave the rest to `evaluate`."""
        return False

    def horizons(self) -> i64:
        """How many times over a simulation goes `far_enough`. It takes the mean `evaluate` of those stops."""
        return 1

    def evaluate(self, world: State, seat: i64) -> float:
        """How good it is for the seat that a simulation stopped here, from 0 to 1."""
        return 1.0 if seat in world.winners() else 0.0
