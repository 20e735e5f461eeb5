"""Devacurse for a learner. As in a move, the observer's own side comes first, and then the enemy's.

The actions and the layout follow from the card sheet and the house rules, and never from the decks.
"""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.engine.action_index import ActionIndex
from grimdeck.engine.bits import has
from grimdeck.engine.cells import Cells, Field
from grimdeck.engine.encoding import Encoding
from grimdeck.engine.flow import Step
from grimdeck.engine.memory import Memory
from grimdeck.engine.packed_bytes import HIGHEST
from grimdeck.games.devacurse.detail_fields import DetailFields, first_place_of
from grimdeck.games.devacurse.rules import moves
from grimdeck.games.devacurse.rules.action_space import action_space, room_in_rows
from grimdeck.games.devacurse.rules.calling import ChooseX, Respond
from grimdeck.games.devacurse.rules.card import Rules
from grimdeck.games.devacurse.rules.combat import Block, Flashes, Go, HeroGo, fighters_now
from grimdeck.games.devacurse.rules.constants import (
    BLESSING_NAMES,
    INVENTION,
    NONE,
    PRAYER,
    SKILL_NAMES,
)
from grimdeck.games.devacurse.rules.construction import Calling, Muster, Pray
from grimdeck.games.devacurse.rules.drawing import CutDown, KeepOrRedraw, SecondDraw
from grimdeck.games.devacurse.rules.duel import LOOP_NAMES, Duel
from grimdeck.games.devacurse.rules.effects.choices import Aim
from grimdeck.games.devacurse.rules.effects.triggers import TRIGGERS
from grimdeck.games.devacurse.rules.effects.verbs.branching import ChooseMode
from grimdeck.games.devacurse.rules.effects.verbs.hidden import KeepOne, PutFromHand, Search
from grimdeck.games.devacurse.rules.effects.verbs.on_players import Discard
from grimdeck.games.devacurse.rules.paying import kind_of
from grimdeck.games.devacurse.rules.side import Piece, Side
from grimdeck.games.devacurse.rules.stats import stats_of
from grimdeck.games.devacurse.sheet_numbers import CardField, SheetNumbers, renumbered

QUESTIONS: Final[list[object]] = [
    *(KeepOrRedraw, SecondDraw, CutDown, Pray, Calling, Muster, Go, Block, Flashes, HeroGo, Aim, Discard),
    *(ChooseX, Respond, ChooseMode, Search, PutFromHand, KeepOne),
]
_QUESTION_NUMBERS: Final = {question: number for number, question in enumerate(QUESTIONS)}
_MANY: Final = 60


