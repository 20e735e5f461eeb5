"""Guesses what moved unseen, within every bound of a ledger.

First the guess must explain what was seen later: a card that left a hand came in by some passage. The
rest is drawn at random from what each passage's source could spare. Where a choice breaks a bound, a
random walk mends it, so any history that fits can come out, about as often as chance would give it.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from grimdeck.engine.chance import Chance
from grimdeck.knowledge.ledger import UNBOUNDED, Ledger

_MAX_STEPS: Final = 5_000_000


@final
class Zone:
    """A hidden zone under a guess. Rows of `gain`, `least` and `most` are pages, and columns are kinds."""

    def __init__(self, number: i64, seen: vec[i64], pages: i64) -> None:
        self.number = number
        self.seen = seen[:]
        self.kinds: i64 = len(seen)
        self.passages: list[Passage] = []
        self.gain = vec[i64]([0] * (pages * len(seen)))
        self.least = self.gain[:]
        self.most = self.gain[:]

    def shift(self, page: i64, kind: i64, change: i64) -> None:
        at = page * self.kinds + kind
        while at < len(self.gain):
            self.gain[at] += change
            at += self.kinds

    def spare(self, page: i64, kind: i64) -> i64:
        """How many more of a kind could leave at this page."""
        spare: i64 = UNBOUNDED
        at = page * self.kinds + kind
        while at < len(self.gain):
            spare = min(spare, self.gain[at] - self.least[at])
            at += self.kinds
        return spare

    def room(self, page: i64, kind: i64) -> i64:
        """How many more of a kind could come in at this page."""
        room: i64 = UNBOUNDED
        at = page * self.kinds + kind
        while at < len(self.gain):
            room = min(room, self.most[at] - self.gain[at])
            at += self.kinds
        return room

    def first_fault(self, kind: i64) -> tuple[i64, bool]:
        """The first page whose bound on a kind is broken, or -1, and whether it has too few."""
        at = kind
        while at < len(self.gain):
            if self.gain[at] < self.least[at] or self.gain[at] > self.most[at]:
                return at // self.kinds, self.gain[at] < self.least[at]
            at += self.kinds
        return -1, False

    def cards(self) -> vec[i64]:
        """What the zone holds now, in rising order."""
        cards = vec[i64](capacity=self.kinds)
        last_page = len(self.gain) - self.kinds
        for kind in range(self.kinds):
            count = self.seen[kind] + (self.gain[last_page + kind] if last_page >= 0 else i64(0))
            for _ in range(count):
                cards = append(cards, kind)
        return cards


@final
class Passage:
    """Cards that moved unseen, and the guess at them."""

    def __init__(self, source: Zone, target: Zone, count: i64, among: list[int]) -> None:
        self.source = source
        self.source_page: i64 = len(source.passages)
        self.target = target
        self.target_page: i64 = len(target.passages)
        self.among = vec[i64](among)
        self.cards = vec[i64]([0] * count)
        self.guessed: i64 = 0

    def is_full(self) -> bool:
        return self.guessed == len(self.cards)

    def could_take(self, kind: i64) -> i64:
        """How many more of a kind it could carry without breaking a bound."""
        return min(self.source.spare(self.source_page, kind), self.target.room(self.target_page, kind))

    def carries(self, kind: i64) -> i64:
        count: i64 = 0
        for place in range(self.guessed):
            if self.cards[place] == kind:
                count += 1
        return count

    def load(self, kind: i64) -> None:
        self.cards[self.guessed] = kind
        self.guessed += 1
        self.source.shift(self.source_page, kind, -1)
        self.target.shift(self.target_page, kind, 1)

    def unload(self, kind: i64) -> None:
        place: i64 = 0
        while self.cards[place] != kind:
            place += 1
        self.guessed -= 1
        self.cards[place] = self.cards[self.guessed]
        self.source.shift(self.source_page, kind, 1)
        self.target.shift(self.target_page, kind, -1)


@final
class History:
    """A guess at every passage of a ledger. It is made anew by each `draw`."""

    def __init__(self, ledger: Ledger) -> None:
        zones = {number: _zone_of(ledger, number) for number in ledger.accounts}
        self.zones = list(zones.values())
        self.passages: list[Passage] = []
        for clue in ledger.passages:
            passage = Passage(zones[clue.source], zones[clue.target], clue.count, clue.among)
            passage.source.passages.append(passage)
            passage.target.passages.append(passage)
            self.passages.append(passage)
        _put_choosy_first(self.passages)
        self.unexplained = [
            (zone, kind)
            for zone in self.zones
            for kind in range(ledger.kinds)
            if zone.first_fault(kind)[0] >= 0
        ]
        self.suspects: list[tuple[Zone, i64]] = []

    def draw(self, chance: Chance) -> None:
        for zone in self.zones:
            for at in range(len(zone.gain)):
                zone.gain[at] = 0
        for passage in self.passages:
            passage.guessed = 0
        self.suspects = self.unexplained.copy()
        for _ in range(_MAX_STEPS):
            if self.suspects:
                zone, kind = self.suspects.pop()
                self._mend(zone, kind, chance)
            elif self._fill_up(chance):
                return
        raise RuntimeError("No history fits this seat's clues, so the game gave a false one.")

    def _fill_up(self, chance: Chance) -> bool:
        """Guess all that is still open. False if that had to break a bound."""
        for passage in self.passages:
            if passage.is_full():
                continue
            bag = vec[i64](capacity=64)
            for kind in passage.among:
                for _ in range(passage.could_take(kind)):
                    bag = append(bag, kind)
            count = min(len(passage.cards) - passage.guessed, i64(len(bag)))
            chance.shuffle_front(bag, count)
            for place in range(count):
                passage.load(bag[place])
            if not passage.is_full():
                self._load(passage, passage.among[chance.below(len(passage.among))], chance)
                return False
        return True

    def _mend(self, zone: Zone, kind: i64, chance: Chance) -> None:
        """Take one step toward mending the zone's first broken bound on a kind, if it has one."""
        faulty_page, too_few = zone.first_fault(kind)
        total: i64 = 0
        chosen: Passage | None = None
        for page in range(faulty_page + 1):
            passage = zone.passages[page]
            weight = _promise(passage, kind, (passage.target is zone) == too_few)
            total += weight
            if weight and chance.below(total) < weight:
                chosen = passage
        if chosen is None:
            return
        if (chosen.target is zone) == too_few:
            self._load(chosen, kind, chance)
        else:
            self._unload(chosen, kind)

    def _load(self, passage: Passage, kind: i64, chance: Chance) -> None:
        if passage.is_full():
            self._unload(passage, passage.cards[chance.below(passage.guessed)])
        passage.load(kind)
        self._suspect(passage, kind)

    def _unload(self, passage: Passage, kind: i64) -> None:
        passage.unload(kind)
        self._suspect(passage, kind)

    def _suspect(self, passage: Passage, kind: i64) -> None:
        for zone in (passage.source, passage.target):
            if zone.first_fault(kind)[0] >= 0:
                self.suspects.append((zone, kind))


