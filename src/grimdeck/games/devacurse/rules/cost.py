"""V11: a cost is a number plus elements."""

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
        self.total: i64 = 0
        for part in text.split("+"):
            if part in ELEMENT_NAMES:
                element = ELEMENT_NAMES.index(part)
                self.elements = with_cell(self.elements, element, cell(self.elements, element) + 1)
                self.kinds |= bit(element)
                self.total += 1
            else:
                self.number += int(part)
        self.total += self.number
