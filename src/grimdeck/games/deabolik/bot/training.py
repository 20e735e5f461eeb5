"""Fits the `Expert`'s network to games among `easy` bots."""

from typing import Final, final

from grimdeck.bots.fitting import NetworkFitter
from grimdeck.bots.network import Accumulator, Network
from grimdeck.engine.chance import Chance
from grimdeck.games.deabolik.bot.features import devil_features
from grimdeck.games.deabolik.bot.forecast import forecast
from grimdeck.games.deabolik.bot.heuristic import HEURISTIC
from grimdeck.games.deabolik.bot.projection import project_openly
from grimdeck.games.deabolik.rules.hell import Hell

_RATE: Final = 0.02


@final
class Trainer:
    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.fitter = NetworkFitter(_RATE, 1.0, chance)

    def study(self, hell: Hell) -> float:
        """Play a game, and give the mean squared error of the chances that were told in it."""
        years: list[list[Accumulator]] = [[] for _ in hell.devils]
        year, mover = hell.year, hell.to_move()
        while mover >= 0:
            if hell.year > year:
                year, projection = hell.year, forecast(project_openly(hell, 0))
                for seat in range(hell.players):
                    years[seat].append(devil_features(self.fitter.accumulator(), projection, seat))
            hell.apply(mover, HEURISTIC.choose(hell, mover, self.chance))
            mover = hell.to_move()
        winners, error = hell.winners(), 0.0
        for seat in range(hell.players):
            error += self.fitter.fit_win_chances(years[seat], 1.0 if seat in winners else 0.0)
        return error / float(hell.players)

    def networks(self) -> dict[str, Network]:
        return {"value_network": self.fitter.fitted_network()}
