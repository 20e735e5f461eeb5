"""What a card's text is read into: abilities, each with a trigger and some effects."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar, final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.games.devacurse.rules.cost import Cost

if TYPE_CHECKING:  # A duel holds cards, and cards hold these.
    from grimdeck.games.devacurse.rules.duel import Duel
    from grimdeck.games.devacurse.rules.effects.selectors import CardFilter, TargetChoice
    from grimdeck.games.devacurse.rules.side import Side


class Effect(ABC):
    """One clause of an ability, such as "draw a card". Each verb is a subclass, in `verbs.py`."""

    sentences: ClassVar[dict[str, str]] = {}
    """The log's words for the events that this verb alone tells, by the event's `type` or `type:why`."""

    @abstractmethod
    def resolve(self, duel: Duel, side: Side, activation: i64) -> None:
        """Act for `side`. Afterwards the rules let beaten cards fall, and see whether a player has lost."""


@final
class Boost:
    """What a soldier or a hero is given. `skills` is a set."""

    def __init__(self, power: i64, health: i64, skills: i64) -> None:
        self.power = power
        self.health = health
        self.skills = skills


@final
class Aura:
    """A boost that some cards have while the card that gives it is in play."""

    def __init__(self, cards: CardFilter, boost: Boost) -> None:
        self.cards = cards
        self.boost = boost


@final
class Ability:
    """One sentence of a card's text. At most one card is chosen for it: the one that `choice` describes."""

    def __init__(
        self,
        text: str,
        trigger: i64,
        effects: list[Effect],
        choice: TargetChoice | None = None,
        cost: Cost | None = None,
        aura: Aura | None = None,
    ) -> None:
        self.text = text
        self.trigger = trigger
        self.effects = vec[Effect](effects)
        self.choice = choice
        self.cost = cost
        self.aura = aura
