"""Dark Trickery for a learner. No move names a seat, so seats count round from the observer's own."""

from typing import Final, final

from mypy_extensions import i64

from grimdeck.engine.bits import cell, place_in, repeated, set_in, size, with_cell
from grimdeck.engine.cells import Cells, Field
from grimdeck.engine.encoding import Encoding
from grimdeck.engine.memory import Memory
from grimdeck.games.dark_trickery.rules.cards import ALL_CARDS, CARDS, NUMBERS, SUITS
from grimdeck.games.dark_trickery.rules.moves import SPELLINGS
from grimdeck.games.dark_trickery.rules.state import CULLING, Rules, TrickeryState
from grimdeck.games.dark_trickery.rules.twists import Twists


@final
class TrickeryEncoding(Encoding[TrickeryState]):
    """All that was shown in a round is public, and the state keeps it, so no memory is needed."""

    def __init__(self, players: i64, rules: Rules) -> None:
        super().__init__(list(range(len(SPELLINGS))), version=1, remembers=False)
        track, cubes = rules.track, rules.cubes + SUITS
        self.hand: Final = self.field("hand", "By card: in the seat's hand.", CARDS)
        self.trick: Final = self.field("trick", "By seat and card: played to this trick.", CARDS, players)
        self.best: Final = self.field("best", "By card: it takes this trick so far.", CARDS)
        self.played: Final = self.field("played", "By card: played in this round.", CARDS)
        self.culled: Final = self.field("culled", "By card: out of the game.", CARDS)
        self.voids: Final = self.field(
            "voids", "By seat and suit: seen to lack it in this round.", SUITS, players
        )
        self.hand_sizes: Final = self.field("hand_sizes", "By seat: its cards.", players, high=rules.hand)
        self.asked: Final = self.field("asked", "By seat: it is to move.", players)
        self.phase: Final = self.field("phase", "The question: play, move a cube, or cull.", CULLING + 1)
        self.led: Final = self.field("led", "By suit: led to this trick.", SUITS)
        self.steps: Final = self.field("steps", "By gate: steps left to the dark space.", SUITS, high=track)
        self.knowledge: Final = self.field("knowledge", "By gate: its cubes.", SUITS, high=cubes)
        self.closed: Final = self.field("closed", "By gate: closed.", SUITS)
        self.just_closed: Final = self.field("just_closed", "By gate: closed in this round.", SUITS)
        self.cubes: Final = self.field(
            "cubes", "The cubes that close a gate, and the loose ones.", 2, high=cubes
        )
        self.rising: Final = self.field("rising", "By suit: rising.", SUITS)
        self.rising_left: Final = self.field("rising_left", "By suit: still in the Rising deck.", SUITS)
        self.elder: Final = self.field("elder", "By number: the Elder Number.", NUMBERS)
        self.elder_left: Final = self.field("elder_left", "By number: still in the Elder deck.", NUMBERS)
        # Only a game with the campaign's twists has more, so that the published game's signature stands.
        self.goal_fields = self._goal_fields(players, rules.twists) if rules.twisted else []

    def _goal_fields(self, players: i64, twists: Twists) -> list[Field]:
        last_round = max(twists.survive, twists.deadline, i64(1))
        return [
            self.field("answered", "By card: it was wanted, and has won a trick.", CARDS),
            self.field("strikes", "The strikes so far.", high=twists.strikes),
            self.field("rounds", "The rounds that are over.", high=last_round),
            self.field("keeper", "By seat: it is this round's keeper.", players),
        ]

    def observe(self, state: TrickeryState, seat: i64, memory: Memory, cells: Cells, /) -> None:
        cells.put_set(self.hand, state.hands[seat])
        cells.put_set(self.played, state.played)
        cells.put_set(self.culled, ALL_CARDS & ~state.deck)
        hand_sizes: i64 = 0
        for other in range(state.players):
            place = _counted_from(seat, other, state.players)
            cells.put_set(self.voids, cell(state.voids, other), place)
            hand_sizes = with_cell(hand_sizes, place, size(state.hands[other]))
        cells.put_row(self.hand_sizes, hand_sizes)
        if state.asked >= 0:
            cells.add(self.asked, _counted_from(seat, state.asked, state.players))
        cells.add(self.phase, state.phase)
        if state.trick_size:
            self._observe_trick(state, seat, cells)
        self._observe_gates(state, cells)
        self._observe_decks(state, cells)
        if state.rules.twisted:
            answered, strikes, rounds, keeper = self.goal_fields
            cells.put_set(answered, state.answered)
            cells.put(strikes, state.strikes)
            cells.put(rounds, state.rounds_over())
            cells.add(keeper, _counted_from(seat, state.keeper(), state.players))

    def _observe_trick(self, state: TrickeryState, seat: i64, cells: Cells) -> None:
        # A settled trick's winner is already the leader, so the seats are counted from the best card.
        leader = _counted_from(place_in(state.trick_row, state.best), state.best_seat, state.players)
        observer = _counted_from(leader, seat, state.players)
        for place in range(state.trick_size):
            cells.add(self.trick, cell(state.trick_row, place), _counted_from(observer, place, state.players))
        cells.add(self.best, state.best)
        cells.add(self.led, state.led_suit)

    def _observe_gates(self, state: TrickeryState, cells: Cells) -> None:
        gates = state.gates
        cells.put_row(self.steps, repeated(gates.track, SUITS) - gates.trackers)
        cells.put_row(self.knowledge, gates.placed)
        cells.put_row(self.just_closed, state.doomed & repeated(1, SUITS))
        cells.put_set(self.closed, gates.closed)
        cells.put_row(self.cubes, gates.cubes | gates.loose << 8)

    def _observe_decks(self, state: TrickeryState, cells: Cells) -> None:
        cells.add(self.rising, state.rising)
        cells.add(self.elder, state.elder - 1)
        cells.put_set(self.rising_left, set_in(state.rising_deck, SUITS))
        cells.put_set(self.elder_left, set_in(state.elder_deck, NUMBERS) >> 1)


def _counted_from(first: i64, seat: i64, players: i64) -> i64:
    """How many places round the table a seat is from the first."""
    return seat - first + players * i64(seat < first)
