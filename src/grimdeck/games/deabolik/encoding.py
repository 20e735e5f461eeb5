"""Deabolik for a learner. Moves name seats by their number, so the observation does too."""

from typing import Any, Final, final

from mypy_extensions import i64

from grimdeck.engine.audience import only
from grimdeck.engine.bits import has, set_of, size
from grimdeck.engine.cells import Cells, Field
from grimdeck.engine.encoding import Encoding
from grimdeck.engine.flow import Step
from grimdeck.engine.log import Log
from grimdeck.engine.memory import Memory
from grimdeck.games.deabolik.rules import moves
from grimdeck.games.deabolik.rules.cards import (
    CARD_NAMES,
    DEFINITIONS,
    DEVIL_NAMES,
    EVENT_NAMES,
    FIRST_OATH,
    RULES_VERSION,
    SPELLS,
)
from grimdeck.games.deabolik.rules.casting import Spend, Window, card_named, seats_named
from grimdeck.games.deabolik.rules.constants import (
    MAX_BID,
    NONE,
    PHASE_NAMES,
)
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.discard import DiscardDown
from grimdeck.games.deabolik.rules.dominance import force_of
from grimdeck.games.deabolik.rules.general_numbers import GENERAL_NUMBERS, HORDE_COUNTS
from grimdeck.games.deabolik.rules.heaps import NUMBERS, UNIQUES, horde_row, total, unique_kinds
from grimdeck.games.deabolik.rules.hell import Hell
from grimdeck.games.deabolik.rules.hordes import LayHordes, Pick
from grimdeck.games.deabolik.rules.loot import PickLoot
from grimdeck.games.deabolik.rules.offer import Goods, Offer
from grimdeck.games.deabolik.rules.opening import Choose
from grimdeck.games.deabolik.rules.powers import ExtraEight, Jump
from grimdeck.games.deabolik.rules.reinforcements import Reinforce, laid_in
from grimdeck.games.deabolik.rules.settings import Rules
from grimdeck.games.deabolik.rules.spelling import SPELLINGS
from grimdeck.games.deabolik.rules.steps import CardQuestion, HordeStep, SeatTurn
from grimdeck.games.deabolik.rules.trading import Draft, Reply
from grimdeck.games.deabolik.rules.turn import Uniques
from grimdeck.games.deabolik.rules.uniques.artifacts import ARTIFACTS, BuyFromTome, KeepHorde, LayOneMore
from grimdeck.games.deabolik.rules.uniques.events import QUARREL, AnswerTheCall
from grimdeck.games.deabolik.rules.uniques.rituals import PickForAnother, Surrender
from grimdeck.games.deabolik.rules.year_events import Bid

_FIRST_QUESTIONS: Final[list[object]] = [
    *(Choose, Bid, Uniques, Window, AnswerTheCall, Surrender, Draft, Reply, Pick, PickForAnother),
    *(ExtraEight, LayHordes, Reinforce, LayOneMore, Jump, PickLoot, BuyFromTome, KeepHorde, DiscardDown),
]
# Trained policies know those by their places. A new card's question comes after them.
QUESTIONS: Final = list(dict.fromkeys([*_FIRST_QUESTIONS, *CardQuestion.__subclasses__()]))
_QUESTION_NUMBERS: Final = {question: number for number, question in enumerate(QUESTIONS)}
_CARDS: Final = FIRST_OATH
_MANY: Final = 63
_NEGOTIATING: Final = set_of([
    moves.OFFER, moves.GIVE, moves.GIVE_SOUL, moves.GIVE_OATH, moves.ASK, moves.ASK_SOUL, moves.ASK_OATH,
    moves.LEAD, moves.SUPPORT, moves.SEND, moves.CANCEL, moves.DECLINE, moves.HAGGLE,
])  # fmt: skip


