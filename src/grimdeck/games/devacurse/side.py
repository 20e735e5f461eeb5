"""One player's side of the table, and the cards in play on it."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from grimdeck.games.devacurse.terms import HERO, NONE, PRAYER, ROWS, SOLDIER, UNALIGNED


@final
@mypyc_attr(acyclic=True)
class Piece:
    """A card in play. Its `id` counts the cards that entered play before it, so it tells no secret."""

    def __init__(self, id: i64, card: i64, seat: i64, row: i64) -> None:
        self.id = id
        self.card = card
        self.seat = seat
        self.row = row
        self.closed = False
        self.depleted = False
        self.poisoned = False
        self.damage: i64 = 0
        # This spiral.
        self.just_called = True
        self.used = False
        self.power_boost: i64 = 0
        self.health_boost: i64 = 0
        self.granted: i64 = 0

    def clone(self) -> "Piece":
        twin = Piece(self.id, self.card, self.seat, self.row)
        twin.closed, twin.depleted, twin.poisoned = self.closed, self.depleted, self.poisoned
        twin.damage, twin.just_called, twin.used = self.damage, self.just_called, self.used
        twin.power_boost, twin.health_boost, twin.granted = self.power_boost, self.health_boost, self.granted
        return twin


@final
class Side:
    def __init__(self, seat: i64, life: i64, rows: list[list[Piece]], blessings: vec[i64]) -> None:
        self.seat = seat
        self.life = life
        self.rows = rows
        self.blessings = blessings  # A count for each kind.
        self.deck: list[int] = []  # Every card that it has, in any zone. Never changed, so clones share it.
        self.cenotaph: list[int] = []  # In rising order, like the hand.
        self.guardian: i64 = NONE  # A piece's id.
        self.deeds: i64 = 0
        # Secret.
        self.universe: list[int] = []  # The last card is the top.
        self.hand: list[int] = []
        self.answers: list[int] = []  # To the present sealed question. Replaced, never changed.

    def clone(self) -> "Side":
        rows = [[piece.clone() for piece in row] for row in self.rows]
        twin = Side(self.seat, self.life, rows, self.blessings[:])
        twin.deck, twin.guardian, twin.deeds, twin.answers = (
            self.deck,
            self.guardian,
            self.deeds,
            self.answers,
        )
        twin.cenotaph, twin.universe, twin.hand = self.cenotaph.copy(), self.universe.copy(), self.hand.copy()
        return twin

    def battlefield(self) -> list[Piece]:
        return self.rows[SOLDIER]

    def temple(self) -> list[Piece]:
        return self.rows[PRAYER]

    def hero(self) -> Piece | None:
        arena = self.rows[HERO]
        return arena[0] if arena else None


def empty_side(seat: i64, life: i64) -> Side:
    return Side(seat, life, [[] for _ in range(ROWS)], vec[i64]([0] * (UNALIGNED + 1)))


def put_in_order(cards: list[int], card: i64) -> None:
    place = len(cards)
    while place and cards[place - 1] > card:
        place -= 1
    cards.insert(place, card)


def different(cards: list[int]) -> list[int]:
    """Identical cards give one move. `cards` is in rising order."""
    return [card for place, card in enumerate(cards) if place == 0 or card != cards[place - 1]]
