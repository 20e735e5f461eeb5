"""Keeps one seat's `History` of the hidden zones consistent with each new clue."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from grimdeck.engine.chance import FOR_SAMPLES, seeded
from grimdeck.engine.clues import OPEN, Clue, Gathered, Holds, Lacks, Moved, MovedUnseen
from grimdeck.engine.log import Log
from grimdeck.knowledge.history import History
from grimdeck.knowledge.repair import repair_history


@final
class HistoryTracker:
    """Its guesses use a fixed seed, so the same clues always give the same history."""

    def __init__(self, viewer: i64) -> None:
        self.viewer = viewer
        self.history = History(0)
        self.chance = seeded(0, FOR_SAMPLES)
        self.clues_read: i64 = 0

    def catch_up(self, log: Log) -> None:
        """Learn the viewer's clues that are new since the last call."""
        clues = [clue for audience, clue in log.clues[self.clues_read :] if audience & self.viewer]
        fresh_start = 0
        for place, clue in enumerate(clues):
            if isinstance(clue, Gathered):
                fresh_start = place
        for clue in clues[fresh_start:]:
            self.learn(clue)
        self.clues_read = len(log.clues)

    def learn(self, clue: Clue) -> None:
        if isinstance(clue, Gathered):
            self.history, self.chance = History(clue.kinds), seeded(0, FOR_SAMPLES)
            self._count(clue.zone, clue.cards, 1)
        elif isinstance(clue, Moved):
            self._count(clue.source, clue.cards, -1)
            self._count(clue.target, clue.cards, 1)
        elif isinstance(clue, MovedUnseen):
            self.history.add_passage(clue.source, clue.target, self._guess(clue), clue.among)
            self._repair(clue.source, clue.among)
        elif isinstance(clue, Holds):
            for kind in clue.cards:
                at = self.history.at(self.history.stay_of(clue.zone), kind)
                self.history.least[at] = max(self.history.least[at], i64(clue.cards.count(kind)))
            self._repair(clue.zone, clue.cards)
        elif isinstance(clue, Lacks):
            for kind in clue.kinds:
                self.history.most[self.history.at(self.history.stay_of(clue.zone), kind)] = 0
            self._repair(clue.zone, clue.kinds)

    def _count(self, zone: int, cards: list[int], change: i64) -> None:
        """A seen move shifts a stay's earlier bounds along with its count."""
        if zone != OPEN:
            history = self.history
            for kind in cards:
                at = history.at(history.stay_of(zone), kind)
                history.counts[at] += change
                history.least[at] = max(i64(0), history.least[at] + change)
                history.most[at] += change
            self._repair(zone, cards)

    def _guess(self, clue: MovedUnseen) -> vec[i64]:
        """Any cards will do for now. If the source seems to have too few, the repair finds them."""
        source, cards = self.history.stay_of(clue.source), vec[i64](capacity=64)
        for kind in clue.among:
            for _ in range(self.history.count(source, kind)):
                cards = append(cards, kind)
        while len(cards) < clue.count:
            cards = append(cards, clue.among[0])
        self.chance.shuffle_front(cards, clue.count)
        return cards[: clue.count]

    def _repair(self, zone: int, kinds: list[int]) -> None:
        for kind in kinds:
            if not self.history.fits(self.history.stay_of(zone), kind):
                repair_history(self.history, self.history.stay_of(zone), self.chance)
