"""The calls and paid abilities that a player has in mind, each with its best target and its worth."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.engine.bits import has
from grimdeck.engine.menu import Menu
from grimdeck.games.devacurse.bot.board import Fighter
from grimdeck.games.devacurse.bot.effects import enact, enact_at_best
from grimdeck.games.devacurse.bot.outlook import Outlook
from grimdeck.games.devacurse.bot.worth import prayer_worth
from grimdeck.games.devacurse.rules.abilities import add_aimed
from grimdeck.games.devacurse.rules.card import CardDefinition
from grimdeck.games.devacurse.rules.constants import HERO, INVENTION, NONE, PRAYER, SOLDIER
from grimdeck.games.devacurse.rules.construction import USE_VERBS
from grimdeck.games.devacurse.rules.cost import Cost
from grimdeck.games.devacurse.rules.effects import model
from grimdeck.games.devacurse.rules.effects.targets import chosen_by, targets_for
from grimdeck.games.devacurse.rules.moves import CALL, CALL_PRAYER, NO_TARGET, move, target_of
from grimdeck.games.devacurse.rules.side import Piece

_PATIENCE: Final = 0.5  # The share of its price that an event must fetch, or it waits for a better moment.
_PATIENCE_A_CARD: Final = 0.04  # Less for each card in hand.
_SURE: Final = 0.75  # The share of its worth that a card in play has, whatever a rough forecast says.
_LOST_PRAYER: Final = 1.3
_TROUBLE: Final = 0.3


@final
class Deed:
    """`prayer` is the closed one that is called, and `card` is None for a paid ability."""

    def __init__(self, action: i64, cost: Cost, card: CardDefinition | None, prayer: Piece | None) -> None:
        self.action = action
        self.cost = cost
        self.card = card
        self.prayer = prayer
        self.means: i64 = cost.total + i64(prayer is not None)  # V12
        self.worth = 0.0
        self.runner_up: i64 = NONE
        """The same deed at its second-best target."""
        self.runner_up_worth = 0.0
        self.aimed = False

    def consider(self, action: i64, worth: float) -> None:
        if not self.aimed:
            self.action, self.worth, self.aimed = action, worth, True
        elif worth > self.worth:
            self.runner_up, self.runner_up_worth = self.action, self.worth
            self.action, self.worth = action, worth
        elif self.runner_up == NONE or worth > self.runner_up_worth:
            self.runner_up, self.runner_up_worth = action, worth


def calls_of(outlook: Outlook, types: i64) -> list[Deed]:
    """From hand and from prompt closed prayers, whatever they cost. They are still to be weighed."""
    deeds: list[Deed] = []
    for number in outlook.own.hand:
        card = outlook.cards[number]
        if has(types, card.type):
            deeds.append(Deed(move(CALL, number), card.cost, card, None))
    for place, prayer in enumerate(outlook.own.temple()):
        if prayer.closed and not prayer.depleted:
            card = outlook.cards[prayer.card]
            if has(types, card.type):
                deeds.append(Deed(move(CALL_PRAYER, place), card.cost, card, prayer))
    return deeds


def weigh_call(outlook: Outlook, deed: Deed) -> None:
    """It stays not `aimed` if it needs a target and has none."""
    card, prayer = deed.card, deed.prayer
    assert card is not None
    price = outlook.prices[card.number]
    outlay = _TROUBLE
    if card.type > INVENTION:
        outlay += price.whole * max(0.1, _PATIENCE - _PATIENCE_A_CARD * float(len(outlook.own.hand)))
    if prayer is not None:
        outlay += _LOST_PRAYER * prayer_worth(len(outlook.own.temple()))
    if outlook.hurried and card.type != HERO and price.verbs == 0:
        deed.consider(deed.action, price.whole - outlay)
        return
    menu = Menu()
    add_aimed(menu, outlook.duel, outlook.own, deed.action, card, i64(0) if prayer is None else prayer.id)
    for action in menu.listed():
        deed.consider(action, _call_worth(outlook, card, prayer is not None, target_of(action)) - outlay)


def _call_worth(outlook: Outlook, card: CardDefinition, unveiled: bool, target: i64) -> float:
    board, price = outlook.board().clone(), outlook.prices[card.number]
    own, source = board.own, outlook.duel.pieces_made + 1
    former = own.hero()
    if card.type == HERO and former is not None:
        own.gains -= former.worth() + 0.5 * price.in_play
        own.remove(former)
    if card.type <= HERO:
        own.fighters.append(Fighter(source, outlook.seat, card, price))
    own.gains += price.in_play
    for place, ability in enumerate(card.abilities):
        if place == card.aimed:
            if target != NO_TARGET:
                enact(outlook, board, ability, source, chosen_by(outlook.duel, outlook.seat, target))
        elif ability.trigger in (model.WHEN_CALLED, model.WHILE_IN_PLAY) or (
            unveiled and ability.trigger == model.WHEN_UNVEILED
        ):
            enact_at_best(outlook, board, ability, source)
    at_once = board.lead() - outlook.board().lead()
    worth = outlook.gain_on(board)
    return max(worth, _SURE * at_once) if card.type != HERO and at_once > 0.0 else worth


def uses_of(outlook: Outlook, means: i64) -> list[Deed]:
    """The paid abilities that cost no more than `means`, weighed."""
    deeds: list[Deed] = []
    for row in range(i64(SOLDIER), i64(PRAYER)):
        for place, piece in enumerate(outlook.own.rows[row]):
            card = outlook.cards[piece.card]
            cost = None if card.paid == NONE or piece.used else card.abilities[card.paid].cost
            if cost is not None and cost.total <= means:
                deed = Deed(move(USE_VERBS[row], place), cost, None, None)
                weigh_targets(outlook, deed, card.abilities[card.paid], piece.id)
                deeds.append(deed)
    return deeds


def weigh_targets(outlook: Outlook, deed: Deed, ability: model.Ability, source: i64) -> None:
    duel, unaimed, choice = outlook.duel, deed.action, ability.choice
    targets = vec[i64]([NO_TARGET]) if choice is None else targets_for(duel, outlook.seat, choice, source)
    for target in targets:
        worth = ability_worth(outlook, ability, source, target)
        deed.consider(unaimed | move(0, 0, target), worth - _TROUBLE)


def ability_worth(outlook: Outlook, ability: model.Ability, source: i64, target: i64) -> float:
    board = outlook.board().clone()
    enact(outlook, board, ability, source, chosen_by(outlook.duel, outlook.seat, target))
    return outlook.gain_on(board)
