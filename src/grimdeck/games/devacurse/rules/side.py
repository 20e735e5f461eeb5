"""One player's side of the table, and the cards in play on it."""

from typing import final

from librt.vecs import append, pop, remove, vec
from mypy_extensions import i64, mypyc_attr

from grimdeck.games.devacurse.rules.constants import (
    BLESSING_NAMES,
    HERO,
    NONE,
    PRAYER,
    ROWS,
    SOLDIER,
    UNALIGNED,
)


@final
@mypyc_attr(acyclic=True)
class Piece:
    """A card in play. Its `id` counts the cards that entered play before it, so it tells no secret."""

    def __init__(self, id: i64, card: i64, seat: i64, row: i64) -> None:
        # An observation reads these of every prayer, so they share a line of the cache.
        self.card = card
        self.closed = False
        self.depleted = False
        self.poisoned = False
        self.seen = False  # A closed prayer that the other player has looked at.
        self.token = False
        self.id = id
        self.seat = seat
        self.row = row
        self.damage: i64 = 0
        self.owner = seat  # Out of play it goes to this seat's zones.
        self.host: i64 = 0  # The id of the card that it is attached to.
        # While it stays in play.
        self.lasting_power: i64 = 0
        self.lasting_health: i64 = 0
        self.lasting_skills: i64 = 0
        self.lost_skills: i64 = 0
        self.charges: i64 = 0
        self.silenced = False
        # This spiral.
        self.just_called = True
        self.used = False
        self.power_boost: i64 = 0
        self.health_boost: i64 = 0
        self.granted: i64 = 0
        self.prevention: i64 = 0
        self.lent_by: i64 = NONE  # The seat that gets it back at Refresh.
        self.tired = False  # It has attacked and stayed prompt, being tireless or having double-attack.
        # In the present attack. Only a reactive duel marks these.
        self.attacking = False
        self.blocking = False
        # H22: the ids of its neighbours when it fell. No clone needs them, since it is then out of play.
        self.last_left: i64 = 0
        self.last_right: i64 = 0

    def has_details(self) -> bool:
        """Whether anything rarer than damage, a boost or being depleted has befallen it."""
        numbers = self.host | self.prevention | self.lasting_power | self.lasting_health | self.charges
        flags = self.token or self.seen or self.silenced or self.tired or self.attacking or self.blocking
        is_foreign = self.owner != self.seat or self.lent_by != NONE
        return flags or is_foreign or numbers | self.lasting_skills | self.lost_skills != 0

    def clone(self) -> "Piece":
        twin = Piece(self.id, self.card, self.seat, self.row)
        twin.closed, twin.depleted, twin.poisoned = self.closed, self.depleted, self.poisoned
        twin.damage, twin.just_called, twin.used = self.damage, self.just_called, self.used
        twin.power_boost, twin.health_boost, twin.granted = self.power_boost, self.health_boost, self.granted
        twin.owner, twin.token, twin.seen, twin.host = self.owner, self.token, self.seen, self.host
        twin.lasting_power, twin.lasting_health = self.lasting_power, self.lasting_health
        twin.lasting_skills, twin.lost_skills = self.lasting_skills, self.lost_skills
        twin.prevention, twin.lent_by, twin.tired = self.prevention, self.lent_by, self.tired
        twin.attacking, twin.blocking = self.attacking, self.blocking
        twin.charges, twin.silenced = self.charges, self.silenced
        return twin

    def numbers(self) -> list[int]:
        """Every field that a clone keeps, for comparing positions."""
        return [
            self.id, self.card, self.seat, self.row, self.closed, self.depleted, self.poisoned, self.damage,
            self.owner, self.token, self.seen, self.host, self.lasting_power, self.lasting_health,
            self.lasting_skills, self.lost_skills, self.charges, self.silenced, self.just_called, self.used,
            self.power_boost, self.health_boost, self.granted, self.prevention, self.lent_by, self.tired,
            self.attacking, self.blocking,
        ]  # fmt: skip

    def clear_changes(self) -> None:
        """Its numbers and skills are as they are printed again."""
        self.lasting_power = self.lasting_health = self.lasting_skills = self.lost_skills = 0
        self.power_boost = self.health_boost = self.granted = 0


