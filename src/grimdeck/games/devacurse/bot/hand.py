"""Which cards to hold: redrawing, the second draw, and discards."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.bots.move_picker import MovePicker
from grimdeck.games.devacurse.bot.evaluation import Values, worth_in_hand
from grimdeck.games.devacurse.rules.constants import ELEMENTS, HAND_LIMIT, HERO, SOLDIER
from grimdeck.games.devacurse.rules.drawing import undiscarded
from grimdeck.games.devacurse.rules.duel import Duel
from grimdeck.games.devacurse.rules.moves import DISCARD, DRAW, KEEP, PASS, REDRAW, move
from grimdeck.games.devacurse.rules.side import Side

_EARLY_COST: Final = 3
_SHORT_UNIVERSE: Final = 8


def keep_or_redraw(duel: Duel, own: Side) -> i64:
    """A bad hand has many heroes, which cannot pray, or lacks what most hands have."""
    heroes = len([card for card in own.hand if duel.rules.types[card] == HERO])
    slow = _early_soldiers(duel, own.hand) == 0 and 5 * _early_soldiers(duel, own.deck) >= len(own.deck)
    return i64(REDRAW) if heroes > 2 or slow or _is_short_of_an_element(duel, own) else i64(KEEP)


def _is_short_of_an_element(duel: Duel, own: Side) -> bool:
    """Each main element of the deck needs a card to pray with (V8)."""
    in_deck, in_hand = [0] * ELEMENTS, [0] * ELEMENTS
    for card in own.deck:
        in_deck[duel.rules.cards[card].element] += 1
    for card in own.hand:
        in_hand[duel.rules.cards[card].element] += int(duel.rules.types[card] != HERO)
    return any(3 * in_deck[each] > len(own.deck) and not in_hand[each] for each in range(ELEMENTS))


def _early_soldiers(duel: Duel, cards: vec[i64]) -> int:
    rules = duel.rules
    return len(
        [
            card
            for card in cards
            if rules.types[card] == SOLDIER and rules.cards[card].cost.total <= _EARLY_COST
        ]
    )


def draw_or_pass(duel: Duel, own: Side) -> i64:
    """H1: the shorter universe ends the game, and the player with more life then wins."""
    enemy, left = duel.sides[1 - own.seat], i64(len(own.universe)) - 1
    hastens_defeat = own.life <= enemy.life and left < _SHORT_UNIVERSE and left < len(enemy.universe)
    return i64(DRAW) if left >= 0 and len(own.hand) < HAND_LIMIT and not hastens_defeat else i64(PASS)


def least_missed_discard(duel: Duel, own: Side, values: Values) -> i64:
    picker = MovePicker()
    for card in undiscarded(own):
        picker.add(move(DISCARD, card), -worth_in_hand(duel.rules.cards[card], own, values))
    return picker.best
