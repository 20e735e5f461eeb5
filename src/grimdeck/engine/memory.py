"""What one seat remembers of the hidden zones: for each kind of card, the least and the most in each."""

from typing import final

from librt.vecs import extend, vec
from mypy_extensions import i64

from grimdeck.engine.clues import OPEN, Clue, Gathered, Holds, Lacks, Moved, MovedUnseen
from grimdeck.engine.log import Log


@final
class Memory:
    """It follows each zone by itself, so its bounds always hold, but a sampler may deduce closer ones."""

    def __init__(self, viewer: i64) -> None:
        self.viewer = viewer
        self.kinds: i64 = 0
        self.zones: i64 = 0
        self._least = vec[i64]()
        self._most = vec[i64]()
        self._clues_read: i64 = 0

    def least(self, zone: i64, kind: i64) -> i64:
        return self._least[zone * self.kinds + kind] if zone < self.zones else i64(0)

    def most(self, zone: i64, kind: i64) -> i64:
        return self._most[zone * self.kinds + kind] if zone < self.zones else i64(0)

    def catch_up(self, log: Log) -> None:
        """Learn the viewer's clues that are new since the last call."""
        while self._clues_read < len(log.clues):
            audience, clue = log.clues[self._clues_read]
            if audience & self.viewer:
                self._learn(clue)
            self._clues_read += 1

    def finish(self, log: Log) -> None:
        """Catch up with a log that is about to be emptied."""
        self.catch_up(log)
        self._clues_read = 0

    def _learn(self, clue: Clue) -> None:
        if isinstance(clue, Moved):
            self._count(clue.source, clue.cards, -1)
            self._count(clue.target, clue.cards, 1)
        elif isinstance(clue, MovedUnseen):
            source, target, count = self._start_of(clue.source), self._start_of(clue.target), i64(clue.count)
            for kind in clue.among:
                self._least[source + kind] = max(i64(0), self._least[source + kind] - count)
                self._most[target + kind] += min(count, self._most[source + kind])
        elif isinstance(clue, Holds):
            start = self._start_of(clue.zone)
            for kind in clue.cards:
                self._least[start + kind] = max(self._least[start + kind], i64(clue.cards.count(kind)))
        elif isinstance(clue, Lacks):
            start = self._start_of(clue.zone)
            for kind in clue.kinds:
                self._most[start + kind] = 0
        elif isinstance(clue, Gathered):
            self.kinds, self.zones, self._least, self._most = clue.kinds, 0, vec[i64](), vec[i64]()
            self._count(clue.zone, clue.cards, 1)

    def _count(self, zone: i64, cards: list[int], change: i64) -> None:
        if zone != OPEN:
            start = self._start_of(zone)
            for kind in cards:
                self._least[start + kind] = max(i64(0), self._least[start + kind] + change)
                self._most[start + kind] += change

    def _start_of(self, zone: i64) -> i64:
        if zone >= self.zones:
            empty = vec[i64]([0] * ((zone + 1 - self.zones) * self.kinds))
            self._least, self._most = extend(self._least, empty), extend(self._most, empty)
            self.zones = zone + 1
        return zone * self.kinds
