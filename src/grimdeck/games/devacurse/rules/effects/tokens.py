"""H17: the soldiers that a text creates, which no sheet has a row for."""

from typing import final

from mypy_extensions import i64

from grimdeck.engine.bits import each
from grimdeck.games.devacurse.rules.constants import ELEMENT_NAMES, NONE, SKILL_NAMES


@final
class Token:
    """With `NONE` for its element, it takes that of the card that creates it."""

    def __init__(self, power: i64, health: i64, element: i64, subtype: str, skills: i64) -> None:
        self.power = power
        self.health = health
        self.element = element
        self.subtype = subtype
        self.skills = [SKILL_NAMES[skill] for skill in each(skills)]

    def slug(self, makers_element: i64) -> str:
        """Such as "1/1 flying fire ghost token". No card's slug has a space, so none can be the same."""
        words = [
            f"{self.power}/{self.health}",
            *self.skills,
            self._element(makers_element),
            self.subtype.lower(),
        ]
        return " ".join([word for word in words if word] + ["token"])

    def row(self, makers_element: i64) -> dict[str, str]:
        return {
            "name": self.subtype or "Soldier",
            "type": "soldier",
            "element": self._element(makers_element),
            "cost": "0",
            "power": str(self.power),
            "health": str(self.health),
            "skills": " ".join(self.skills),
            "effect": "",
            "subtype": self.subtype,
            "flavour": "A token. Out of play, it vanishes.",
        }

    def _element(self, makers_element: i64) -> str:
        return ELEMENT_NAMES[makers_element if self.element == NONE else self.element]
