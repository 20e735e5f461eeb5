"""Who is ahead between spirals, for judging where a simulation stopped."""

from typing import Final

from mypy_extensions import i64

from grimdeck.games.devacurse.bot.board import POISONED, fighter_of
from grimdeck.games.devacurse.bot.forecast import forecast
from grimdeck.games.devacurse.bot.hand import keeping
from grimdeck.games.devacurse.bot.outlook import Outlook
from grimdeck.games.devacurse.bot.worth import life_worth, prayer_worth
from grimdeck.games.devacurse.rules.constants import HERO, INVENTION, SOLDIER
from grimdeck.games.devacurse.rules.duel import Duel

_NEXT_COMBAT: Final = 0.4  # Only a share, since the calls before it will change it.
_IN_HAND: Final = 0.8
_IN_TEMPLE: Final = 0.3
_TEMPLE_WEIGHT: Final = 1.2
_LAST_SPIRALS: Final = 4
_LIFE_AT_THE_END: Final = 2.0


def lead_of(duel: Duel, seat: i64) -> float:
    """In points. H1: as a universe runs out, only life counts."""
    own, enemy = duel.sides[seat], duel.sides[1 - seat]
    outlook = Outlook(duel, seat, True)
    lead = _standing(outlook) - _standing(Outlook(duel, 1 - seat, True))
    lead += _NEXT_COMBAT * (forecast(outlook.board().clone()) - outlook.board().lead())
    left = min(len(own.universe), len(enemy.universe))
    if left < _LAST_SPIRALS:
        lead += _LIFE_AT_THE_END * float(own.life - enemy.life) / float(left + 1)
    return lead


def _standing(outlook: Outlook) -> float:
    own = outlook.own
    worth = life_worth(own.life)
    for row in (SOLDIER, HERO):
        for piece in own.rows[row]:
            fighter = fighter_of(outlook.duel, piece, outlook.prices)
            worth += fighter.worth() * (1.0 - POISONED * float(piece.depleted))
    for piece in own.rows[INVENTION]:
        worth += outlook.prices[piece.card].in_play
    for place, prayer in enumerate(own.temple()):
        price = outlook.prices[prayer.card]
        worth += _TEMPLE_WEIGHT * prayer_worth(place + 1) + _IN_TEMPLE * price.sacrificed
        if prayer.closed:
            worth += _IN_TEMPLE * (keeping(outlook, outlook.cards[prayer.card]) + price.unveiled)
    for number in own.hand:
        worth += _IN_HAND * keeping(outlook, outlook.cards[number])
    return worth
