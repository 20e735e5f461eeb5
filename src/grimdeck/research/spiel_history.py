"""A game in play as OpenSpiel needs it: with each seat's information state, and worlds that share one."""

import json
from hashlib import blake2b
from zlib import crc32

from grimdeck.engine.audience import EVERYONE, SPECTATOR, only
from grimdeck.engine.chance import Chance
from grimdeck.engine.log import Log
from grimdeck.knowledge.sampler import Sampler
from grimdeck.match.match import Match, sampled_match
from grimdeck.research.stepping.episode import EncodedSetup, episode_of

_CHOSE = "chose"


class SpielHistory:
    """Each move joins the log as an event for its own seat, so a seat's events recall all that it did."""

    def __init__(self, table: EncodedSetup, match: Match) -> None:
        self.match = match
        self.episode = episode_of(table, match)
        self._digests: dict[int, tuple[bytes, int]] = {}
        """By viewer: a hash of its events, and how far they go."""
        self._samplers: dict[int, tuple[Sampler, Log]] = {}
        # While a sealed question is part answered: the game before any answer, and the answers.
        self._before_answers: SpielHistory | None = None
        self._answers: tuple[tuple[int, int], ...] = ()

    def clone(self) -> "SpielHistory":
        twin = SpielHistory(self.episode.table, self.match.clone())
        twin._digests = self._digests.copy()
        twin._before_answers, twin._answers = self._before_answers, self._answers
        return twin

    def __deepcopy__(self, memo: object) -> "SpielHistory":
        return self.clone()

    def __reduce__(self) -> tuple[object, ...]:
        rest = {"_before_answers": self._before_answers, "_answers": self._answers}
        return SpielHistory, (self.episode.table, self.match), rest

    def play(self, seat: int, number: int) -> None:
        if len(self.episode.state.waiting_on()) > 1:
            self._before_answers = self._before_answers or self.clone()
            self._answers = (*self._answers, (seat, number))
        else:
            self._before_answers, self._answers = None, ()
        # Events need not tell all that a view shows, so the seat also recalls what it saw as it chose.
        checksum = crc32(self.episode.observation_of(seat).words)
        move = self.episode.table.codec.moves[number]
        self.match._log.tell(only(seat), {"type": _CHOSE, "move": move, "seeing": checksum})
        self.match._apply(seat, self.episode.encoding.action_of(number), move)
        self._samplers = {}

    def key_of(self, seat: int) -> bytes:
        """A hash of each event that the seat saw, in order, and of its observation."""
        return _hashed(self._digest_of(only(seat)), bytes(self.episode.observation_of(seat).words))

    def _digest_of(self, viewer: int) -> bytes:
        (digest, read), log = self._digests.get(viewer, (b"", 0)), self.match._log
        for event in log.seen_by(viewer, read):
            digest = _hashed(digest, json.dumps(event).encode())
        self._digests[viewer] = digest, len(log.events)
        return digest

    def resample(self, seat: int, chance: Chance) -> "SpielHistory":
        """A world with the same information state for this seat, and all else drawn anew."""
        if self._before_answers is None:
            return self._sample(seat, chance)
        # A view may show something of the answers so far, which an information state does not.
        world = self._before_answers._sample(seat, chance)
        for mover, number in self._answers:
            legal = [number] if mover == seat else world.episode.numbers(mover)
            world.play(mover, legal[chance.below(len(legal))])
        return world

    def _sample(self, seat: int, chance: Chance) -> "SpielHistory":
        if seat not in self._samplers:
            sampler = self.match._beliefs.information_set(seat).sampler
            self._samplers[seat] = sampler, self.match._log.remembered_by(only(seat))
        sampler, remembered = self._samplers[seat]
        log = remembered.clone()
        world = SpielHistory(self.episode.table, sampled_match(self.match._setup, sampler.draw(chance), log))
        # The other seats keep only what a spectator saw, so nothing need be hashed again.
        for other in range(self.match.players):
            digest = self._digest_of(only(seat) if other == seat else SPECTATOR)
            world._digests[only(other)] = digest, len(log.events)
        return world

    def __str__(self) -> str:
        return f"{json.dumps(self.match.position())} after {self._digest_of(EVERYONE).hex()}"


def _hashed(before: bytes, more: bytes) -> bytes:
    return blake2b(before + more, digest_size=16).digest()
