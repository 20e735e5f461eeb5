"""Fits the `Expert`'s networks in self-play.

At each choice the likely cards are played out to the next deal, and the cards' network leans toward those
that did best (a policy gradient). The gates' network learns each deal's chance from those that followed it.
"""

from math import exp
from typing import Final, final

from mypy_extensions import i64

from grimdeck.bots.dark_trickery.card_sense import reckon_card, reckon_table
from grimdeck.bots.dark_trickery.expert import Expert
from grimdeck.bots.dark_trickery.gate_sense import reckon_gates
from grimdeck.bots.dark_trickery.instinct import GateKeeper
from grimdeck.bots.dark_trickery.outlook import Outlook
from grimdeck.bots.dark_trickery.play import sensible_cards
from grimdeck.bots.learning import Learner
from grimdeck.bots.network import Network, Reckoning
from grimdeck.engine.bits import each, has
from grimdeck.engine.chance import Chance
from grimdeck.games.dark_trickery.moves import PLAY
from grimdeck.games.dark_trickery.state import PLAYING, Vigil

_CARD_RATE: Final = 0.05
_GATE_RATE: Final = 0.04
_HOPELESS: Final = 3.5  # A card that falls so far short of the best in merit is not tried.
_BOLDNESS: Final = (
    0.0015  # The chance of winning that a point of merit stands for, so that merits stay finite.
)


@final
class _Try:
    def __init__(self, facts: Reckoning, card: i64) -> None:
        self.facts = facts
        self.card = card
        self.merit = facts.rating()
        self.odds = 0.0
        self.result = 0.0


@final
class School:
    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.cards = Learner(_CARD_RATE, 0.1, chance)
        self.gates = Learner(_GATE_RATE, 0.5, chance)
        self.expert = Expert(self.cards.network, self.gates.network)
        self.easy = GateKeeper()
        self.strangers: i64 = 0

    def study_gates(self, vigil: Vigil) -> float:
        """Play a game, and give its result."""
        self.strangers = 0
        deals: list[Reckoning] = []
        while vigil.asked >= 0:
            if len(deals) < vigil.round:
                deals.append(reckon_gates(self.gates.reckon(), vigil))
            self._move(vigil)
        self.gates.teach_chances(deals, vigil.scores()[0])
        return vigil.scores()[0]

    def study_cards(self, vigil: Vigil, strangers: i64) -> None:
        """Play a game with `easy` in the set of seats `strangers`, who know nothing of what is learnt."""
        self.strangers = strangers
        choices: list[Vigil] = []
        while vigil.asked >= 0:
            if vigil.phase == PLAYING and not has(strangers, vigil.asked):
                choices.append(vigil.clone())
            self._move(vigil)
        for choice in choices:
            self._study(choice)

    def networks(self) -> dict[str, Network]:
        return {"card_sense": self.cards.learned(), "gate_sense": self.gates.learned()}

    def _study(self, vigil: Vigil) -> None:
        outlook = Outlook(vigil)
        table = reckon_table(self.cards.reckon(), outlook)
        tries = [_Try(reckon_card(table, outlook, card), card) for card in each(sensible_cards(vigil))]
        most = max([one.merit for one in tries])
        tries = [one for one in tries if one.merit > most - _HOPELESS]
        if len(tries) == 1:
            return
        total, usual = 0.0, 0.0
        for one in tries:
            one.odds = exp(one.merit - most)
            one.result = self._play_out(vigil, one.card) + _BOLDNESS * (most - one.merit)
            total, usual = total + one.odds, usual + one.odds * one.result
        for one in tries:
            self.cards.teach(one.facts, one.odds / total * (one.result - usual / total))

    def _play_out(self, vigil: Vigil, card: i64) -> float:
        world = vigil.clone()
        world.apply(world.asked, PLAY + card)
        while world.asked >= 0 and world.round == vigil.round:
            self._move(world)
        return self.expert.worth(world, 0)

    def _move(self, vigil: Vigil) -> None:
        seat = vigil.asked
        player: GateKeeper = self.easy if has(self.strangers, seat) else self.expert
        vigil.apply(seat, player.choose(vigil, seat, self.chance))
