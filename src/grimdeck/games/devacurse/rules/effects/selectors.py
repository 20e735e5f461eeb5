"""Which cards and players an effect acts on, and which cards a player may choose for it."""

from abc import ABC, abstractmethod
from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from grimdeck.engine.bits import has
from grimdeck.games.devacurse.rules.card import CardDefinition, Rules
from grimdeck.games.devacurse.rules.constants import NONE, ROWS
from grimdeck.games.devacurse.rules.duel import Duel
from grimdeck.games.devacurse.rules.effects.activation import chosen_in, source_in
from grimdeck.games.devacurse.rules.moves import CENOTAPH, target_at
from grimdeck.games.devacurse.rules.side import Piece, Side, distinct
from grimdeck.games.devacurse.rules.stats import has_skill, power_of


@final
class CardFilter:
    """A kind of card in play, as in "enemy fire soldier with flying". `rows` is a set."""

    def __init__(self, rows: i64) -> None:
        self.rows = rows
        self.friendly = self.enemy = True
        self.prompt = self.depleted = True
        self.others_only = False
        self.element: i64 = NONE
        self.skill: i64 = NONE
        self.least_power: i64 = 0
        self.most_power: i64 = NONE

    def covers(self, row: i64, is_friendly: bool) -> bool:
        return has(self.rows, row) and (self.friendly if is_friendly else self.enemy)

    def matches(self, duel: Duel, seat: i64, source: i64, piece: Piece) -> bool:
        """`seat` has the ability, on the piece whose id is `source`. A closed prayer has no element."""
        if not self.covers(piece.row, piece.seat == seat) or (self.others_only and piece.id == source):
            return False
        if not (self.depleted if piece.depleted else self.prompt):
            return False
        if self.element != NONE and (piece.closed or duel.card_of(piece).element != self.element):
            return False
        if self.skill != NONE and not has_skill(duel, piece, self.skill):
            return False
        if self.most_power != NONE and power_of(duel, piece) > self.most_power:
            return False
        return self.least_power == 0 or power_of(duel, piece) >= self.least_power


class Selector(ABC):
    """Finds the cards in play that an effect acts on. `rows` is the set of rows in which they may lie."""

    def __init__(self, rows: i64) -> None:
        self.rows = rows

    @abstractmethod
    def pieces(self, duel: Duel, side: Side, activation: i64) -> vec[Piece]: ...


@final
class ThisCard(Selector):
    def pieces(self, duel: Duel, side: Side, activation: i64) -> vec[Piece]:
        return _if_in_play(duel, source_in(activation))


@final
class ChosenCard(Selector):
    """The card that was chosen for the ability: "a soldier", and later "it"."""

    def pieces(self, duel: Duel, side: Side, activation: i64) -> vec[Piece]:
        return _if_in_play(duel, chosen_in(activation))


@final
class EachCard(Selector):
    def __init__(self, kind: CardFilter) -> None:
        super().__init__(kind.rows)
        self.kind = kind

    def pieces(self, duel: Duel, side: Side, activation: i64) -> vec[Piece]:
        pieces = vec[Piece]()
        for owner in duel.in_order():
            for row in owner.rows:
                for piece in row:
                    if self.kind.matches(duel, side.seat, source_in(activation), piece):
                        pieces = append(pieces, piece)
        return pieces


def _if_in_play(duel: Duel, id: i64) -> vec[Piece]:
    piece = duel.piece(id)
    return vec[Piece]() if piece is None else vec[Piece]([piece])


@final
class Players:
    def __init__(self, you: bool, enemy: bool) -> None:
        self.you = you
        self.enemy = enemy

    def sides(self, duel: Duel, own: Side) -> vec[Side]:
        """H12: the player with order comes first."""
        return vec[Side]([side for side in duel.in_order() if (self.you if side is own else self.enemy)])


class TargetChoice(ABC):
    """What a player chooses for an ability. Every target is in sight, so a choice gives no hand away."""

    @abstractmethod
    def targets(self, duel: Duel, seat: i64, source: i64, leaving: i64) -> vec[i64]:
        """Those that are legal now. `leaving` is the id of a called prayer or a replaced hero, or 0."""

    @abstractmethod
    def possible_targets(self, rules: Rules, room: list[int]) -> list[int]:
        """All that could ever be legal, for the action space. `room` is the most cards in each row."""


@final
class InPlayChoice(TargetChoice):
    def __init__(self, kind: CardFilter) -> None:
        self.kind = kind

    def targets(self, duel: Duel, seat: i64, source: i64, leaving: i64) -> vec[i64]:
        targets = vec[i64]()
        for area in range(i64(CENOTAPH)):
            if self.kind.covers(area % ROWS, area < ROWS):
                for place, piece in enumerate(duel.row_at(seat, area)):
                    if piece.id != leaving and self.kind.matches(duel, seat, source, piece):
                        targets = append(targets, target_at(area, place))
        return targets

    def possible_targets(self, rules: Rules, room: list[int]) -> list[int]:
        areas = [area for area in range(CENOTAPH) if self.kind.covers(area % ROWS, area < ROWS)]
        return [target_at(area, place) for area in areas for place in range(room[area % ROWS])]


@final
class CenotaphChoice(TargetChoice):
    """A card of the player's own cenotaph. `types` is a set."""

    def __init__(self, types: i64, element: i64) -> None:
        self.types = types
        self.element = element

    def matches(self, card: CardDefinition) -> bool:
        return has(self.types, card.type) and self.element in (NONE, card.element)

    def targets(self, duel: Duel, seat: i64, source: i64, leaving: i64) -> vec[i64]:
        targets = vec[i64]()
        for card in distinct(duel.sides[seat].cenotaph):
            if self.matches(duel.rules.cards[card]):
                targets = append(targets, target_at(CENOTAPH, card))
        return targets

    def possible_targets(self, rules: Rules, room: list[int]) -> list[int]:
        return [target_at(CENOTAPH, card.number) for card in rules.cards if self.matches(card)]
