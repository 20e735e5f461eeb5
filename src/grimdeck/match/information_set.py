"""All that a bot is given."""

from functools import cached_property

from grimdeck.engine.audience import viewer_at
from grimdeck.engine.chance import FOR_SAMPLES, seeded
from grimdeck.engine.log import Json, Log
from grimdeck.engine.state import State
from grimdeck.knowledge.history import History
from grimdeck.knowledge.ledger import Ledger
from grimdeck.knowledge.sampler import Sampler
from grimdeck.match.setup import Setup


class InformationSet:
    """One seat's view, legal actions and history. It holds no state and no log, so no secret."""

    def __init__(self, setup: Setup, viewer: int, view: Json, actions: list[int], history: History) -> None:
        self.setup = setup
        self.view = view
        self.actions = actions
        self._viewer = viewer
        self._history = history

    @cached_property
    def sampler(self) -> Sampler:
        outline = self.setup.game.outline(self.view, self.setup.rules, seeded(0, FOR_SAMPLES))
        return Sampler(outline, self._viewer, self._history)


class BeliefTracker:
    """Keeps each seat's ledger up with one game, so that a clue is read once."""

    def __init__(self, setup: Setup, state: State, log: Log) -> None:
        self._setup = setup
        self._state = state
        self._log = log
        self._ledgers: dict[int, Ledger] = {}

    def information_set(self, seat: int | None) -> InformationSet:
        viewer = viewer_at(seat)
        if viewer not in self._ledgers:
            self._ledgers[viewer] = Ledger(viewer)
        ledger = self._ledgers[viewer]
        ledger.catch_up(self._log)
        actions = [] if seat is None else self._state.actions(seat)
        view = self._setup.game.view(self._state, viewer)
        return InformationSet(self._setup, viewer, view, actions, ledger.history.clone())
