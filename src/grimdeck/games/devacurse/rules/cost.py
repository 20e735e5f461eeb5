"""V11: a cost is a number plus elements, and perhaps X (H14)."""

from typing import final

from mypy_extensions import i64

from grimdeck.engine.bits import bit, cell, with_cell
from grimdeck.games.devacurse.rules.constants import ELEMENT_NAMES


@final
class Cost:
    def __init__(self, text: str) -> None:
        """`text` is a checked cost, such as `1+earth+earth`."""
        self.text = text
        self.number: i64 = 0
        self.elements: i64 = 0  # A row by element.
        self.kinds: i64 = 0  # The set of its elements.
        self.total: i64 = 0  # With X as 0.
        self.has_x = False
        self._element_names: list[str] = []
        for part in text.split("+"):
            if part == "X":
                self.has_x = True
            elif part in ELEMENT_NAMES:
                element = ELEMENT_NAMES.index(part)
                self.elements = with_cell(self.elements, element, cell(self.elements, element) + 1)
                self.kinds |= bit(element)
                self.total += 1
                self._element_names.append(part)
            else:
                self.number += int(part)
        self.total += self.number

    def with_number(self, number: i64) -> "Cost":
        if number == self.number:
            return self
        unnumbered = number == 0 and (self.has_x or len(self._element_names) > 0)
        return Cost("+".join(["X"] * self.has_x + [str(number)] * (not unnumbered) + self._element_names))
