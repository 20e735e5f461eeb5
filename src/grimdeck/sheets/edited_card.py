"""Checks one card as it is typed in an editor."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from grimdeck.engine.errors import SetupError
from grimdeck.sheets.card_format import CardFormat
from grimdeck.sheets.cells import read_further
from grimdeck.sheets.model import Row
from grimdeck.sheets.normalize import name_key, tidy

_WORD_AT_FAULT = re.compile(r"""(['"])((?:(?!\1).)+)\1 is not understood|(?:subtype|skill) '([^']+)'""")


@dataclass(frozen=True)
class CellFault:
    column: str
    message: str
    word: str
    """The word of the cell that is at fault, if one is."""


def check_edited_card(
    card_format: CardFormat, given: Row, others: Sequence[Row]
) -> tuple[Row, list[CellFault]]:
    """The card in its standard spelling, with each cell that is at fault left empty."""
    card, faults = dict.fromkeys(card_format.column_names, ""), []
    readers = {column.name: column.read for column in card_format.columns}
    for column in dict.fromkeys([*readers, *given]):
        text = given.get(column, "")
        try:
            card[column] = (
                readers[column](tidy(text), card) if column in readers else read_further(column, text)
            )
        except SetupError as error:
            faults.append(_fault(column, str(error)))
    others = [row for row in others if name_key(row["name"]) != name_key(card["name"])]
    faults += [_fault(fault.column, fault.message) for fault in card_format.check_together([card], others)]
    return card, faults


def _fault(column: str, message: str) -> CellFault:
    found = _WORD_AT_FAULT.search(message)
    return CellFault(column, message, (found[2] or found[3]) if found else "")
