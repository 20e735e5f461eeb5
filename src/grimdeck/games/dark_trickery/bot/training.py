"""Fits the `Expert`'s networks in self-play.

At each choice the likely cards are played out to the next deal, and the cards' network leans toward those
that did best (a policy gradient). The gates' network learns each deal's chance from those that followed it.
"""

from math import exp
from typing import Final, final

from mypy_extensions import i64

from grimdeck.bots.fitting import NetworkFitter
from grimdeck.bots.network import Accumulator, Network
from grimdeck.engine.bits import each, has
from grimdeck.engine.chance import Chance
from grimdeck.games.dark_trickery.bot.card_choice import sensible_cards
from grimdeck.games.dark_trickery.bot.card_features import add_card_features, add_table_features
from grimdeck.games.dark_trickery.bot.expert import Expert
from grimdeck.games.dark_trickery.bot.gate_features import add_gate_features
from grimdeck.games.dark_trickery.bot.heuristic import TrickeryHeuristic
from grimdeck.games.dark_trickery.bot.seat_knowledge import SeatKnowledge
from grimdeck.games.dark_trickery.rules.moves import PLAY
from grimdeck.games.dark_trickery.rules.state import PLAYING, TrickeryState

_CARD_RATE: Final = 0.05
_GATE_RATE: Final = 0.04
_HOPELESS: Final = 3.5  # A card that falls so far short of the best in merit is not tried.
_BOLDNESS: Final = (
    0.0015  # The chance of winning that a point of merit stands for, so that merits stay finite.
)


@final
class _Candidate:
    def __init__(self, facts: Accumulator, card: i64) -> None:
        self.facts = facts
        self.card = card
        self.merit = facts.rating()
        self.odds = 0.0
        self.result = 0.0


@final
class Trainer:
    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.cards = NetworkFitter(_CARD_RATE, 0.1, chance)
        self.gates = NetworkFitter(_GATE_RATE, 0.5, chance)
        self.expert = Expert(self.cards.network, self.gates.network)
        self.easy = TrickeryHeuristic()
        self.easy_seats: i64 = 0

    def train_gates(self, state: TrickeryState) -> float:
        """Play a game, and give its result."""
        self.easy_seats = 0
        deals: list[Accumulator] = []
        while state.asked >= 0:
            if len(deals) < state.round:
                deals.append(add_gate_features(self.gates.accumulator(), state))
            self._move(state)
        self.gates.fit_win_chances(deals, state.scores()[0])
        return state.scores()[0]

    def train_cards(self, state: TrickeryState, easy_seats: i64) -> None:
        """Play a game with `easy` in the set of seats `easy_seats`, who know nothing of what is learnt."""
        self.easy_seats = easy_seats
        choices: list[TrickeryState] = []
        while state.asked >= 0:
            if state.phase == PLAYING and not has(easy_seats, state.asked):
                choices.append(state.clone())
            self._move(state)
        for choice in choices:
            self._train_on(choice)

    def networks(self) -> dict[str, Network]:
        return {"card_network": self.cards.fitted_network(), "gate_network": self.gates.fitted_network()}

    def _train_on(self, state: TrickeryState) -> None:
        known = SeatKnowledge(state)
        table = add_table_features(self.cards.accumulator(), known)
        tries = [
            _Candidate(add_card_features(table, known, card), card) for card in each(sensible_cards(state))
        ]
        most = max([one.merit for one in tries])
        tries = [one for one in tries if one.merit > most - _HOPELESS]
        if len(tries) == 1:
            return
        total, usual = 0.0, 0.0
        for one in tries:
            one.odds = exp(one.merit - most)
            one.result = self._play_out(state, one.card) + _BOLDNESS * (most - one.merit)
            total, usual = total + one.odds, usual + one.odds * one.result
        for one in tries:
            self.cards.fit(one.facts, one.odds / total * (one.result - usual / total))

    def _play_out(self, state: TrickeryState, card: i64) -> float:
        world = state.clone()
        world.apply(world.asked, PLAY + card)
        while world.asked >= 0 and world.round == state.round:
            self._move(world)
        return self.expert.evaluate(world, 0)

    def _move(self, state: TrickeryState) -> None:
        seat = state.asked
        player: TrickeryHeuristic = self.easy if has(self.easy_seats, seat) else self.expert
        state.apply(seat, player.choose(state, seat, self.chance))
