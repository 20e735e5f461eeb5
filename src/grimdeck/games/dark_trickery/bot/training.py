"""Fits the `Expert`'s networks in self-play.

At each choice the likely cards are played out to the next deal, and the cards' network leans toward those
that did best (a policy gradient). The gates' network learns each deal's chance from those that followed it.
"""

from math import exp
from typing import Final, final

from mypy_extensions import i64

from grimdeck.bots.learning import Learner
from grimdeck.bots.network import Accumulator, Network
from grimdeck.engine.bits import each, has
from grimdeck.engine.chance import Chance
from grimdeck.games.dark_trickery.bot.card_features import reckon_card, reckon_table
from grimdeck.games.dark_trickery.bot.expert import Expert
from grimdeck.games.dark_trickery.bot.gate_features import reckon_gates
from grimdeck.games.dark_trickery.bot.heuristic import TrickeryHeuristic
from grimdeck.games.dark_trickery.bot.outlook import Outlook
from grimdeck.games.dark_trickery.bot.play import sensible_cards
from grimdeck.games.dark_trickery.rules.moves import PLAY
from grimdeck.games.dark_trickery.rules.state import PLAYING, TrickeryState

_CARD_RATE: Final = 0.05
_GATE_RATE: Final = 0.04
_HOPELESS: Final = 3.5  # A card that falls so far short of the best in merit is not tried.
_BOLDNESS: Final = (
    0.0015  # The chance of winning that a point of merit stands for, so that merits stay finite.
)


@final
class _Try:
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
        self.cards = Learner(_CARD_RATE, 0.1, chance)
        self.gates = Learner(_GATE_RATE, 0.5, chance)
        self.expert = Expert(self.cards.network, self.gates.network)
        self.easy = TrickeryHeuristic()
        self.strangers: i64 = 0

    def study_gates(self, state: TrickeryState) -> float:
        """Play a game, and give its result."""
        self.strangers = 0
        deals: list[Accumulator] = []
        while state.asked >= 0:
            if len(deals) < state.round:
                deals.append(reckon_gates(self.gates.reckon(), state))
            self._move(state)
        self.gates.teach_chances(deals, state.scores()[0])
        return state.scores()[0]

    def study_cards(self, state: TrickeryState, strangers: i64) -> None:
        """Play a game with `easy` in the set of seats `strangers`, who know nothing of what is learnt."""
        self.strangers = strangers
        choices: list[TrickeryState] = []
        while state.asked >= 0:
            if state.phase == PLAYING and not has(strangers, state.asked):
                choices.append(state.clone())
            self._move(state)
        for choice in choices:
            self._study(choice)

    def networks(self) -> dict[str, Network]:
        return {"card_network": self.cards.learned(), "gate_network": self.gates.learned()}

    def _study(self, state: TrickeryState) -> None:
        outlook = Outlook(state)
        table = reckon_table(self.cards.reckon(), outlook)
        tries = [_Try(reckon_card(table, outlook, card), card) for card in each(sensible_cards(state))]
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
            self.cards.teach(one.facts, one.odds / total * (one.result - usual / total))

    def _play_out(self, state: TrickeryState, card: i64) -> float:
        world = state.clone()
        world.apply(world.asked, PLAY + card)
        while world.asked >= 0 and world.round == state.round:
            self._move(world)
        return self.expert.evaluate(world, 0)

    def _move(self, state: TrickeryState) -> None:
        seat = state.asked
        player: TrickeryHeuristic = self.easy if has(self.strangers, seat) else self.expert
        state.apply(seat, player.choose(state, seat, self.chance))
