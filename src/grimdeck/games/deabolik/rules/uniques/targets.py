"""What a cast may name after its card: a seat, then a card or a second seat. Either may be `NOTHING`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from grimdeck.engine.bits import lowest, without_lowest
from grimdeck.engine.menu import Menu
from grimdeck.games.deabolik.rules.constants import MAX_SEATS
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.heaps import HORDES, NUMBERS, spread, unique_kinds
from grimdeck.games.deabolik.rules.moves import NOTHING, part
from grimdeck.games.deabolik.rules.uniques.artifacts import ARTIFACT_CARDS, ARTIFACTS

if TYPE_CHECKING:
    from grimdeck.games.deabolik.rules.hell import Hell
    from grimdeck.games.deabolik.rules.uniques.spell import Spell


class CastTarget:
    """As it stands, the cast names nothing."""

    required: bool = False
    rivals_only: bool = False
    names_two_seats: bool = False
    form: str = ""
    """What a misspelt cast is told, if the nearest spellings would not make it plain."""
    missing: str = ""
    """The refusal of a cast that the card has nothing against, when what it names is not there."""

    def spellings(self, lasting: i64) -> list[tuple[int, int]]:
        """All that a cast could ever name. `lasting` is the heap of the Uniques that can lie on a table."""
        return []

    def add_casts(self, menu: Menu, hell: Hell, caster: Devil, spell: Spell) -> None:
        """Put each cast at something that is there to the card, which may refuse it."""
        if not spell.refusal(hell, caster, NOTHING, NOTHING):
            menu.add(spell.at(NOTHING, NOTHING))

    def seat_hit(self, hell: Hell, action: i64) -> i64:
        """The `target` that the card's methods are given."""
        return part(action, 1)


class Rival(CastTarget):
    """Another Devil."""

    required = True
    rivals_only = True

    def spellings(self, lasting: i64) -> list[tuple[int, int]]:
        return [(seat, NOTHING) for seat in range(MAX_SEATS)]

    def add_casts(self, menu: Menu, hell: Hell, caster: Devil, spell: Spell) -> None:
        if not self.required:
            super().add_casts(menu, hell, caster, spell)
        for seat in range(hell.players):
            if seat != caster.seat and not spell.refusal(hell, caster, seat, NOTHING):
                menu.add(spell.at(seat, NOTHING))


class RivalOrNobody(Rival):
    required = False


class TwoDevils(CastTarget):
    """The card's `thing` is the second seat."""

    required = True
    names_two_seats = True
    form = "names two different seats, the lower first"

    def spellings(self, lasting: i64) -> list[tuple[int, int]]:
        return [(first, second) for first in range(MAX_SEATS) for second in range(first + 1, MAX_SEATS)]

    def add_casts(self, menu: Menu, hell: Hell, caster: Devil, spell: Spell) -> None:
        for first in range(hell.players):
            for second in range(first + 1, hell.players):
                if not spell.refusal(hell, caster, first, second):
                    menu.add(spell.at(first, second))


class TabledHorde(CastTarget):
    """A Devil, and a Horde on its table."""

    required = True
    missing = "{target} does not have {thing} on the table ({rule})."

    def spellings(self, lasting: i64) -> list[tuple[int, int]]:
        return [(seat, horde) for seat in range(MAX_SEATS) for horde in range(NUMBERS)]

    def add_casts(self, menu: Menu, hell: Hell, caster: Devil, spell: Spell) -> None:
        for devil in hell.devils:
            if devil.table & HORDES and not (self.rivals_only and devil is caster):
                for horde in range(i64(NUMBERS)):
                    if devil.has(horde) and not spell.refusal(hell, caster, devil.seat, horde):
                        menu.add(spell.at(devil.seat, horde))


class RivalsHorde(TabledHorde):
    rivals_only = True


class TabledUnique(CastTarget):
    """An Artifact or a sticky Ritual. The cast names only the card, and `target` is its holder."""

    required = True
    missing = "{thing} is on nobody's table."

    def among(self, uniques: i64) -> i64:
        return uniques

    def spellings(self, lasting: i64) -> list[tuple[int, int]]:
        return [(NOTHING, card) for card in spread(self.among(lasting))]

    def add_casts(self, menu: Menu, hell: Hell, caster: Devil, spell: Spell) -> None:
        for devil in hell.devils:
            cards = unique_kinds(self.among(devil.table))
            while cards:
                if not spell.refusal(hell, caster, devil.seat, lowest(cards)):
                    menu.add(spell.at(NOTHING, lowest(cards)))
                cards = without_lowest(cards)

    def seat_hit(self, hell: Hell, action: i64) -> i64:
        holder = hell.holder_of(part(action, 2))
        return i64(NOTHING) if holder is None else holder.seat


class TabledArtifact(TabledUnique):
    def among(self, uniques: i64) -> i64:
        return uniques & ARTIFACTS


class AnyArtifact(CastTarget):
    """Wherever it is."""

    required = True

    def spellings(self, lasting: i64) -> list[tuple[int, int]]:
        return [(NOTHING, card) for card in spread(ARTIFACTS)]

    def add_casts(self, menu: Menu, hell: Hell, caster: Devil, spell: Spell) -> None:
        for artifact in ARTIFACT_CARDS:
            if not spell.refusal(hell, caster, NOTHING, artifact.number):
                menu.add(spell.at(NOTHING, artifact.number))


NO_TARGET: Final[CastTarget] = CastTarget()
RIVAL: Final[CastTarget] = Rival()
RIVAL_OR_NOBODY: Final[CastTarget] = RivalOrNobody()
TWO_DEVILS: Final[CastTarget] = TwoDevils()
TABLED_HORDE: Final[CastTarget] = TabledHorde()
RIVALS_HORDE: Final[CastTarget] = RivalsHorde()
TABLED_UNIQUE: Final[CastTarget] = TabledUnique()
TABLED_ARTIFACT: Final[CastTarget] = TabledArtifact()
ANY_ARTIFACT: Final[CastTarget] = AnyArtifact()
