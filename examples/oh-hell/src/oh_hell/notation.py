"""The names of cards and moves. Records hold them, so they must never change."""

from oh_hell.deal import CARDS

SUIT_NAMES = ("clubs", "diamonds", "spades", "hearts")
RANK_NAMES = (*map(str, range(2, 11)), "jack", "queen", "king", "ace")
LARGEST_HAND = (CARDS - 1) // 3

CARD_NAMES = [f"{rank} of {suit}" for suit in SUIT_NAMES for rank in RANK_NAMES]
CARD_NUMBERS = {name: card for card, name in enumerate(CARD_NAMES)}
MOVES = [f"play {name}" for name in CARD_NAMES] + [f"bid {tricks}" for tricks in range(LARGEST_HAND + 1)]
ACTIONS = {move: action for action, move in enumerate(MOVES)}


def names_of(cards: list[int]) -> list[str]:
    return [CARD_NAMES[card] for card in cards]