@final
class HellEncoding(Encoding[Hell]):
    """How many Reinforcements another Devil has laid (D25) is left out: only later seats would see it."""

    def __init__(self, players: i64, rules: Rules) -> None:
        super().__init__(_actions(rules), version=RULES_VERSION)
        self.has_minor_actions = True
        counts: list[int] = [_room(rules, each.name) for each in HORDE_COUNTS]
        copies, hordes = i64(max(counts)), i64(sum(counts))
        oaths, rounds, laid = (
            _room(rules, "oaths"),
            _room(rules, "action_rounds"),
            _room(rules, "reinforcements"),
        )
        first, second = _room(rules, "first_influence"), _room(rules, "second_influence")
        influence = _room(rules, "years") * (first + second) + _room(rules, "overlord_influence")
        cards, force = max(hordes + len(SPELLS), i64(_MANY)), copies + _most_from_cards(rules)
        available, loot = players * _room(rules, "available"), players * _room(rules, "loot")
        devils, events, held = len(DEVIL_NAMES), len(EVENT_NAMES), len(CARD_NAMES)
        # `update_cells` clears runs of these fields, so it depends on their order.
        # The observer.
        self.seat: Final = self.field("seat", "By seat: the observer.", players)
        self.hand: Final = self.field("hand", "By card: in its hand.", _CARDS, high=copies)
        self.oaths: Final = self.field("oaths", "By Devil: the Oaths that it holds.", devils, high=oaths)
        self.sealed: Final = self.field(
            "sealed", "Its sealed answer: each Horde, decoys, a counter.", 7, high=laid
        )
        self.spurned: Final = self.field(
            "spurned", "By seat: its offers that were not taken.", players, high=_MANY
        )
        self.next_event: Final = self.field("next_event", "By Year Event: foreseen to come next.", events)
        self.holds: Final = self.field("holds", "By seat and card: known to be held.", held, players, copies)
        self.may_hold: Final = self.field(
            "may_hold", "By seat and card: not known to be lacking.", held, players
        )
        # The Devils.
        self.devils: Final = self.field("devils", "By seat and Devil: chosen.", devils, players)
        self.order: Final = self.field("order", "By seat and place: the turn order.", players, players)
        self.souls: Final = self.field("souls", "By seat: Souls.", players, high=_MANY)
        self.influence: Final = self.field("influence", "By seat: Influence.", players, high=influence)
        self.gained: Final = self.field(
            "gained", "By seat: Influence gained this Year.", players, high=max(first, second)
        )
        self.debt: Final = self.field("debt", "By seat: Souls owed.", players, high=MAX_BID)
        self.hand_sizes: Final = self.field(
            "hand_sizes", "By seat: cards in hand, less Oaths.", players, high=cards
        )
        self.oath_counts: Final = self.field(
            "oath_counts", "By seat: Oaths in hand.", players, high=devils * oaths
        )
        self.tables: Final = self.field("tables", "By seat and card: on its table.", _CARDS, players, copies)
        self.forces: Final = self.field(
            "forces", "By seat and Horde: its own force.", NUMBERS, players, force
        )
        self.sworn: Final = self.field(
            "sworn", "By giver and taker: Oaths traded.", players, players, _room(rules, "traded_oaths")
        )
        self.allies: Final = self.field("allies", "By leader and supporter: allied.", players, players)
        self.quarrel: Final = self.field("quarrel", "By seat: in a Quarrel.", players)
        self.has_tabled: Final = self.field("has_tabled", "By seat: has laid a Horde this Year.", players)
        self.abstained: Final = self.field("abstained", "By seat: abstains this Year.", players)
        self.reinforced: Final = self.field(
            "reinforced", "By seat: its Hordes in Reinforcements.", players, high=laid
        )
        self.foreseen: Final = self.field("foreseen", "By seat: has seen the next Year Event.", players)
        self.turns_left: Final = self.field(
            "turns_left", "By seat: turns to come in this phase.", players, high=rounds
        )
        # The middle of the table.
        self.year: Final = self.field("year", "By Year: the present one.", _room(rules, "years"))
        self.phase: Final = self.field("phase", "By phase: the present one.", len(PHASE_NAMES))
        self.round: Final = self.field("round", "By round of Action: the latest.", rounds)
        self.turn: Final = self.field("turn", "By seat: its turn.", players)
        self.unchosen: Final = self.field("unchosen", "By Devil: still to be chosen.", devils)
        self.event: Final = self.field("event", "By Year Event: this Year's.", events)
        self.events_left: Final = self.field("events_left", "By Year Event: in the deck.", events)
        self.available: Final = self.field("available", "By Horde: available.", NUMBERS, high=available)
        self.upcoming: Final = self.field(
            "upcoming", "By place and Horde: upcoming.", NUMBERS, _room(rules, "upcoming")
        )
        self.deck_size: Final = self.field("deck_size", "Cards in the Horde deck.", high=hordes)
        self.discards: Final = self.field("discards", "By card: discarded.", _CARDS, high=copies)
        self.uniques_left: Final = self.field("uniques_left", "By card: in the Unique deck.", _CARDS)
        self.uniques_held: Final = self.field("uniques_held", "By card: a Unique in some hand.", _CARDS)
        self.loot: Final = self.field(
            "loot", "By card, and then the Soul: in the loot.", _CARDS + 1, high=loot
        )
        self.bid: Final = self.field("bid", "By seat: the highest bid for Leviathan.", players, high=MAX_BID)
        self.offers_left: Final = self.field("offers_left", "Offers that may yet be started.", high=50)
        # The question.
        self.question: Final = self.field("question", "By kind of question: the present one.", len(QUESTIONS))
        self.asked: Final = self.field("asked", "By seat: asked, whether or not it has answered.", players)
        self.progress: Final = self.field(
            "progress", "Hordes bought or laid, or picks of loot left.", high=_MANY
        )
        self.others: Final = self.field("others", "By seat: still bidding, or to receive the card.", players)
        self.shown: Final = self.field("shown", "By card: being cast, or shown by the Tome.", _CARDS)
        self.caster: Final = self.field("caster", "By seat: casting.", players)
        self.aimed_seats: Final = self.field("aimed_seats", "By seat: the cast names it.", players)
        self.aimed_card: Final = self.field("aimed_card", "By card: the cast names it.", _CARDS)
        # An offer: the observer's own draft, or one that was sent.
        self.parties: Final = self.field("parties", "Sender and partner, by seat.", players, 2)
        self.role: Final = self.field("role", "The sender would lead, or support.", 2)
        self.amounts: Final = self.field("amounts", "Given and asked: Souls, Oaths, hand cards.", 3, 2, _MANY)
        self.goods: Final = self.field(
            "goods", "Given and asked, by card, as far as it is seen.", _CARDS, 2, _MANY
        )

    def observe(self, hell: Hell, seat: i64, memory: Memory, cells: Cells, /) -> None:
        self._observe_secrets(hell, hell.devils[seat], cells)
        self._observe_memory(hell, seat, memory, cells)
        for devil in hell.devils:
            self._observe_devil(hell, devil, cells)
        self._observe_year(hell, cells)
        self._observe_cards(hell, cells)
        for step in hell.agenda:
            if isinstance(step, SeatTurn):
                cells.add(self.turns_left, step.seat)
            elif isinstance(step, Spend):
                self._observe_cast(step.seat, step.subject, cells)
        self._observe_question_and_offer(hell, seat, cells)

    def is_minor(self, hell: Hell, action: i64, /) -> bool:
        """The minor ones are a sealed answer but the last, negotiating, laying a Horde, and moving on."""
        step, verb = hell.agenda[-1], moves.verb_of(action)
        if size(hell.asked) > 1:
            return True
        if verb == moves.DONE and isinstance(step, (Uniques, Pick)):
            following = hell.agenda[-2]
            return isinstance(following, HordeStep) and following.is_due(hell)
        if verb == moves.TABLE:
            return isinstance(step, LayHordes)
        return has(_NEGOTIATING, verb) and isinstance(step, (Uniques, Draft, Reply))

    def update_cells(self, hell: Hell, seat: i64, log: Log | None, cells: Cells, /) -> None:
        step, is_same_observer = hell.agenda[-1], cells.at(self.seat.start + seat) > 0
        # These steps follow an action of the observer's own. Of its secrets, that can change only its hand.
        if not is_same_observer or not isinstance(step, (Draft, HordeStep)):
            cells.clear(self.seat, self.may_hold)
            self._observe_secrets(hell, hell.devils[seat], cells)
            self._observe_memory(hell, seat, self.memory_of(hell, seat, log), cells)
        if isinstance(step, LayHordes) and step.subject:
            self._update_after_laying(hell, hell.devils[seat], cells)
        cells.clear(self.offers_left, self.others)
        cells.clear(self.parties, self.goods)
        self._observe_question_and_offer(hell, seat, cells)

    def _update_after_laying(self, hell: Hell, devil: Devil, cells: Cells) -> None:
        cells.clear(self.hand, self.hand)
        _put_heap(cells, self.hand, devil.hand, 0)
        cells.clear(self.hand_sizes, self.hand_sizes)
        for each in hell.devils:
            cells.put(self.hand_sizes, total(each.hand), each.seat)
        cells.clear_line(self.tables, devil.seat)
        cells.clear_line(self.forces, devil.seat)
        self._observe_table(hell, devil, cells)

    def _observe_question_and_offer(self, hell: Hell, seat: i64, cells: Cells) -> None:
        cells.put(self.offers_left, hell.offers_left)
        if len(hell.agenda):
            self._observe_question(hell, hell.agenda[-1], cells)
        if hell.offer is not None and (hell.offer.sent or hell.offer.sender == seat):
            self._observe_offer(hell.offer, seat, cells)

    def _observe_secrets(self, hell: Hell, devil: Devil, cells: Cells) -> None:
        cells.add(self.seat, devil.seat)
        _put_heap(cells, self.hand, devil.hand, 0)
        cells.put_row(self.oaths, devil.oaths)
        if devil.answer == moves.COUNTER:
            cells.add(self.sealed, moves.DECOY + 1)
        elif devil.laid != NONE:
            for card in laid_in(devil.answer):
                cells.add(self.sealed, card)
        cells.put_row(self.spurned, devil.spurned)
        if hell.foreseen & only(devil.seat):
            cells.add(self.next_event, hell.event_deck[-1])

    def _observe_memory(self, hell: Hell, observer: i64, memory: Memory, cells: Cells) -> None:
        for seat in range(min(hell.players, memory.zones)):
            if seat != observer:
                cells.put_words(self.holds, memory.words, memory.least_line(seat), seat)
                cells.put_words(self.may_hold, memory.words, memory.most_line(seat), seat)

    def _observe_devil(self, hell: Hell, devil: Devil, cells: Cells) -> None:
        seat = devil.seat
        cells.put(self.devils, 1, devil.name, seat)
        cells.put(self.souls, devil.souls, seat)
        cells.put(self.influence, devil.influence, seat)
        cells.put(self.gained, devil.gained, seat)
        cells.put(self.debt, devil.debt, seat)
        cells.put(self.hand_sizes, total(devil.hand), seat)
        cells.put(self.oath_counts, devil.oath_count(), seat)
        self._observe_table(hell, devil, cells)
        cells.put_row(self.sworn, devil.sworn, seat)
        cells.put(self.allies, i64(devil.leads), devil.ally, seat)
        cells.add(self.quarrel, hell.marked_seat(QUARREL, devil))
        cells.put(self.abstained, i64(devil.abstained), seat)
        cells.put(self.reinforced, devil.reinforced, seat)

    def _observe_table(self, hell: Hell, devil: Devil, cells: Cells) -> None:
        _put_heap(cells, self.tables, devil.table, devil.seat)
        _put_heap(cells, self.forces, force_of(hell, devil), devil.seat)
        cells.put(self.has_tabled, i64(devil.has_tabled), devil.seat)

    def _observe_year(self, hell: Hell, cells: Cells) -> None:
        for place, seat in enumerate(hell.order):
            cells.add(self.order, place, seat)
        cells.add(self.year, hell.year - 1)
        cells.add(self.phase, hell.phase)
        cells.add(self.round, hell.round - 1)
        cells.add(self.turn, hell.turn)
        cells.put_set(self.unchosen, hell.unchosen)
        cells.add(self.event, hell.event.number)
        cells.put_set(self.events_left, set_of(hell.event_deck))
        cells.put_set(self.foreseen, hell.foreseen)
        cells.put(self.bid, hell.bid, hell.bidder)

    def _observe_cards(self, hell: Hell, cells: Cells) -> None:
        _put_heap(cells, self.available, hell.available, 0)
        for place, horde in enumerate(hell.upcoming):
            cells.add(self.upcoming, horde, place)
        cells.put(self.deck_size, len(hell.horde_deck))
        _put_heap(cells, self.discards, hell.discards, 0)
        cells.put_set(self.uniques_left, set_of(hell.unique_deck))
        cells.put_set(self.uniques_held, unique_kinds(hell.uniques_in_hands()))
        _put_heap(cells, self.loot, hell.loot, 0)
        cells.put(self.loot, i64(hell.loot_soul), _CARDS)

    def _observe_question(self, hell: Hell, step: Step[Any], cells: Cells) -> None:
        cells.add(self.question, _QUESTION_NUMBERS[type(step)])
        cells.put_set(self.asked, step.asks(hell))
        if isinstance(step, Pick):
            cells.put(self.progress, step.purchases())
        elif isinstance(step, (LayHordes, LayOneMore, PickLoot)):
            cells.put(self.progress, step.subject)
        elif isinstance(step, KeepHorde):
            cells.put(self.progress, total(step.subject))
        elif isinstance(step, (PickForAnother, Surrender)):
            cells.add(self.others, step.subject)
        elif isinstance(step, Bid):
            cells.put_set(self.others, step.subject)
        elif isinstance(step, BuyFromTome):
            cells.add(self.shown, step.subject)

    def _observe_cast(self, caster: i64, action: i64, cells: Cells) -> None:
        cells.add(self.shown, moves.named(action))
        cells.add(self.caster, caster)
        for seat in seats_named(action):
            cells.add(self.aimed_seats, seat)
        cells.add(self.aimed_card, card_named(action))

    def _observe_offer(self, offer: Offer, seat: i64, cells: Cells) -> None:
        cells.add(self.parties, offer.sender, 0)
        cells.add(self.parties, offer.partner, 1)
        cells.add(self.role, offer.role - 1)
        in_full = seat in (offer.sender, offer.partner)
        self._observe_goods(offer.gives, in_full, 0, cells)
        self._observe_goods(offer.asks, in_full, 1, cells)

    def _observe_goods(self, goods: Goods, in_full: bool, line: i64, cells: Cells) -> None:
        """D20: of hand cards, a bystander sees only how many."""
        cells.put(self.amounts, goods.souls, 0, line)
        cells.put(self.amounts, goods.oaths, 1, line)
        cells.put(self.amounts, total(goods.from_hand()), 2, line)
        _put_heap(cells, self.goods, goods.cards if in_full else goods.cards & ARTIFACTS, line)


def _room(rules: Rules, name: str) -> i64:
    """What to leave room for. A number below its default keeps the usual layout, and so fits old policies."""
    number = GENERAL_NUMBERS[name]
    return max(rules.value_of(number), i64(number.default))


def _most_from_cards(rules: Rules) -> i64:
    """A bound on what counts as a Horde of one number. Any card's number that is raised may add to it."""
    most: i64 = 10
    for definition in DEFINITIONS:
        for number in definition.numbers:
            most += max(rules.value_of(number) - i64(number.default), i64(0))
    return most


def _actions(rules: Rules) -> list[int]:
    places, cards = _room(rules, "upcoming"), _room(rules, "reinforcements")
    return [
        action
        for action in SPELLINGS
        if not (moves.verb_of(action) == moves.BUY_UPCOMING and moves.named(action) >= places)
        and not (moves.verb_of(action) == moves.REINFORCE and len(laid_in(action)) > cards)
    ]


def _put_heap(cells: Cells, field: Field, heap: i64, line: i64) -> None:
    cells.put_row(field, horde_row(heap), line)
    if heap & UNIQUES:
        cells.put_set(field, unique_kinds(heap), line)
