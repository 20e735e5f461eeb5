"""Samples complete game states ("worlds") that are consistent with what one seat knows."""

from typing import Final, final

from mypy_extensions import i64

from grimdeck.engine.chance import Chance
from grimdeck.engine.state import State
from grimdeck.knowledge.history import History
from grimdeck.knowledge.mcmc import MarkovChain

_FIRST_SWEEPS: Final = 30
_LATER_SWEEPS: Final = 2
_MAX_TRIES: Final = 1_000_000


@final
class Sampler:
    """Made from a view's outline and a history of the same viewer's clues, so it holds no secret to leak."""

    def __init__(self, outline: State, viewer: i64, history: History) -> None:
        self.outline = outline
        self.viewer = viewer
        self.history = history
        self.chain = MarkovChain(history)
        self.sweeps: i64 = _FIRST_SWEEPS

    def draw(self, chance: Chance) -> State:
        """A random world. All come from one Markov chain, so consecutive ones are slightly correlated."""
        for _ in range(self.sweeps):
            self.chain.sweep(chance)
        self.sweeps = _LATER_SWEEPS
        return self.any_world(chance)

    def any_world(self, chance: Chance) -> State:
        """A world that fits, quickly, for a caller that will not read what is hidden in it."""
        for _ in range(_MAX_TRIES):
            world = self.outline.clone()
            world.chance = chance.fork()
            for zone, stay in self.history.latest.items():
                world.fill(zone, self.history.cards_in(stay))
            if world.improvise(self.viewer):
                return world
            self.chain.sweep(chance)
        raise RuntimeError("No world allows the secret answers that this seat knows were given.")
