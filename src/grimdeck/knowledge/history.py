"""One guess at all that happened to the hidden cards, as a network through which they flow.

An edge is a *passage*, in which cards moved unseen, or a *stay*: a zone's time from one of its passages
to the next. Passage `p` runs from node `2p` to node `2p + 1`, and the last stay of each zone ends at `NOW`.
For each kind of card an edge has a guessed count (for a stay, at its end) and the bounds that clues set.

How many cards an edge has is public. So the only change to a guess is an *exchange*: round a cycle, one
kind takes the place of another.
"""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

UNBOUNDED: Final = 1 << 30
START: Final = -1
NOW: Final = 1 << 30


@final
class History:
    def __init__(self, kinds: i64) -> None:
        self.kinds = kinds
        self.latest: dict[int, int] = {}  # Each zone's last stay.
        # By edge, and then by kind.
        self.counts = vec[i64]()
        self.least = vec[i64]()
        self.most = vec[i64]()
        # By edge.
        self.tails = vec[i64]()
        self.heads = vec[i64]()
        # By node: the stays that end and start there, and its passage.
        self.before = vec[i64]()
        self.after = vec[i64]()
        self.passage = vec[i64]()

    def clone(self) -> "History":
        twin = History(self.kinds)
        twin.latest = self.latest.copy()
        twin.counts, twin.least, twin.most = self.counts[:], self.least[:], self.most[:]
        twin.tails, twin.heads = self.tails[:], self.heads[:]
        twin.before, twin.after, twin.passage = self.before[:], self.after[:], self.passage[:]
        return twin

    def at(self, edge: i64, kind: i64) -> i64:
        return edge * self.kinds + kind

    def count(self, edge: i64, kind: i64) -> i64:
        return self.counts[self.at(edge, kind)]

    def can_gain(self, edge: i64, kind: i64) -> bool:
        return self.count(edge, kind) < self.most[self.at(edge, kind)]

    def can_lose(self, edge: i64, kind: i64) -> bool:
        return self.count(edge, kind) > self.least[self.at(edge, kind)]

    def fits(self, edge: i64, kind: i64) -> bool:
        at = self.at(edge, kind)
        return self.least[at] <= self.counts[at] <= self.most[at]

    def exchange(self, edge: i64, gained: i64, lost: i64) -> None:
        self.counts[self.at(edge, gained)] += 1
        self.counts[self.at(edge, lost)] -= 1

    def is_passage(self, edge: i64) -> bool:
        return self.tails[edge] != START and self.passage[self.tails[edge]] == edge

    def cards_in(self, edge: i64) -> vec[i64]:
        """In rising order."""
        cards = vec[i64](capacity=16)
        for kind in range(self.kinds):
            for _ in range(self.count(edge, kind)):
                cards = append(cards, kind)
        return cards

    def stay_of(self, zone: int) -> i64:
        if zone not in self.latest:
            self.latest[zone] = self._add_edge(START, NOW, UNBOUNDED)
        return self.latest[zone]

    def add_passage(self, source: int, target: int, cards: vec[i64], among: list[int]) -> None:
        node: i64 = len(self.passage)
        passage = self._add_edge(node, node + 1, 0)
        for allowed in among:
            self.most[self.at(passage, allowed)] = UNBOUNDED
        left, entered = self._split_stay(source, passage), self._split_stay(target, passage)
        for kind in cards:
            self.counts[self.at(passage, kind)] += 1
            self.counts[self.at(left, kind)] -= 1
            self.counts[self.at(entered, kind)] += 1

    def _split_stay(self, zone: int, passage: i64) -> i64:
        """End a zone's stay at a new node, and start its next."""
        node, old = i64(len(self.passage)), self.stay_of(zone)
        new = self._add_edge(node, NOW, UNBOUNDED)
        for kind in range(self.kinds):
            self.counts[self.at(new, kind)] = self.count(old, kind)
        self.heads[old], self.latest[zone] = node, new
        self.before, self.after = append(self.before, old), append(self.after, new)
        self.passage = append(self.passage, passage)
        return new

    def _add_edge(self, tail: i64, head: i64, most: i64) -> i64:
        self.tails, self.heads = append(self.tails, tail), append(self.heads, head)
        none = vec[i64]([0] * self.kinds)
        self.counts, self.least = extend(self.counts, none), extend(self.least, none)
        self.most = extend(self.most, vec[i64]([most] * self.kinds))
        return len(self.tails) - 1
