"""Which cards to hold: redrawing, the second draw, and discards."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.bots.ballot import Ballot
from grimdeck.games.devacurse.bot.outlook import Outlook
from grimdeck.games.devacurse.bot.worth import CARD
from grimdeck.games.devacurse.rules.card import CardDefinition
from grimdeck.games.devacurse.rules.constants import HAND_LIMIT, HERO, SOLDIER
from grimdeck.games.devacurse.rules.drawing import undiscarded
from grimdeck.games.devacurse.rules.moves import DISCARD, DRAW, KEEP, PASS, REDRAW, move

_ANY_CARD: Final = 1.0
_KEPT: Final = 0.35  # The share of its price that a card in hand is worth.
_WAIT: Final = 0.25  # How much less, for each spiral until the temple can pay for it.
_SPARE_HERO: Final = 0.5
_SOLDIERS_FIRST: Final = 1.15

_EARLY_COST: Final = 3
_SHORT_UNIVERSE: Final = 8


def keeping(outlook: Outlook, card: CardDefinition) -> float:
    """What it is worth to have a card in hand."""
    wait = max(i64(0), card.cost.total - i64(len(outlook.own.temple())) - 1)
    worth = (_ANY_CARD + _KEPT * max(0.0, outlook.prices[card.number].whole)) / (1.0 + _WAIT * float(wait))
    if card.type == HERO:
        heroes = i64(len(outlook.own.rows[HERO]))
        for number in outlook.own.hand:
            heroes += i64(outlook.cards[number].type == HERO)
        return worth * _SPARE_HERO if heroes > 1 else worth
    return worth * _SOLDIERS_FIRST if card.type == SOLDIER else worth


def keep_or_redraw(outlook: Outlook) -> i64:
    """A bad hand has many heroes, which cannot pray, or lacks an early soldier where most have one."""
    own = outlook.own
    heroes = len([number for number in own.hand if outlook.cards[number].type == HERO])
    slow = _early_soldiers(outlook, own.hand) == 0 and 5 * _early_soldiers(outlook, own.deck) >= len(own.deck)
    return i64(REDRAW) if heroes > 2 or slow else i64(KEEP)


def _early_soldiers(outlook: Outlook, numbers: vec[i64]) -> int:
    cards = [outlook.cards[number] for number in numbers]
    return len([card for card in cards if card.type == SOLDIER and card.cost.total <= _EARLY_COST])


def draw_or_pass(outlook: Outlook) -> i64:
    own = outlook.own
    if len(own.universe) and len(own.hand) < HAND_LIMIT and not _hastens_defeat(outlook, 1):
        return DRAW
    return PASS


def draws_worth(outlook: Outlook, count: i64) -> float:
    """Cards that the next Draw loop would have brought anyway, or will cut, are worth little."""
    own = outlook.own
    count = min(count, i64(len(own.universe)))
    if _hastens_defeat(outlook, count):
        return -CARD * float(count)
    room = max(i64(0), min(count, HAND_LIMIT - i64(len(own.hand))))
    return CARD * (float(room) + 0.4 * float(count - room))


def _hastens_defeat(outlook: Outlook, drawn: i64) -> bool:
    """H1: the shorter universe ends the game, and the player with more life then wins."""
    left = i64(len(outlook.own.universe)) - drawn
    behind = outlook.own.life <= outlook.enemy.life
    return behind and left < _SHORT_UNIVERSE and left < len(outlook.enemy.universe)


def weigh_discards(ballot: Ballot, outlook: Outlook) -> None:
    for number in undiscarded(outlook.own):
        ballot.enter(move(DISCARD, number), -keeping(outlook, outlook.cards[number]))
