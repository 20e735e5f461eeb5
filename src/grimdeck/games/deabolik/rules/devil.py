"""One seat's Devil, and all that it has."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from grimdeck.engine.bits import cell, each, with_cell
from grimdeck.games.deabolik.rules.constants import MAX_SEATS, NONE
from grimdeck.games.deabolik.rules.heaps import count, holds, kinds, one, total


@final
@mypyc_attr(acyclic=True)
class Devil:
    def __init__(self, seat: i64) -> None:
        self.seat = seat
        self.name: i64 = NONE  # Also its age: a higher number is older (D1).
        self.souls: i64 = 0
        self.influence: i64 = 0
        self.debt: i64 = 0
        self.table: i64 = 0
        self.sworn: i64 = 0  # A row by seat: own Oaths traded there (D16).
        self.known: i64 = 0  # The part of its hand that the whole table can be sure of.
        # Secret.
        self.hand: i64 = 0  # Without its Oaths.
        self.oaths: i64 = 0  # A row by Devil.
        self.answer: i64 = NONE  # To the present sealed question.
        self.spurned: i64 = 0  # A row by seat: how many of its offers were not taken there.
        # This Year.
        self.ally: i64 = NONE
        self.leads = False
        self.has_tabled = False
        self.abstained = False
        self.laid: i64 = NONE  # How many cards it has face down in Reinforcements (D25).
        self.reinforced: i64 = 0
        self.burnt: i64 = NONE  # The Souls that it fed to the Furnace.
        self.gained: i64 = 0
        self.might: i64 = NONE  # What the force that it leads came to, once Dominance is counted.

    def clone(self) -> "Devil":
        twin = Devil(self.seat)
        twin.name, twin.souls, twin.influence, twin.debt = self.name, self.souls, self.influence, self.debt
        twin.table, twin.sworn, twin.known = self.table, self.sworn, self.known
        twin.hand, twin.oaths, twin.answer, twin.spurned = self.hand, self.oaths, self.answer, self.spurned
        twin.ally, twin.leads = self.ally, self.leads
        twin.has_tabled, twin.abstained = self.has_tabled, self.abstained
        twin.laid, twin.reinforced, twin.burnt = self.laid, self.reinforced, self.burnt
        twin.gained, twin.might = self.gained, self.might
        return twin

    def start_year(self) -> None:
        self.ally = self.burnt = self.might = NONE
        self.leads = self.has_tabled = self.abstained = False
        self.reinforced = self.gained = 0

    def has(self, card: i64) -> bool:
        """Whether a card lies on its table, and so works for it (D12)."""
        return holds(self.table, card)

    def is_allied(self) -> bool:
        return self.ally != NONE

    def supports(self) -> bool:
        """D28: its Hordes count in its ally's force."""
        return self.is_allied() and not self.leads

    def swap_unseen(self, given: i64, received: i64) -> None:
        """Any of the cards that the table knew of may be among those given."""
        self.hand += received - given
        gone = total(given)
        for card in each(kinds(self.known)):
            self.known -= one(card) * min(gone, count(self.known, card))

    def oaths_of(self, name: i64) -> i64:
        return cell(self.oaths, name)

    def own_oaths(self) -> i64:
        return self.oaths_of(self.name)

    def add_oaths(self, name: i64, oaths: i64) -> None:
        self.oaths = with_cell(self.oaths, name, self.oaths_of(name) + oaths)

    def oath_count(self) -> i64:
        oaths: i64 = 0
        for name in range(i64(MAX_SEATS)):
            oaths += self.oaths_of(name)
        return oaths

    def card_count(self) -> i64:
        """D32: hand, Oaths and table."""
        return total(self.hand + self.table) + self.oath_count()
