"""The types of step that cards ask with, and look for on the agenda."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from mypy_extensions import i64

from grimdeck.engine.flow import Question, Step
from grimdeck.engine.log import Json

if TYPE_CHECKING:
    from grimdeck.games.deabolik.rules.hell import Hell


class CardQuestion(Question["Hell"]):
    """A question that belongs to one Unique, power or Year Event."""

    asked_to: ClassVar[str] = ""
    """Completes "You are asked to ...", which refuses any move that has no `refusal` of its own."""

    def refusal(self, hell: Hell, action: i64) -> str:
        """Why an illegal move is illegal, or ""."""
        return ""

    def temptations(self, hell: Hell) -> list[int]:
        """The moves that a screen shows even when they are illegal."""
        return []

    def facts(self, hell: Hell) -> Json:
        """What the view's `question` holds besides its kind."""
        return {}


class SeatTurn(Step["Hell"]):
    """A Devil's turn in the present phase, Action or Loot, that has not yet begun."""


class HordeStep(Question["Hell"]):
    """Pick or Table: what is left of a turn after its Uniques step (D10)."""
