"""A game in play as OpenSpiel needs it: with each seat's information state, and worlds that share one."""

import json
from zlib import crc32

from grimdeck.engine.audience import EVERYONE, SPECTATOR, only
from grimdeck.engine.chance import Chance
from grimdeck.engine.log import Log
from grimdeck.knowledge.sampler import Sampler
from grimdeck.match.match import Match, sampled_match
from grimdeck.match.record import load
from grimdeck.research.codec import Codec
from grimdeck.research.stepping.episode import episode_of

_CHOSE = "chose"


class SpielHistory:
    """Each move joins the log as an event for its own seat, so a seat's events recall all that it did."""

    def __init__(self, codec: Codec, match: Match) -> None:
        self.codec = codec
        self.match = match
        self.episode = episode_of(codec._encoding, match)
        self._event_text: dict[int, tuple[str, int]] = {}
        """By viewer: its events as text, and how far they go."""
        self._samplers: dict[int, tuple[Sampler, Log]] = {}
        # While a sealed question is part answered: the game as it was put, and the answers.
        self._before_answers: SpielHistory | None = None
        self._answers: tuple[tuple[int, int], ...] = ()

    def clone(self) -> "SpielHistory":
        twin = SpielHistory(self.codec, self.match.clone())
        twin._event_text = self._event_text.copy()
        twin._before_answers, twin._answers = self._before_answers, self._answers
        return twin

    def __deepcopy__(self, memo: object) -> "SpielHistory":
        return self.clone()

    def __reduce__(self) -> tuple[object, ...]:
        return _replayed, (self.codec, self.match.record())

    def play(self, seat: int, number: int) -> None:
        if len(self.episode.state.waiting_on()) > 1:
            self._before_answers = self._before_answers or self.clone()
            self._answers = (*self._answers, (seat, number))
        else:
            self._before_answers, self._answers = None, ()
        # Events need not tell all that a view shows, so the seat also recalls what it saw as it chose.
        checksum = crc32(self.episode.observation_of(seat).values)
        self.match._log.tell(
            only(seat), {"type": _CHOSE, "move": self.codec.moves[number], "seeing": checksum}
        )
        self.match._apply(seat, self.episode.encoding.actions[number], self.codec.moves[number])
        self._samplers = {}

    def events_of(self, viewer: int) -> str:
        """One line of JSON for each event that the viewer saw."""
        (text, read), log = self._event_text.get(viewer, ("", 0)), self.match._log
        text += "".join(
            json.dumps(event, separators=(",", ":")) + "\n" for event in log.seen_by(viewer, read)
        )
        self._event_text[viewer] = text, len(log.events)
        return text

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
        world = SpielHistory(self.codec, sampled_match(self.match._setup, sampler.draw(chance), log))
        # The other seats are left a spectator's past, so nothing need be told again.
        for other in range(self.match.players):
            text = self.events_of(only(seat) if other == seat else SPECTATOR)
            world._event_text[only(other)] = text, len(log.events)
        return world

    def __str__(self) -> str:
        return self.events_of(EVERYONE) + json.dumps(self.match.position())


def _replayed(codec: Codec, record: dict[str, object]) -> SpielHistory:
    history = SpielHistory(codec, load(record | {"moves": []}))
    for seat, move in load(record)._moves:
        history.play(seat, codec.parse(move))
    return history
