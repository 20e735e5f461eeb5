"""The types of step that cards look for on the agenda."""

from typing import TYPE_CHECKING

from grimdeck.engine.flow import Question, Step

if TYPE_CHECKING:
    from grimdeck.games.deabolik.rules.hell import Hell  # noqa: F401


class SeatTurn(Step["Hell"]):
    """A Devil's turn in the present phase, Action or Loot, that has not yet begun."""


class HordeStep(Question["Hell"]):
    """Pick or Table: what is left of a turn after its Uniques step (D10)."""
