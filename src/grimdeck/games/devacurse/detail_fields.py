"""The rarer half of an observation: counters, tokens, attachments, X and the like."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.engine.cells import Cells
from grimdeck.engine.encoding import Encoding
from grimdeck.engine.packed_bytes import HIGHEST
from grimdeck.games.devacurse.rules.abilities import DuelStep
from grimdeck.games.devacurse.rules.card import CardDefinition, Rules
from grimdeck.games.devacurse.rules.constants import (
    HERO,
    INVENTION,
    NONE,
    PRAYER,
)
from grimdeck.games.devacurse.rules.duel import Duel
from grimdeck.games.devacurse.rules.effects.model import NO_ABILITY, Activation
from grimdeck.games.devacurse.rules.effects.triggers import PAST_TRIGGERS
from grimdeck.games.devacurse.rules.side import Piece, Side
from grimdeck.games.devacurse.rules.stats import cost_of


def first_place_of(rules: Rules, row: i64) -> i64:
    return i64(0) if row < HERO else rules.battlefield + row - HERO


@final
class DetailFields:
    def __init__(self, encoding: Encoding[Duel], rules: Rules, on_sheet: vec[i64], places: i64) -> None:
        field, cards, fighters, copies = encoding.field, len(rules.cards), rules.battlefield + 1, rules.copies
        self.on_sheet: Final = on_sheet
        self.places = places
        # The sides.
        self.banished: Final = field("banished", "By side and card: banished.", cards, 2, copies)
        self.being_called: Final = field("being_called", "By side and card: being called.", cards, 2, copies)
        self.looking_at: Final = field("looking_at", "By card: one to keep or let go.", cards, 1, copies)
        self.costs: Final = field(
            "costs", "By card that it could call: 1 + its cost's number, if changed.", cards, 1, HIGHEST
        )
        self.spared: Final = field("spared", "By side: damage that the player will be spared.", 2, 1, HIGHEST)
        self.discount: Final = field("discount", "By side: off its next call.", 2, 1, HIGHEST)
        # Cards in play.
        self.has_counters: Final = field(
            "has_counters", "By side and fighter: changed for good.", fighters, 2, 1
        )
        self.prevention: Final = field(
            "prevention", "By side and fighter: damage it is spared.", fighters, 2, HIGHEST
        )
        self.tired: Final = field(
            "tired", "By side and fighter: has attacked, and stayed prompt.", fighters, 2, 1
        )
        self.token: Final = field("token", "By side and fighter: a token.", fighters, 2, 1)
        self.taken: Final = field(
            "taken", "By side and place: 1 if taken for good, 2 for a spiral.", places, 2, 2
        )
        self.host: Final = field(
            "host", "By side and place: 1 + its host's place, over both sides.", places, 2, 2 * places
        )
        self.charges: Final = field("charges", "By side and place: charge counters.", places, 2, HIGHEST)
        self.silenced: Final = field("silenced", "By side and place: silenced.", places, 2, 1)
        self.targets: Final = field(
            "targets", "By side and place: a target of the asking card.", places, 2, 1
        )
        # The question.
        self.asking: Final = field(
            "asking", "By card: 1 for its call, or 2 + its asking ability.", cards, 1, HIGHEST
        )
        self.aimed_players: Final = field("aimed_players", "By side: a target of the asking card.", 2, 1, 1)
        self.x: Final = field("x", "The X that was paid for the asking card.", 1, 1, HIGHEST)
        self.pending: Final = field(
            "pending", "By side and card: its effects that are waiting.", cards, 2, HIGHEST
        )
        self.history: Final = field(
            "history",
            "By side, event and card: called, fell or attacked in this spiral.",
            cards,
            2 * len(PAST_TRIGGERS),
            HIGHEST,
        )

    def observe(self, duel: Duel, seat: i64, cells: Cells) -> None:
        own, on_sheet = duel.sides[seat], self.on_sheet
        for side in duel.sides:
            line = side.seat ^ seat
            cells.put(self.spared, side.prevention, line)
            cells.put(self.discount, side.discount, line)
            cells.add_all(self.banished, side.banished, on_sheet, line)
            cells.add_all(self.being_called, side.being_called, on_sheet, line)
        cells.add_all(self.looking_at, own.looking_at, on_sheet, 0)
        if duel.rules.costs_vary:
            self._observe_costs(duel, own, cells)
        for pending in duel.pending:
            cells.add(self.pending, on_sheet[pending.activation.card.number], pending.activation.seat ^ seat)
        for event in duel.history:
            line = (event.seat ^ seat) * len(PAST_TRIGGERS) + PAST_TRIGGERS.index(event.trigger)
            cells.add(self.history, on_sheet[event.card], line)
        step = duel.agenda[-1] if len(duel.agenda) else None
        if isinstance(step, DuelStep) and step.activation is not None:
            self._observe_activation(duel, step.activation, seat, cells)

    def _observe_costs(self, duel: Duel, own: Side, cells: Cells) -> None:
        for number in own.hand:
            self._observe_cost(duel, own, duel.rules.cards[number], cells)
        for prayer in own.temple():
            if prayer.closed:
                self._observe_cost(duel, own, duel.card_of(prayer), cells)

    def _observe_cost(self, duel: Duel, own: Side, card: CardDefinition, cells: Cells) -> None:
        if (cost := cost_of(duel, own, card)) is not card.cost:
            cells.put(self.costs, 1 + cost.number, self.on_sheet[card.number])

    def observe_piece(self, duel: Duel, piece: Piece, place: i64, line: i64, cells: Cells) -> None:
        seat, host = piece.seat ^ line, duel.piece(piece.host)
        cells.put(
            self.taken, i64(2) if piece.lent_by != NONE else i64(piece.owner != piece.seat), place, line
        )
        cells.put(self.charges, piece.charges, place, line)
        cells.put(self.silenced, i64(piece.silenced), place, line)
        if host is not None:
            cells.put(self.host, 1 + (host.seat ^ seat) * self.places + _place_of(duel, host), place, line)
        if piece.row != INVENTION:
            lasting = piece.lasting_power | piece.lasting_health | piece.lasting_skills
            cells.put(self.has_counters, i64(lasting != 0), place, line)
            cells.put(self.prevention, piece.prevention, place, line)
            cells.put(self.tired, i64(piece.tired), place, line)
            cells.put(self.token, i64(piece.token), place, line)

    def _observe_activation(self, duel: Duel, activation: Activation, seat: i64, cells: Cells) -> None:
        card, ability = activation.card, activation.ability
        asking = 1 if ability is NO_ABILITY else 2 + card.all_abilities.index(ability)
        cells.put(self.asking, asking, self.on_sheet[card.number])
        cells.put(self.x, activation.x)
        for target in activation.targets:
            piece = duel.piece(target.id)
            if target.is_a_player():
                cells.add(self.aimed_players, target.seat ^ seat)
            elif piece is not None and piece.row != PRAYER:
                cells.add(self.targets, _place_of(duel, piece), piece.seat ^ seat)


def _place_of(duel: Duel, piece: Piece) -> i64:
    ids = [other.id for other in duel.sides[piece.seat].rows[piece.row]]
    return first_place_of(duel.rules, piece.row) + ids.index(piece.id)
