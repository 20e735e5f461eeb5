"""The rules of play, in rulebook order."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.engine.audience import only
from grimdeck.engine.bits import (
    below_top,
    bit,
    each,
    has,
    lowest,
    pile_of,
    size,
    top,
    top_first,
    with_cell,
    without_lowest,
)
from grimdeck.engine.chance import Chance
from grimdeck.engine.clues import Holds
from grimdeck.engine.log import Json, Log
from grimdeck.engine.menu import Menu
from grimdeck.engine.state import State
from grimdeck.games.dark_trickery.rules import events, moves
from grimdeck.games.dark_trickery.rules.cards import (
    ALL_CARDS,
    NUMBERS,
    SIGN,
    SIGNS,
    SUITS,
    cards_of,
    rank_of,
    suit_of,
)
from grimdeck.games.dark_trickery.rules.gates import ALL_GATES, Gates
from grimdeck.games.dark_trickery.rules.moves import CULL, DONE, LEAVE, MOVE, PLAY
from grimdeck.games.dark_trickery.rules.trick import BY_SIGN, beats, reason_for, steps_by_reason
from grimdeck.games.dark_trickery.rules.twists import BAR_NAMES, NEVER, UNBARRED, Twists
from grimdeck.games.dark_trickery.schema import Ending, Mark, Phase, Result

PLAYING: Final = 0
MOVING_A_CUBE: Final = 1
CULLING: Final = 2
WON: Final = 3
LOST_TO_A_TRICK: Final = 4
LOST_TO_THE_RISING: Final = 5
MET_THE_GOAL: Final = 6
SURVIVED: Final = 7
LOST_TO_A_CURSE: Final = 8
OUT_OF_TIME: Final = 9
ENDINGS: Final[list[Ending]] = ["knowledge", "trick", "rising", "goal", "survived", "cursed", "deadline"]
"""By phase, from `WON` on."""
PHASE_NAMES: Final[list[Phase]] = ["play", "move", "cull", "over"]
_VICTORIES: Final = 1 << WON | 1 << MET_THE_GOAL | 1 << SURVIVED
_AT_A_ROUNDS_END: Final = 1 << LOST_TO_THE_RISING | 1 << SURVIVED | 1 << OUT_OF_TIME

_EVERY_CARD: Final = vec[i64](each(ALL_CARDS))


@final
class Rules:
    """The options of one game."""

    def __init__(self, options: Json, has_house_rules: bool) -> None:
        self.options = options
        self.lists = [name for name, value in options.items() if isinstance(value, list)]
        self.has_house_rules = has_house_rules
        self.track: i64 = options["track"]
        self.hand: i64 = options["hand"]
        self.cubes: i64 = options["cubes"]
        self.rising_steps: i64 = options["rising"]
        steps = steps_by_reason(
            options["number"], options["elder_steps"], options["follower"], options["sign"]
        )
        self.steps = vec[i64](steps)
        self.elder_each_round: bool = options["elder"] == "each-round"
        self.signs_only: bool = options["knowledge"] == "signs-only"
        self.twists = Twists(options)
        self.twisted = self.twists.change_play


@final
class TrickeryState(State):
    """A game of Dark Trickery."""

    def __init__(self, rules: Rules, gates: Gates, hands: vec[i64], chance: Chance) -> None:
        super().__init__(len(hands), chance)
        self.rules = rules
        self.gates = gates
        self.hands = hands
        self.deck: i64 = ALL_CARDS  # Every card that is still in the game.
        self.rising: i64 = 0
        self.rising_deck: i64 = 0
        self.elder: i64 = 0
        self.elder_deck: i64 = 0
        self.round: i64 = 0
        self.phase: i64 = PLAYING
        self.leader: i64 = 0
        self.asked: i64 = 0
        # This round.
        self.played: i64 = 0
        self.doomed: i64 = 0  # The cards of the gates that closed in it.
        # This trick: its cards as a set and as a row in order of play, and the one that wins so far.
        self.trick: i64 = 0
        self.trick_row: i64 = 0
        self.trick_size: i64 = 0
        self.led_suit: i64 = 0
        self.best: i64 = 0
        self.best_seat: i64 = 0
        self.voids: i64 = 0  # For each seat, eight bits: the suits that it was seen to lack this round.
        # The campaign's goals.
        self.answered: i64 = 0  # The wanted cards that have won a trick.
        self.strikes: i64 = 0

    def clone(self) -> "TrickeryState":
        twin = TrickeryState(self.rules, self.gates.clone(), self.hands[:], self.chance.clone())
        twin.deck = self.deck
        twin.rising, twin.rising_deck = self.rising, self.rising_deck
        twin.elder, twin.elder_deck = self.elder, self.elder_deck
        twin.round, twin.phase = self.round, self.phase
        twin.leader, twin.asked = self.leader, self.asked
        twin.played, twin.doomed, twin.voids = self.played, self.doomed, self.voids
        twin.trick, twin.trick_row, twin.trick_size = self.trick, self.trick_row, self.trick_size
        twin.led_suit, twin.best, twin.best_seat = self.led_suit, self.best, self.best_seat
        twin.answered, twin.strikes = self.answered, self.strikes
        twin.inherit_from(self)
        return twin

    def hidden_parts(self) -> list[Any]:
        return [list(self.hands), self.rising_deck, self.elder_deck]

    def restore_hidden_parts(self, parts: list[Any]) -> None:
        self.hands, self.rising_deck, self.elder_deck = vec[i64](parts[0]), parts[1], parts[2]

    # Questions and answers

    def to_move(self) -> i64:
        return self.asked

    def choices(self) -> tuple[i64, i64]:
        """The present question: a verb, and the set of numbers that may be added to it."""
        if self.phase == PLAYING:
            return PLAY, self.playable()
        if self.phase == MOVING_A_CUBE:
            return MOVE, self.gates.donors_to(suit_of(self.best)) | bit(LEAVE - MOVE)
        return CULL, self.cullable() | bit(DONE - CULL)

    def actions(self, seat: i64) -> list[int]:
        if seat != self.asked or seat < 0:
            return []
        verb, choices = self.choices()
        return each(choices, verb)

    def add_actions(self, menu: Menu, seat: i64) -> None:
        verb, choices = self.choices()
        menu.add_each(verb, 0, choices)

    def random_action(self, seat: i64, chance: Chance) -> i64:
        verb, choices = self.choices()
        return verb + chance.member(choices)

    def apply(self, seat: i64, action: i64) -> None:
        if action < CULL:
            self.play(seat, action - PLAY)
        elif action < DONE:
            self.cull(action - CULL)
        elif action == DONE:
            self.decline("done")
            self.end_round()
        elif action == LEAVE:
            self.decline("leave")
            self.end_trick()
        else:
            self.place_cube(action - MOVE)

    def decline(self, answer: str) -> None:
        if self.log is not None:
            events.declined(self.log, self.asked, answer)

    def spelling_of(self, action: i64) -> str | None:
        return moves.SPELLINGS[action] if action < len(moves.SPELLINGS) else None

    def action_of(self, text: str) -> int:
        return moves.parse(text)

    # Set-up

    def set_up(self) -> None:
        """T3."""
        self.lay_start()
        self.turn_rising("set-up")
        self.turn_elder()
        self.leader = self.chance.below(self.players)
        self.deal()

    def lay_start(self) -> None:
        """C1."""
        twists = self.rules.twists
        self.deck &= ~twists.missing
        for gate in range(i64(SUITS)):
            self.gates.set_tracker(gate, twists.trackers[gate])
            if has(twists.closed, gate):
                self.gates.close(gate)
        if twists.elder:
            first: int = twists.elder
            others = [number for number in range(1, NUMBERS + 1) if number != first]
            self.elder_deck = pile_of([first, *self.chance.shuffled(others)])

    def turn_rising(self, cause: str) -> None:
        """T6."""
        spent = self.rising_deck == 0
        if spent:
            self.rising_deck = self.chance.pile(0, SUITS)
        self.rising, self.rising_deck = top(self.rising_deck), below_top(self.rising_deck)
        self.lock_gates()
        if self.log is not None:
            events.turned_rising(self.log, self.rising, cause, spent and self.round > 0)

    def turn_elder(self) -> None:
        spent = self.elder_deck == 0
        if spent:
            self.elder_deck = self.chance.pile(1, NUMBERS)
        self.elder, self.elder_deck = top(self.elder_deck), below_top(self.elder_deck)
        if self.log is not None:
            events.turned_elder(self.log, self.elder, spent and self.round > 0)

    def deal(self) -> None:
        cards = _EVERY_CARD[:] if self.deck == ALL_CARDS else _cards_in(self.deck)
        hand_size = self.rules.hand
        self.chance.shuffle_front(cards, hand_size * self.players)
        for seat in range(self.players):
            hand: i64 = 0
            for place in range(hand_size):
                hand |= bit(cards[hand_size * seat + place])
            self.hands[seat] = hand
        self.round += 1
        self.start_round()

    def start_round(self) -> None:
        self.played = self.doomed = self.voids = 0
        self.phase, self.asked = PLAYING, self.leader
        if self.log is not None:
            events.dealt(self.log, self.round, self.leader, self.deck, self.hands)

    # A trick

    def playable(self) -> i64:
        """T4 and T5: follow suit if you can, though a Sign is always legal."""
        hand = self.hands[self.asked]
        following = hand & cards_of(self.led_suit)
        return following | (hand & SIGNS) if self.trick_size and following else hand

    def play(self, seat: i64, card: i64) -> None:
        """T4."""
        self.hands[seat] &= ~bit(card)
        self.played |= bit(card)
        self.add_to_trick(seat, card)
        if self.log is not None:
            events.played(self.log, seat, card)
        if rank_of(card) == SIGN:
            self.turn_rising("sign")
        elif suit_of(card) != self.led_suit:
            self.show_void(seat, self.led_suit)
        if self.trick_size == self.players:
            self.settle_trick()
        else:
            self.asked = i64(0) if seat + 1 == self.players else seat + 1

    def add_to_trick(self, seat: i64, card: i64) -> None:
        if self.trick_size == 0:
            self.led_suit = suit_of(card)
        if self.trick_size == 0 or beats(card, self.best):
            self.best, self.best_seat = card, seat
        self.trick |= bit(card)
        self.trick_row = with_cell(self.trick_row, self.trick_size, card)
        self.trick_size += 1

    def show_void(self, seat: i64, suit: i64) -> None:
        self.voids |= bit(8 * seat + suit)
        if self.log is not None:
            events.lacked(self.log, seat, suit)

    def settle_trick(self) -> None:
        """T7 to T12, and T15."""
        gate, reason = suit_of(self.best), reason_for(self.best, self.trick, self.elder)
        bar = self.bar_on(self.best_seat, self.best) if self.rules.twisted else i64(UNBARRED)
        self.leader = self.asked = self.best_seat
        if self.log is not None:
            events.won_trick(self.log, self.best_seat, self.best, reason, self.gates.is_closed(gate))
        if self.creep(gate, self.rules.steps[reason], "trick"):
            self.finish(LOST_TO_A_TRICK)
        elif self.rules.twisted and self.ends_by_its_mark():
            return
        elif not self.earns_cube(self.best, reason):
            self.end_trick()
        elif bar != UNBARRED:
            if self.log is not None:
                events.barred(self.log, gate, BAR_NAMES[bar])
            self.end_trick()
        elif self.gates.loose:
            self.place_cube(-1)
        else:
            self.phase = MOVING_A_CUBE

    def creep(self, gate: i64, steps: i64, cause: str) -> bool:
        """Move a gate's tracker. True if it reaches the dark space (T10)."""
        was, now = self.gates.tracker(gate), self.gates.tracker_after(gate, steps)
        self.gates.set_tracker(gate, now)
        if self.log is not None and not self.gates.is_closed(gate):
            events.moved_tracker(self.log, gate, was, now, cause)
        return now == self.gates.track

    def earns_cube(self, card: i64, reason: i64) -> bool:
        """T11, T14, C2 and C7: whether a trick that this card wins earns a cube, unless `bar_on` bars it."""
        if self.rules.twisted and (self.rules.twists.gates == 0 or has(self.rules.twists.traitors, card)):
            return False
        return not self.gates.is_closed(suit_of(card)) and (reason == BY_SIGN or not self.rules.signs_only)

    def place_cube(self, donor: i64) -> None:
        """T12 and T13: a cube from another gate, or a loose one for -1."""
        gates, gate = self.gates, suit_of(self.best)
        if donor >= 0:
            gates.add_knowledge(donor, -1)
        gates.add_knowledge(gate, 1)
        if self.log is not None:
            events.placed_cube(self.log, self.leader, gate, donor, gates.knowledge(gate), gates.cubes)
        if gates.knowledge(gate) == gates.cubes:
            gates.close(gate)
            self.doomed |= cards_of(gate)
            self.lock_gates()
            if self.log is not None:
                events.closed_gate(self.log, gate, gates.cubes)
            if self.rules.twisted:
                self.relieve()
        if gates.closed == ALL_GATES:
            self.finish(WON)
        elif self.rules.twisted and self.meets_the_goal(self.round - 1):
            self.finish(MET_THE_GOAL)
        else:
            self.end_trick()

    def end_trick(self) -> None:
        self.trick = self.trick_row = self.trick_size = 0
        if self.hands[self.leader]:
            self.phase = PLAYING
        else:
            self.offer_cull()

    # The end of a round

    def cullable(self) -> i64:
        """T16 and C3."""
        cards = self.played & self.doomed & self.deck & ~self.still_wanted()
        return cards if cards and size(self.deck) > self.rules.hand * self.players else i64(0)

    def offer_cull(self) -> None:
        if self.cullable():
            self.phase = CULLING
        else:
            self.end_round()

    def cull(self, card: i64) -> None:
        self.deck &= ~bit(card)
        if self.log is not None:
            events.culled(self.log, self.leader, card)
        self.offer_cull()

    def end_round(self) -> None:
        """T17 and T18."""
        if self.creep(self.rising, self.rules.rising_steps, "rising"):
            self.finish(LOST_TO_THE_RISING)
        elif self.rules.twisted and self.meets_the_goal(self.round):
            self.finish(SURVIVED)
        elif self.rules.twisted and self.round >= self.rules.twists.last_round:
            self.finish(OUT_OF_TIME)
        else:
            if self.rules.elder_each_round:
                self.turn_elder()
            self.deal()

    # The campaign's goals and twists

    def meets_the_goal(self, rounds_over: i64) -> bool:
        return self.rules.twists.are_met(self.gates.closed, self.answered, rounds_over)

    def rounds_over(self) -> i64:
        return self.round if self.phase in (SURVIVED, OUT_OF_TIME) else self.round - 1

    def still_wanted(self) -> i64:
        """C3."""
        twists = self.rules.twists
        return twists.wanted & ~self.answered if size(self.answered) < twists.wins else i64(0)

    def is_last_strike(self, card: i64) -> bool:
        """C6: whether a trick that this card wins loses the game."""
        return has(self.rules.twists.cursed, card) and self.strikes + 1 == self.rules.twists.strikes

    def mark_of(self, card: i64) -> Mark | None:
        if has(self.still_wanted(), card):
            return "wanted"
        if has(self.rules.twists.cursed, card):
            return "cursed"
        return "traitor" if has(self.rules.twists.traitors, card) else None

    def ends_by_its_mark(self) -> bool:
        """C3, C6 and C7: what the trick's winning card does, if it is marked. True if that ends the game."""
        twists, gates, card = self.rules.twists, self.gates, self.best
        if has(self.still_wanted(), card):
            self.answered |= bit(card)
            self.tell_mark("wanted", size(self.answered), twists.wins)
            if self.meets_the_goal(self.round - 1):
                self.finish(MET_THE_GOAL)
        elif has(twists.cursed, card):
            self.strikes += 1
            self.tell_mark("cursed", self.strikes, twists.strikes)
            if self.strikes == twists.strikes:
                self.finish(LOST_TO_A_CURSE)
        elif has(twists.traitors, card):
            spilt = gates.cubes - gates.loose
            gates.spill()
            self.tell_mark("traitor", spilt, gates.cubes)
        return self.asked < 0

    def tell_mark(self, mark: Mark, count: i64, of: i64) -> None:
        if self.log is not None:
            events.marked_card_won(self.log, self.best, mark, count, of)

    def lock_gates(self) -> None:
        if self.rules.twisted:
            self.gates.locked = self.rules.twists.locked(self.gates.closed, self.rising)

    def keeper(self) -> i64:
        """C9."""
        return (self.round - 1) % self.players

    def is_barred(self, seat: i64) -> bool:
        """C9: whether this seat would earn no cube by winning the present trick."""
        return self.rules.twists.bars_seat(seat, self.leader, self.keeper())

    def bar_on(self, seat: i64, card: i64) -> i64:
        """C8 and C9: why this seat would earn no cube by winning the present trick with this card."""
        twists = self.rules.twists
        return twists.earns if self.is_barred(seat) else twists.gate_bar(card, self.gates.locked)

    def relieve(self) -> None:
        """C10."""
        for gate in range(i64(SUITS)):
            if self.rules.twists.relief and self.gates.tracker(gate):
                self.creep(gate, -self.rules.twists.relief, "relief")

    # The result

    def finish(self, ending: i64) -> None:
        self.phase, self.asked = ending, -1
        if self.log is not None:
            events.ended(self.log, self.result())

    def result(self) -> Result:
        """How a finished game ended, and at which gate."""
        gate = self.rising if has(_AT_A_ROUNDS_END, self.phase) else suit_of(self.best)
        return events.result(gate, ENDINGS[self.phase - WON])

    def is_won(self) -> bool:
        return has(_VICTORIES, self.phase)

    def scores(self) -> list[float]:
        """T21."""
        return [1.0 if self.is_won() else 0.0] * self.players

    def winners(self) -> list[int]:
        return list(range(self.players)) if self.is_won() else []

    # Sampled worlds

    def fill(self, zone: i64, cards: vec[i64]) -> None:
        if zone != events.UNDEALT:
            for card in cards:
                self.hands[zone] |= bit(card)

    def improvise(self, viewer: i64) -> bool:
        self.rising_deck = pile_of(self.chance.shuffled(top_first(self.rising_deck)))
        self.elder_deck = pile_of(self.chance.shuffled(top_first(self.elder_deck)))
        return True

    def show_own_secrets(self, log: Log) -> None:
        for seat in range(self.players):
            log.hint(only(seat), Holds(seat, each(self.hands[seat])))


def empty_table(players: int, rules: Rules, chance: Chance) -> TrickeryState:
    gates = Gates(rules.track, rules.cubes)
    gates.timed = rules.twists.deadline != NEVER
    return TrickeryState(rules, gates, vec[i64]([0] * players), chance)


def _cards_in(deck: i64) -> vec[i64]:
    cards = vec[i64]([0] * size(deck))
    for place in range(len(cards)):
        cards[place] = lowest(deck)
        deck = without_lowest(deck)
    return cards
