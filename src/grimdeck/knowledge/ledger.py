"""One seat's account of the hidden zones.

Every zone's contents would be known but for the cards that moved unseen. So the account is a list of
those *passages*, and for each zone, bounds on what they can have carried in and out of it.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.engine.clues import OPEN, Clue, Gathered, Holds, Lacks, Moved, MovedUnseen
from grimdeck.engine.log import Log

UNBOUNDED: Final = 1 << 30


@final
class Page:
    """A zone's time from one passage to its next.

    `least` and `most` bound, by kind, the net gain from all of the zone's passages up to this one.
    """

    def __init__(self, passage: i64, inward: bool, seen: vec[i64]) -> None:
        self.passage = passage
        self.inward = inward
        self.least = vec[i64]([-count for count in seen])
        self.most = vec[i64]([UNBOUNDED] * len(seen))


@final
class Account:
    """One zone: its net gain of each kind from moves that were seen, and a page for each passage."""

    def __init__(self, kinds: i64) -> None:
        self.seen = vec[i64]([0] * kinds)
        self.pages: list[Page] = []

    def at_least(self, kind: i64, count: i64) -> None:
        if self.pages:
            least = self.pages[-1].least
            least[kind] = max(least[kind], count - self.seen[kind])

    def none_of(self, kind: i64) -> None:
        if self.pages:
            most = self.pages[-1].most
            most[kind] = min(most[kind], -self.seen[kind])


@final
class Ledger:
    def __init__(self, viewer: i64) -> None:
        self.kinds: i64 = 0
        self.viewer = viewer
        self.accounts: dict[int, Account] = {}
        self.passages: list[MovedUnseen] = []
        self.clues_read: i64 = 0

    def catch_up(self, log: Log) -> None:
        """Learn the viewer's clues that are new since the last call."""
        for audience, clue in log.clues[self.clues_read :]:
            if audience & self.viewer:
                self.learn(clue)
        self.clues_read = len(log.clues)

    def learn(self, clue: Clue) -> None:
        if isinstance(clue, Moved):
            self._count(clue.source, clue.cards, -1)
            self._count(clue.target, clue.cards, 1)
        elif isinstance(clue, MovedUnseen):
            self._turn_page(clue.source, False)
            self._turn_page(clue.target, True)
            self.passages.append(clue)
        elif isinstance(clue, Holds):
            for kind in clue.cards:
                self._account(clue.zone).at_least(kind, clue.cards.count(kind))
        elif isinstance(clue, Lacks):
            for kind in clue.kinds:
                self._account(clue.zone).none_of(kind)
        elif isinstance(clue, Gathered):
            self.kinds = clue.kinds
            self.accounts = {}
            self.passages = []
            self._count(clue.zone, clue.cards, 1)

    def _count(self, zone: int, cards: list[int], change: i64) -> None:
        if zone != OPEN:
            account = self._account(zone)
            for kind in cards:
                account.seen[kind] += change
                account.at_least(kind, 0)

    def _turn_page(self, zone: int, inward: bool) -> None:
        account = self._account(zone)
        account.pages.append(Page(len(self.passages), inward, account.seen))

    def _account(self, zone: int) -> Account:
        if zone not in self.accounts:
            self.accounts[zone] = Account(self.kinds)
        return self.accounts[zone]
