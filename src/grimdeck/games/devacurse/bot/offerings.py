"""V8 and V9 by hand: sacrifices that buy something, and payments that spare a closed prayer."""

from typing import Final, final

from mypy_extensions import i64

from grimdeck.engine.bits import cell, has
from grimdeck.games.devacurse.bot.deeds import Deed
from grimdeck.games.devacurse.bot.effects import enact_at_best
from grimdeck.games.devacurse.bot.hand import keeping
from grimdeck.games.devacurse.bot.outlook import Outlook
from grimdeck.games.devacurse.bot.worth import prayer_worth
from grimdeck.games.devacurse.rules.constants import ELEMENTS, NONE, UNALIGNED
from grimdeck.games.devacurse.rules.effects.model import WHEN_SACRIFICED
from grimdeck.games.devacurse.rules.moves import DEPLETE, SACRIFICE, move
from grimdeck.games.devacurse.rules.paying import kind_of, spendable
from grimdeck.games.devacurse.rules.side import Piece

_RELUCTANCE: Final = 2.0  # What a sacrifice buys could mostly be had a spiral later for nothing.
_FOR_ITS_ABILITY: Final = 1.2
_CLOSED_CARD: Final = 0.6
_LAST_OF_ELEMENT: Final = 4.0


@final
class Altar:
    """The prayers of a temple, with what is lost with each beyond its being one more prayer."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.temple = outlook.own.temple()
        self.losses = [_loss_of(outlook, prayer) for prayer in self.temple]
        # The latest `price_of`: the place of the first prayer to go.
        self.first: i64 = NONE

    def price_of(self, deed: Deed) -> float:
        """Of the sacrifices that would pay for a deed. `first` is `NONE` if none would."""
        own, taken, price = self.outlook.own, list[int](), 0.0
        self.first = NONE
        for element in range(i64(ELEMENTS)):
            missing = cell(deed.cost.elements, element) - own.blessings[element]
            for prayer in self.temple:
                missing -= i64(not prayer.depleted and kind_of(self.outlook.duel, prayer) == element)
            for _ in range(missing):
                taken.append(self._cheapest(deed, element, taken))
        for _ in range(deed.means - spendable(own) - i64(len(taken))):
            taken.append(self._cheapest(deed, NONE, taken))
        if not taken or NONE in taken:
            return 0.0
        for gone, place in enumerate(taken):
            price += self.losses[place] + _RELUCTANCE * prayer_worth(len(self.temple) - gone)
        self.first = taken[0]
        return price

    def _cheapest(self, deed: Deed, element: i64, taken: list[int]) -> i64:
        best: i64 = NONE
        for place, prayer in enumerate(self.temple):
            fits = element == NONE or kind_of(self.outlook.duel, prayer) == element
            if not fits or prayer is deed.prayer or place in taken:
                continue
            if best == NONE or self.losses[place] < self.losses[best]:
                best = place
        return best

    def worth_alone(self, place: i64) -> float:
        """Of a sacrifice made for its ability."""
        return -self.losses[place] - _FOR_ITS_ABILITY * prayer_worth(len(self.temple))

    def step_towards(self, place: i64) -> i64:
        return move(SACRIFICE, place) if self.temple[place].depleted else move(DEPLETE, place)


def least_price(outlook: Outlook, sacrifices: i64) -> float:
    """Of so many sacrifices, abilities apart."""
    return _RELUCTANCE * float(sacrifices) * prayer_worth(len(outlook.own.temple()))


def has_ability(outlook: Outlook, prayer: Piece) -> bool:
    return has(outlook.cards[prayer.card].triggers, WHEN_SACRIFICED)


def _loss_of(outlook: Outlook, prayer: Piece) -> float:
    card, loss = outlook.cards[prayer.card], 0.0 if prayer.depleted else 0.01
    if prayer.closed:
        loss += _CLOSED_CARD * keeping(outlook, card)
    else:
        alike: i64 = 0
        for other in outlook.own.temple():
            alike += i64(kind_of(outlook.duel, other) == card.element)
        loss += _LAST_OF_ELEMENT / float(alike * alike)
    if has_ability(outlook, prayer):
        board = outlook.board().clone()
        for ability in card.abilities:
            if ability.trigger == WHEN_SACRIFICED:
                enact_at_best(outlook, board, ability, 0)
        loss -= outlook.gain_on(board)
    return loss - float(prayer.poisoned)


def sparing(outlook: Outlook, deed: Deed, plan: list[Deed]) -> i64:
    """A deed's next move. H2 spends closed prayers first, so it may deplete others to spare the plan's."""
    own, spared = outlook.own, [each.prayer for each in plan if each.prayer is not None]
    if all(prayer is deed.prayer for prayer in spared):
        return deed.action
    owed, elements = deed.cost.number - own.blessings[UNALIGNED], deed.cost.elements
    for element in range(i64(ELEMENTS)):
        owed -= max(i64(0), own.blessings[element] - cell(elements, element))
    for prayer in own.temple():
        if owed > 0 and prayer.closed and not prayer.depleted and prayer is not deed.prayer:
            if prayer in spared:
                return _other_payment(outlook, deed, spared)
            owed -= 1
    return deed.action


def _other_payment(outlook: Outlook, deed: Deed, spared: list[Piece]) -> i64:
    for closed in (True, False):
        for place, prayer in enumerate(outlook.own.temple()):
            if prayer.closed == closed and not prayer.depleted and prayer not in spared:
                return move(DEPLETE, place)
    return deed.action