@final
class DuelEncoding(Encoding[Duel]):
    """A side's *places* are those of its battlefield, then its arena, then its inventions."""

    def __init__(self, rules: Rules, table: Rules, actions: ActionIndex | None = None) -> None:
        """`rules` have the whole sheet's cards, and `table` those of the duels that it will observe."""
        super().__init__(actions or action_space(rules), version=2, remembers=False)
        self.rules = rules
        numbers = SheetNumbers(rules, table)
        self.on_sheet: Final = numbers.on_sheet
        self.in_duel: Final = numbers.in_duel
        room, cards, blessings = room_in_rows(rules), len(rules.cards), len(BLESSING_NAMES)
        fighters, copies, many = rules.battlefield + 1, rules.copies, max(i64(_MANY), rules.deck_max)
        self.fighters = fighters
        places, temple = fighters + room[INVENTION], room[PRAYER]
        # The sides.
        self.seat: Final = self.field("seat", "By seat: the observer.", 2)
        self.order: Final = self.field("order", "By side: it has order.", 2)
        self.life: Final = self.field("life", "By side: life.", 2, high=HIGHEST)
        self.universe_sizes: Final = self.field(
            "universe_sizes", "By side: cards left to draw.", 2, high=many
        )
        self.hand_sizes: Final = self.field("hand_sizes", "By side: cards in hand.", 2, high=many)
        self.deeds: Final = self.field(
            "deeds", "By side: calls and attacks in this spiral.", 2, high=rules.max_deeds
        )
        self.blessings: Final = self.field("blessings", "By side and kind: blessings.", blessings, 2, many)
        self.means: Final = self.field("means", "By side and kind: prompt prayers.", blessings, 2, temple)
        self.decks: Final = self.field("decks", "By side and card: in its deck list.", cards, 2, copies)
        self.hands: Final = self.field("hands", "By side and card: known to be in hand.", cards, 2, copies)
        self.cenotaphs: Final = self.field(
            "cenotaphs", "By side and card: in the cenotaph.", cards, 2, copies
        )
        self.in_play: Final = self.field(
            "in_play", "By side and card: in play, and no prayer.", cards, 2, copies
        )
        self.open_cards: Final = self.field("open_cards", "By side and card: open prayers.", cards, 2, copies)
        self.closed_cards: Final = self.field(
            "closed_cards", "By card: own closed prayers.", cards, high=copies
        )
        self.chosen: Final = self.field("chosen", "By card: sealed as a discard.", cards, high=copies)
        self.sealed: Final = self.field("sealed", "Whether its sealed answer is to redraw, or to draw.")
        # Cards in play.
        self.cards: Final = CardField(self, "cards", "By side and place: 1 + its card, or 0.", places, cards)
        self.prompt: Final = self.field("prompt", "By side and place: prompt.", places, 2)
        self.poisoned: Final = self.field("poisoned", "By side and place: poisoned.", places, 2)
        self.just_called: Final = self.field(
            "just_called", "By side and place: called in this spiral.", places, 2
        )
        self.used: Final = self.field("used", "By side and place: its paid ability is used.", places, 2)
        self.source: Final = self.field(
            "source", "By side and place: its ability asks for a target.", places, 2
        )
        self.power: Final = self.field("power", "By side and fighter: power.", fighters, 2, HIGHEST)
        self.health: Final = self.field("health", "By side and fighter: health left.", fighters, 2, HIGHEST)
        self.damage: Final = self.field("damage", "By side and fighter: damage.", fighters, 2, HIGHEST)
        self.boosted: Final = self.field(
            "boosted", "By side and fighter: boosted for this spiral.", fighters, 2
        )
        self.skills: Final = self.field(
            "skills", "By side, fighter and skill.", len(SKILL_NAMES), 2 * fighters
        )
        self.guardian: Final = self.field("guardian", "By side and fighter: the guardian.", fighters, 2)
        self.attacker: Final = self.field("attacker", "By side and fighter: attacking.", fighters, 2)
        self.defender: Final = self.field(
            "defender", "By side and fighter: fighting the attacker.", fighters, 2
        )
        # The temples.
        self.prayers: Final = CardField(
            self, "prayers", "By side and prayer: 1 + its card, if known.", temple, cards
        )
        self.closed: Final = self.field("closed", "By side and prayer: closed.", temple, 2)
        self.seen: Final = self.field("seen", "By side and prayer: closed, but known to both.", temple, 2)
        self.depleted: Final = self.field(
            "depleted", "By side and prayer: depleted; 2 if poisoned.", temple, 2, 2
        )
        # The question.
        self.spiral: Final = self.field("spiral", "The spiral's number.", high=many)
        self.loop: Final = self.field("loop", "By loop: the present one.", len(LOOP_NAMES))
        self.question: Final = self.field("question", "By kind of question: the present one.", len(QUESTIONS))
        self.asked: Final = self.field("asked", "By side: asked, whether or not it has answered.", 2)
        self.progress: Final = self.field(
            "progress", "The last go was passed; a hero called; a guardian set.", 3
        )
        self.owed: Final = self.field("owed", "Cards that an effect still wants discarded.", high=many)
        self.aiming: Final = self.field(
            "aiming", "By card: 1 + the trigger of its asking ability.", cards, high=len(TRIGGERS)
        )
        self.details: Final = DetailFields(self, rules, self.on_sheet, places)
        self.repeats: Field | None = None
        if rules.redraws > 1 or rules.prayers > 1:
            most = max(rules.redraws, rules.prayers) - 1
            self.repeats = self.field("repeats", "Redraws made, or prayers laid, at this step.", high=most)
        # A duel that starts from a position has no deck lists, so its cards are counted as they are.
        self.deck_lists: Final = vec[Cells]([self._deck_list(deck) for deck in table.decks if deck])

    def _deck_list(self, deck: list[int]) -> Cells:
        field = Field("deck", "One line of `decks`.", 0, 1, self.decks.width, self.decks.high)
        cells = Cells(field.width)
        cells.add_all(field, vec[i64](deck), self.on_sheet, 0)
        return cells

    def for_table(self, rules: Any, /) -> "DuelEncoding":
        return DuelEncoding(self.rules, rules, self.action_index)

    def number_of(self, action: i64, /) -> i64:
        return self.action_index.number_of(renumbered(action, self.on_sheet))

    def action_of(self, number: i64, /) -> i64:
        return renumbered(self.action_index.action_of(number), self.in_duel)

    def observe(self, duel: Duel, seat: i64, memory: Memory, cells: Cells, /) -> None:
        cells.add(self.seat, seat)
        cells.put(self.spiral, duel.spiral)
        cells.add(self.loop, duel.loop)
        if duel.order != NONE:
            cells.add(self.order, duel.order ^ seat)
        for side in duel.sides:
            self._observe_side(duel, side, side.seat ^ seat, cells)
        self._observe_secrets(duel.sides[seat], cells)
        cells.add_all(self.hands, duel.sides[1 - seat].hand_seen, self.on_sheet, 1)
        attacker, defender = fighters_now(duel)
        if attacker:
            _mark(duel, attacker, seat, self.attacker, cells)
            _mark(duel, defender, seat, self.defender, cells)
        if len(duel.agenda):
            self._observe_question(duel, duel.agenda[-1], seat, cells)
        self.details.observe(duel, seat, cells)

    def _observe_secrets(self, side: Side, cells: Cells) -> None:
        cells.add_all(self.hands, side.hand, self.on_sheet, 0)
        for action in side.answers:
            if moves.verb_of(action) == moves.DISCARD:
                cells.add(self.chosen, self.on_sheet[moves.subject_of(action)])
            elif action in (moves.REDRAW, moves.DRAW):
                cells.add(self.sealed, 0)

    def _observe_side(self, duel: Duel, side: Side, line: i64, cells: Cells) -> None:
        cells.put(self.life, side.life, line)
        cells.put(self.universe_sizes, len(side.universe), line)
        cells.put(self.hand_sizes, len(side.hand), line)
        cells.put(self.deeds, side.deeds, line)
        for kind, count in enumerate(side.blessings):
            cells.put(self.blessings, count, kind, line)
        if len(self.deck_lists):
            cells.put_words(self.decks, self.deck_lists[side.seat].words, 0, line)
        else:
            cells.add_all(self.decks, side.deck, self.on_sheet, line)
        cells.add_all(self.cenotaphs, side.cenotaph, self.on_sheet, line)
        for row in range(i64(PRAYER)):
            for place, piece in enumerate(side.rows[row]):
                self._observe_piece(duel, piece, first_place_of(duel.rules, row) + place, line, cells)
        for place, prayer in enumerate(side.temple()):
            self._observe_prayer(duel, prayer, place, line, cells)

    def _observe_piece(self, duel: Duel, piece: Piece, place: i64, line: i64, cells: Cells) -> None:
        cells.add(self.in_play, self.on_sheet[piece.card], line)
        self.cards.put(cells, self.on_sheet[piece.card], place, line)
        cells.put(self.prompt, i64(not piece.depleted), place, line)
        cells.put(self.poisoned, i64(piece.poisoned), place, line)
        cells.put(self.just_called, i64(piece.just_called), place, line)
        cells.put(self.used, i64(piece.used), place, line)
        if piece.row != INVENTION:
            power, health, skills = stats_of(duel, piece)
            cells.put(self.power, power, place, line)
            cells.put(self.health, health - piece.damage, place, line)
            cells.put(self.damage, piece.damage, place, line)
            boosts = piece.power_boost | piece.health_boost | piece.granted
            cells.put(self.boosted, i64(boosts != 0), place, line)
            cells.put_set(self.skills, skills, line * self.fighters + place)
            cells.put(self.guardian, i64(duel.sides[piece.seat].guardian == piece.id), place, line)
        if piece.has_details():
            self.details.observe_piece(duel, piece, place, line, cells)

    def _observe_prayer(self, duel: Duel, prayer: Piece, place: i64, line: i64, cells: Cells) -> None:
        """The observer's own side is line 0."""
        card = self.on_sheet[prayer.card] if line == 0 or prayer.seen or not prayer.closed else i64(NONE)
        self.prayers.put(cells, card, place, line)
        cells.put(self.depleted, i64(prayer.depleted) << i64(prayer.poisoned), place, line)
        if not prayer.depleted:
            cells.add(self.means, kind_of(duel, prayer), line)
        if not prayer.closed:
            cells.add(self.open_cards, card, line)
            return
        cells.put(self.closed, 1, place, line)
        cells.put(self.seen, i64(prayer.seen), place, line)
        if line == 0:
            cells.add(self.closed_cards, card)

    def _observe_question(self, duel: Duel, step: Step[Any], seat: i64, cells: Cells) -> None:
        cells.add(self.question, _QUESTION_NUMBERS.get(type(step), NONE))
        asked = step.asks(duel)
        for line in range(i64(2)):
            cells.put(self.asked, i64(has(asked, line ^ seat)), line)
        if self.repeats is not None:
            cells.put(self.repeats, _repeats_of(step))
        if isinstance(step, Go):
            cells.put(self.progress, step.subject)
        elif isinstance(step, Muster):
            cells.put(self.progress, i64(not step.may_call_hero()), 1)
            cells.put(self.progress, i64(not step.may_guard()), 2)
        elif isinstance(step, Discard):
            cells.put(self.owed, step.subject)
        elif isinstance(step, Aim):
            activation = step.acting()
            cells.put(self.aiming, activation.ability.trigger + 1, self.on_sheet[activation.card.number])
            _mark(duel, activation.source.id, seat, self.source, cells)


def _repeats_of(step: Step[Any]) -> i64:
    if isinstance(step, KeepOrRedraw):
        return step.redraws_made()
    return step.subject if isinstance(step, Pray) else i64(0)


def _mark(duel: Duel, id: i64, seat: i64, field: Field, cells: Cells) -> None:
    """Mark the place of a piece, if it is still in play."""
    for side in duel.sides:
        for row in range(i64(PRAYER)):
            for place, piece in enumerate(side.rows[row]):
                if piece.id == id:
                    cells.add(field, first_place_of(duel.rules, row) + place, side.seat ^ seat)