@final
@mypyc_attr(acyclic=True)
class Side:
    def __init__(self, seat: i64, life: i64, rows: vec[vec[Piece]], blessings: vec[i64]) -> None:
        self.seat = seat
        self.life = life
        self.rows = rows
        self.blessings = blessings  # A count for each kind.
        self.deck = vec[i64]()  # Every card that it has, in any zone. Never changed, so clones share it.
        self.cenotaph = vec[i64]()  # In rising order, like the hand.
        self.guardian: i64 = NONE  # A piece's id.
        self.deeds: i64 = 0  # H10: its calls and attacks in this spiral.
        self.prevention: i64 = 0  # Of damage to the player, in this spiral.
        self.discount: i64 = 0  # On its next call in this spiral.
        # These are replaced and never changed, so clones share them.
        self.hand_shown = vec[i64]()  # The cards that everyone knows to be in its hand.
        self.hand_seen = vec[i64]()  # Those, and the ones that only the other player has looked at.
        self.banished = vec[i64]()
        self.being_called = vec[i64]()  # Paid for, while X is chosen or a counter is awaited.
        self.looking_at = vec[i64]()  # Secret: cards off the top of its universe.
        # Secret.
        self.universe = vec[i64]()  # The last card is the top.
        self.hand = vec[i64]()
        self.answers = vec[i64]()  # To the present sealed question.

    def clone(self) -> "Side":
        rows = vec[vec[Piece]]([vec[Piece]([piece.clone() for piece in row]) for row in self.rows])
        twin = Side(self.seat, self.life, rows, self.blessings[:])
        twin.deck, twin.guardian, twin.deeds = self.deck, self.guardian, self.deeds
        twin.cenotaph, twin.universe = self.cenotaph[:], self.universe[:]
        twin.hand, twin.answers = self.hand[:], self.answers[:]
        twin.prevention, twin.discount = self.prevention, self.discount
        twin.hand_shown, twin.hand_seen, twin.banished = self.hand_shown, self.hand_seen, self.banished
        twin.being_called, twin.looking_at = self.being_called, self.looking_at
        return twin

    def battlefield(self) -> vec[Piece]:
        return self.rows[SOLDIER]

    def temple(self) -> vec[Piece]:
        return self.rows[PRAYER]

    def hero(self) -> Piece | None:
        arena = self.rows[HERO]
        return arena[0] if len(arena) else None

    def neighbours_of(self, piece: Piece) -> tuple[i64, i64]:
        """H22: the ids of the cards on its left and right, now or when it fell. 0 stands for none."""
        row = self.rows[piece.row]
        for place in range(len(row)):
            if row[place] is piece:
                left = row[place - 1].id if place else i64(0)
                return left, row[place + 1].id if place + 1 < len(row) else i64(0)
        return piece.last_left, piece.last_right

    def blessing_names(self) -> list[str]:
        return [name for kind, name in enumerate(BLESSING_NAMES) for _ in range(self.blessings[kind])]

    def add_to_hand(self, card: i64) -> None:
        self.hand = _with_card(self.hand, card)

    def show_in_hand(self, card: i64) -> None:
        self.hand_shown = _with_card(self.hand_shown[:], card)
        self.see_in_hand(card)

    def see_in_hand(self, card: i64) -> None:
        self.hand_seen = _with_card(self.hand_seen[:], card)

    def forget_shown(self, card: i64) -> None:
        """One copy of a card may have left its hand."""
        if card in self.hand_shown:
            self.hand_shown = remove(self.hand_shown[:], card)
        if card in self.hand_seen:
            self.hand_seen = remove(self.hand_seen[:], card)

    def banish(self, card: i64) -> None:
        self.banished = _with_card(self.banished[:], card)

    def add_to_cenotaph(self, card: i64) -> None:
        self.cenotaph = _with_card(self.cenotaph, card)

    def take_from_row(self, row: i64, place: i64) -> None:
        self.rows[row] = pop(self.rows[row], place)[0]


def empty_side(seat: i64, life: i64) -> Side:
    rows = vec[vec[Piece]]([vec[Piece]() for _ in range(ROWS)])
    return Side(seat, life, rows, vec[i64]([0] * (UNALIGNED + 1)))


def _with_card(cards: vec[i64], card: i64) -> vec[i64]:
    """`cards` is in rising order, and stays so. Like `append`, this uses it up."""
    place = len(cards)
    cards = append(cards, card)
    while place and cards[place - 1] > card:
        cards[place] = cards[place - 1]
        place -= 1
    cards[place] = card
    return cards


def distinct(cards: vec[i64]) -> vec[i64]:
    """Identical cards give one move. `cards` is in rising order."""
    found, last = vec[i64](capacity=len(cards)), i64(NONE)
    for card in cards:
        if card != last:
            found, last = append(found, card), card
    return found
