"""Makes a history fit a new clue, by exchanges round the cheapest cycles.

Nearly always one cycle breaks no other bound. Where none does, the cheapest is taken all the same, and
what it broke is repaired next. A bound costs more each time that it is broken, so the repair ends.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from grimdeck.engine.chance import Chance
from grimdeck.knowledge.history import NOW, START, UNBOUNDED, History

_MAX_EXCHANGES: Final = 400


def repair_history(history: History, stay: i64, chance: Chance) -> None:
    """Only `stay` is out of its bounds. Afterwards no edge is."""
    repair = Repair(history, chance)
    repair.faults = [(stay, kind) for kind in range(history.kinds) if not history.fits(stay, kind)]
    if repair.finish_within(_MAX_EXCHANGES + 10 * len(repair.faults)):
        return
    # The problem is NP-hard, so a tangle of unseen moves could defeat any search. A world must still fit
    # the view, so keep what is known of each zone's present stay, and forget the rest.
    for edge in range(len(history.heads)):
        if history.heads[edge] != NOW and not history.is_passage(edge):
            for kind in range(history.kinds):
                history.least[history.at(edge, kind)], history.most[history.at(edge, kind)] = (
                    -UNBOUNDED,
                    UNBOUNDED,
                )
    if not repair.finish_within(100 * _MAX_EXCHANGES):
        raise RuntimeError("No history fits this seat's clues, so the game must have given a false one.")


@final
class Repair:
    def __init__(self, history: History, chance: Chance) -> None:
        self.history = history
        self.chance = chance
        self.faults: list[tuple[i64, i64]] = []
        self.breakages: dict[int, int] = {}
        # The search for a cycle. `NOW` has the node after the last.
        self.now: i64 = len(history.passage)
        self.costs = vec[i64]([0] * (self.now + 1))
        self.ways_in = vec[i64]([0] * (self.now + 1))
        self.queue = vec[i64]()
        self.cheapest: i64 = 0

    def finish_within(self, exchanges: i64) -> bool:
        while self.faults and exchanges:
            edge, kind = self.faults[-1]
            if self.history.fits(edge, kind):
                self.faults.pop()
            else:
                self._repair_one(edge, kind)
                exchanges -= 1
        return not self.faults

    def _repair_one(self, edge: i64, kind: i64) -> None:
        history = self.history
        too_few = history.count(edge, kind) < history.least[history.at(edge, kind)]
        other = self._best_partner(edge, kind, too_few, 1)
        if other < 0:
            other = self._best_partner(edge, kind, too_few, UNBOUNDED)
        if other >= 0:
            gained, lost = (kind, other) if too_few else (other, kind)
            self._search(edge, gained, lost, self.cheapest + 1)
            self._exchange_round(edge, gained, lost)

    def _best_partner(self, edge: i64, kind: i64, too_few: bool, limit: i64) -> i64:
        """The kind to exchange for, at a cost below `limit`, or -1."""
        kinds, best = self.history.kinds, i64(-1)
        first = self.chance.below(kinds)
        for step in range(kinds):
            other = (first + step) % kinds
            if other != kind and limit > 0:
                cost = (
                    self._search(edge, kind, other, limit)
                    if too_few
                    else self._search(edge, other, kind, limit)
                )
                if cost < limit:
                    best, limit = other, cost
        self.cheapest = limit
        return best

    def _search(self, broken: i64, gained: i64, lost: i64, limit: i64) -> i64:
        """The cost of the cheapest cycle that runs forward along `broken`, if it is below `limit`."""
        history, goal = self.history, self.history.tails[broken]
        own_cost = self._cost(broken, gained, lost)
        if goal == START or own_cost >= limit:
            return UNBOUNDED
        for node in range(self.now + 1):
            self.costs[node] = limit
        self.queue = vec[i64](capacity=32)
        self._reach(min(history.heads[broken], self.now), broken, own_cost)
        done: i64 = 0
        while done < len(self.queue) and self.costs[goal] > own_cost:
            node = self.queue[done]
            done += 1
            if node == self.now:
                for stay in history.latest.values():
                    self._follow(node, stay, broken, gained, lost)
            else:
                self._follow(node, history.passage[node], broken, gained, lost)
                self._follow(node, history.before[node], broken, gained, lost)
                self._follow(node, history.after[node], broken, gained, lost)
        return self.costs[goal]

    def _follow(self, node: i64, edge: i64, broken: i64, gained: i64, lost: i64) -> None:
        tail = self.history.tails[edge]
        if edge == broken or tail == START:
            return
        if tail == node:
            self._reach(
                min(self.history.heads[edge], self.now),
                edge,
                self.costs[node] + self._cost(edge, gained, lost),
            )
        else:
            self._reach(tail, edge, self.costs[node] + self._cost(edge, lost, gained))

    def _reach(self, node: i64, edge: i64, cost: i64) -> None:
        if cost < self.costs[node]:
            self.costs[node], self.ways_in[node] = cost, edge
            self.queue = append(self.queue, node)

    def _cost(self, edge: i64, gained: i64, lost: i64) -> i64:
        history, cost = self.history, i64(0)
        if not history.can_gain(edge, gained):
            cost += self._price(edge, gained)
        if not history.can_lose(edge, lost):
            cost += self._price(edge, lost)
        return cost

    def _price(self, edge: i64, kind: i64) -> i64:
        """A passage's bounds are never broken."""
        if self.history.is_passage(edge):
            return UNBOUNDED
        return 1 + self.breakages.get(self.history.at(edge, kind), 0) if self.breakages else 1

    def _exchange_round(self, broken: i64, gained: i64, lost: i64) -> None:
        history = self.history
        node = history.tails[broken]
        while True:
            edge = self.ways_in[node]
            forward = history.tails[edge] != node
            history.exchange(edge, gained if forward else lost, lost if forward else gained)
            for kind in (gained, lost):
                if not history.fits(edge, kind):
                    self.faults.append((edge, kind))
                    self.breakages[history.at(edge, kind)] = self.breakages.get(history.at(edge, kind), 0) + 1
            if edge == broken:
                return
            node = history.tails[edge] if forward else min(history.heads[edge], self.now)
