"""Whole worlds that fit what one seat knows."""

from typing import Final, final

from grimdeck.engine.chance import Chance
from grimdeck.engine.state import State
from grimdeck.knowledge.history import History
from grimdeck.knowledge.ledger import Ledger

_MAX_TRIES: Final = 1_000_000


@final
class Sampler:
    """Made from a view's outline and the same viewer's ledger, so it holds no secret to leak."""

    def __init__(self, outline: State, ledger: Ledger) -> None:
        self.outline = outline
        self.viewer = ledger.viewer
        self.history = History(ledger)

    def draw(self, chance: Chance) -> State:
        for _ in range(_MAX_TRIES):
            world = self.outline.clone()
            world.chance = chance.fork()
            self.history.draw(chance)
            for zone in self.history.zones:
                world.fill(zone.number, zone.cards())
            if world.improvise(self.viewer):
                return world
        raise RuntimeError("No world allows the secret answers that this seat knows were given.")
