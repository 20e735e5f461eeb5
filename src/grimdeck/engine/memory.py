"""What one seat remembers of the hidden zones: for each kind of card, the least and the most in each."""

from collections.abc import Iterable
from typing import Any, Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr, u64

from grimdeck.engine.clues import OPEN, Clue, Gathered, Holds, Lacks, Moved, MovedUnseen
from grimdeck.engine.packed_bytes import HIGHEST, load, store, words_for

_TOO_MANY: Final = 16_000
"""Given for an upper bound that has outgrown its byte, and so can no longer be counted down."""


@final
@mypyc_attr(acyclic=True)
class Memory:
    """It follows each zone by itself, so its bounds always hold, but a sampler may deduce closer ones."""

    def __init__(self, kinds: i64 = 0, zones: i64 = 0, words: Iterable[int] = ()) -> None:
        self.words = vec[u64](words)
        """Packed bytes. Each zone has a line of the least of each kind, and then a line of the most."""
        self.kinds = kinds
        self.zones = zones

    def clone(self) -> "Memory":
        twin = Memory(self.kinds, self.zones)
        twin.words = self.words[:]
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return Memory, (self.kinds, self.zones, list(self.words))

    def least(self, zone: i64, kind: i64) -> i64:
        return load(self.words, 8 * self.least_line(zone) + kind) if zone < self.zones else i64(0)

    def most(self, zone: i64, kind: i64) -> i64:
        most = load(self.words, 8 * self.most_line(zone) + kind) if zone < self.zones else i64(0)
        return i64(_TOO_MANY) if most == HIGHEST else most

    def least_line(self, zone: i64) -> i64:
        """The word at which it starts."""
        return 2 * zone * words_for(self.kinds)

    def most_line(self, zone: i64) -> i64:
        return (2 * zone + 1) * words_for(self.kinds)

    def learn(self, clue: Clue) -> None:
        if isinstance(clue, Moved):
            for kind in clue.cards:
                self.move(clue.source, clue.target, kind)
        elif isinstance(clue, MovedUnseen):
            self._move_unseen(clue.source, clue.target, clue.count, clue.among)
        elif isinstance(clue, Holds):
            least, _ = self._lines_of(clue.zone)
            for kind in clue.cards:
                newly_known = clue.cards.count(kind) - self.least(clue.zone, kind)
                _add_clipped(self.words, least + kind, max(newly_known, 0))
        elif isinstance(clue, Lacks):
            _, most = self._lines_of(clue.zone)
            for kind in clue.kinds:
                store(self.words, most + kind, 0)
        elif isinstance(clue, Gathered):
            self.kinds, self.zones, self.words = clue.kinds, 0, vec[u64]()
            for kind in clue.cards:
                self.move(OPEN, clue.zone, kind)

    def move(self, source: i64, target: i64, kind: i64) -> None:
        """Learn that one card was seen to move."""
        if source != OPEN:
            self._count(source, kind, -1)
        if target != OPEN:
            self._count(target, kind, 1)

    def _count(self, zone: i64, kind: i64, change: i64) -> None:
        least, most = self._lines_of(zone)
        words = self.words
        _add_clipped(words, least + kind, change)
        if load(words, most + kind) < HIGHEST:
            _add_clipped(words, most + kind, change)

    def _move_unseen(self, source: i64, target: i64, count: i64, among: list[int]) -> None:
        (least, _), (_, most) = self._lines_of(source), self._lines_of(target)
        words = self.words
        for kind in among:
            _add_clipped(words, least + kind, -count)
            _add_clipped(words, most + kind, min(count, self.most(source, kind)))

    def _lines_of(self, zone: i64) -> tuple[i64, i64]:
        """The bytes at which a zone's two lines start. A new zone is empty."""
        if zone >= self.zones:
            self.zones = zone + 1
            self.words = extend(self.words, vec[u64]([0] * (self.least_line(self.zones) - len(self.words))))
        return 8 * self.least_line(zone), 8 * self.most_line(zone)


def _add_clipped(words: vec[u64], at: i64, change: i64) -> None:
    store(words, at, min(max(load(words, at) + change, i64(0)), i64(HIGHEST)))
