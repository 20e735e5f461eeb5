"""All that has happened in a game, each entry with its audience."""

from collections.abc import Callable
from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.engine.audience import EVERYONE, SPECTATOR, only
from grimdeck.engine.clues import Clue, Moved, MovedUnseen
from grimdeck.engine.memory import Memory

Json = dict[str, Any]


@final
class Event:
    """Something that `audience` saw. Only the `insiders` among them also saw its `secrets`."""

    def __init__(self, audience: i64, facts: Json, insiders: i64, secrets: Json | None) -> None:
        self.audience = audience
        self.facts = facts
        self.insiders = insiders
        self.secrets = secrets

    def __reduce__(self) -> tuple[Any, ...]:
        return Event, (self.audience, self.facts, self.insiders, self.secrets)

    def as_seen_by(self, viewer: i64) -> Json:
        if self.secrets is not None and self.insiders & viewer:
            return _copy_of({**self.facts, **self.secrets})
        return _copy_of(self.facts)


@final
class Log:
    """Events are for people to read, and clues say the same of hidden cards for `knowledge`.

    Learning and search need less, and would spend their time collecting garbage. A log that keeps no clues
    drops each once the seats' memories have it, and is called a *summary*.
    """

    def __init__(self, keeps_events: bool = True, keeps_clues: bool = True) -> None:
        self.keeps_events = keeps_events
        self.keeps_clues = keeps_clues
        self.events: list[Event] = []
        self.clues: list[tuple[i64, Clue]] = []
        self.on_event: Callable[[Event], None] | None = None
        # By seat. Copies of a log share these until one of them has a clue to learn.
        self._memories = vec[Memory]()
        self._shares_memories = False
        self._clues_learnt: i64 = 0

    def clone(self) -> "Log":
        log = self._sharing_memories(Log(self.keeps_events, self.keeps_clues))
        log.events, log.clues, log._clues_learnt = self.events.copy(), self.clues.copy(), self._clues_learnt
        return log

    def __deepcopy__(self, memo: object) -> "Log":
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        parts = self.events, self.clues, list(self._memories), self._clues_learnt
        return Log, (self.keeps_events, self.keeps_clues), parts

    def __setstate__(self, parts: tuple[Any, ...]) -> None:
        self.events, self.clues, memories, self._clues_learnt = parts
        self._memories, self._shares_memories = vec[Memory](memories), True

    def summary(self, players: i64) -> "Log":
        self._catch_up(players)
        return self._sharing_memories(Log(False, False))

    def memory_of(self, seat: i64, players: i64) -> Memory:
        self._catch_up(players)
        return self._memories[seat]

    def _sharing_memories(self, log: "Log") -> "Log":
        log._memories = self._memories
        log._shares_memories = self._shares_memories = True
        return log

    def _catch_up(self, players: i64) -> None:
        if not len(self._memories):
            self._memories = vec[Memory]([Memory() for _ in range(players)])
        elif not self.keeps_clues:
            return
        for place in range(self._clues_learnt, len(self.clues)):
            audience, clue = self.clues[place]
            self._teach(audience, clue)
        if not self.keeps_clues:
            self.clues.clear()
        self._clues_learnt = len(self.clues)

    def _learns_at_once(self) -> bool:
        """A summary holds on to clues only until it knows how many seats there are."""
        return not self.keeps_clues and len(self._memories) > 0

    def _teach(self, audience: i64, clue: Clue) -> None:
        for seat, memory in enumerate(self._own_memories()):
            if audience & only(seat):
                memory.learn(clue)

    def _own_memories(self) -> vec[Memory]:
        if self._shares_memories:
            self._memories = vec[Memory]([each.clone() for each in self._memories])
            self._shares_memories = False
        return self._memories

    def tell(self, audience: i64, facts: Json, insiders: i64 = 0, secrets: Json | None = None) -> None:
        """Tell an event once its change is made, since a screen shows the view as it then stands."""
        if self.keeps_events:
            event = Event(audience, facts, insiders, secrets)
            self.events.append(event)
            if self.on_event is not None:
                self.on_event(event)

    def hint(self, audience: i64, clue: Clue) -> None:
        if self._learns_at_once():
            self._teach(audience, clue)
        else:
            self.clues.append((audience, clue))

    def move_openly(self, source: i64, target: i64, card: i64) -> None:
        """The commonest clue, which a summary learns without making it."""
        if self._learns_at_once():
            for memory in self._own_memories():
                memory.move(source, target, card)
        else:
            self.hint(EVERYONE, Moved(source, target, [card]))

    def pass_cards(self, seen_by: i64, source: int, target: int, cards: list[int], among: list[int]) -> None:
        """Cards move between hidden zones. The rest of the table learns how many, of which sort."""
        if cards:
            self.hint(seen_by, Moved(source, target, cards))
            self.hint(EVERYONE & ~seen_by, MovedUnseen(source, target, len(cards), among))

    def visible_to(self, viewer: i64, since: int) -> list[Event]:
        """The events that the viewer saw, after the log's first `since`."""
        return [event for event in self.events[since:] if event.audience & viewer]

    def seen_by(self, viewer: i64, since: int = 0) -> list[Json]:
        return [event.as_seen_by(viewer) for event in self.visible_to(viewer, since)]

    def remembered_by(self, viewer: i64) -> "Log":
        """This log with nothing that the viewer missed. Other seats keep only what a spectator saw."""
        others = EVERYONE & ~viewer
        log = Log()
        for event in self.events:
            if event.audience & viewer:
                audience = EVERYONE if event.audience & SPECTATOR else viewer
                log.tell(audience, event.facts, viewer, event.secrets if event.insiders & viewer else None)
        for witnesses, clue in self.clues:
            if witnesses & (viewer | SPECTATOR):
                log.hint((witnesses & viewer) | (others if witnesses & SPECTATOR else 0), clue)
        return log


def _copy_of(facts: Json) -> Json:
    return {key: _copy_of_value(value) for key, value in facts.items()}


def _copy_of_value(value: object) -> object:
    if isinstance(value, list):
        return [_copy_of_value(item) for item in value]
    return _copy_of(value) if isinstance(value, dict) else value