def _promise(passage: Passage, kind: i64, load: bool) -> i64:
    """How gladly the walk loads or unloads a kind here: most where that upsets nothing else."""
    if not load:
        return 8 if passage.carries(kind) else 0
    if kind not in passage.among or passage.carries(kind) == len(passage.cards):
        return 0
    weight = i64(1) if passage.is_full() else 4 * (len(passage.cards) - passage.guessed)
    return weight * 16 if passage.could_take(kind) > 0 else weight


def _zone_of(ledger: Ledger, number: int) -> Zone:
    account = ledger.accounts[number]
    zone = Zone(number, account.seen, len(account.pages))
    at: i64 = 0
    for page in account.pages:
        for kind in range(ledger.kinds):
            zone.least[at] = page.least[kind]
            zone.most[at] = page.most[kind]
            at += 1
    return zone


def _put_choosy_first(passages: list[Passage]) -> None:
    """Within one deal, serve first the hands that can hold the fewest kinds, so that none is left short."""
    for end in range(1, len(passages)):
        place = end
        while place > 0 and _should_go_before(passages[place], passages[place - 1]):
            passages[place], passages[place - 1] = passages[place - 1], passages[place]
            place -= 1


def _should_go_before(later: Passage, earlier: Passage) -> bool:
    return later.source is earlier.source and _barred_kinds(later) > _barred_kinds(earlier)


def _barred_kinds(passage: Passage) -> int:
    return sum(1 for kind in passage.among if passage.target.room(passage.target_page, kind) <= 0)
